/**
 * The command {@code play}: blackjack for people in {@code HumanPlay}, and for bots in {@code JsonPlay}.
 *
 * <p>What happens at the table is worded by the core's {@code Narrator}. The console's own sentences are in the same
 * catalogue, under {@code console.}, and the command {@code messages} prints it.
 */
@NullMarked
package io.blackjack.cli.play;

import org.jspecify.annotations.NullMarked;
