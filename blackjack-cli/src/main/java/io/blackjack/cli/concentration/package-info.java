/** Concentration at the console. */
@NullMarked
package io.blackjack.cli.concentration;

import org.jspecify.annotations.NullMarked;
