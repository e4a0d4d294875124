/**
 * The console's entry: it picks a command from the packages below. Nothing here or there is for other programs to
 * call; they have the command line and its JSON.
 */
@NullMarked
package io.blackjack.cli;

import org.jspecify.annotations.NullMarked;
