/** Blackjack at the console, for people and for bots. */
@NullMarked
package io.blackjack.cli.play;

import org.jspecify.annotations.NullMarked;
