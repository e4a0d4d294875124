/**
 * Turns tables, advice, charts, counts and rules into lines of text. It holds what more than one of {@code play},
 * {@code drill} and {@code study} shows; text that only one of them shows stays in that package.
 */
@NullMarked
package io.blackjack.cli.text;

import org.jspecify.annotations.NullMarked;
