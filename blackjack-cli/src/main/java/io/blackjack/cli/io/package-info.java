/** What the commands share: the terminal, files, and text laid out in columns. */
@NullMarked
package io.blackjack.cli.io;

import org.jspecify.annotations.NullMarked;
