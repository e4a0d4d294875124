/**
 * The console: one class for each command, and what they share to read lines, keep files and write text. Nothing here
 * is for other programs to call; they have the command line and its JSON.
 */
@NullMarked
package io.blackjack.cli;

import org.jspecify.annotations.NullMarked;
