/**
 * The console's entry point, which picks a command from the packages below. None of these classes is an API: other
 * programs use the command line and its JSON.
 */
@NullMarked
package io.blackjack.cli;

import org.jspecify.annotations.NullMarked;
