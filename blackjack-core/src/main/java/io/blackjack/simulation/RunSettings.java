package io.blackjack.simulation;

import java.util.Optional;

/**
 * What a report remembers of its simulation. Two reports can be merged only if their settings are equal.
 *
 * @param rules the rules as text, since rules with functions of a program's own cannot be read back
 * @param strategy the {@linkplain PlayerSettings#fingerprint fingerprint} of the measured seat's play
 * @param others how many seats play before the measured one
 */
record RunSettings(String rules, long seed, Optional<Count> count, Ramp ramp, String strategy, int others) {
    RunSettings withRamp(Ramp changed) {
        return new RunSettings(rules, seed, count, changed, strategy, others);
    }
}
