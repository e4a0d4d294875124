/**
 * Lets the pages of the two small games call the core. TeaVM compiles each module here to a {@code core.js}, which the
 * {@code core.d.ts} beside the page describes. These classes are in no jar, and are public only because TeaVM exports
 * nothing else.
 */
@NullMarked
package io.blackjack.web.bridge;

import org.jspecify.annotations.NullMarked;
