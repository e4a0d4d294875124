/**
 * The command {@code play}: blackjack for people in {@code HumanPlay}, and for bots in {@code JsonPlay}.
 *
 * <p>What happens at the table is worded by the core's {@code Narrator}. The console's own sentences are in this
 * package, but for those that other commands share, which are in {@code text} and {@code grading}, and the refusals of
 * files and unreadable input, which are in {@code io}.
 */
@NullMarked
package io.blackjack.cli.play;

import org.jspecify.annotations.NullMarked;
