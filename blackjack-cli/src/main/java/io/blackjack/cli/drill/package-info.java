/** The command {@code drill}, which asks practice questions on basic strategy, counting and index plays. */
@NullMarked
package io.blackjack.cli.drill;

import org.jspecify.annotations.NullMarked;
