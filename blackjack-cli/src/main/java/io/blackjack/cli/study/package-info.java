/** The commands that study a table's rules. */
@NullMarked
package io.blackjack.cli.study;

import org.jspecify.annotations.NullMarked;
