package io.blackjack.simulation;

import java.util.Optional;

/**
 * What a report must know of its simulation, and what two reports must share to be merged.
 *
 * @param rules as their text, since rules with functions of a program's own do not read back
 * @param play a fingerprint of the chart and the indices
 */
record Setup(String rules, long seed, Optional<Count> count, Ramp ramp, String play, int others) {
    Setup with(Ramp bets) {
        return new Setup(rules, seed, count, bets, play, others);
    }
}
