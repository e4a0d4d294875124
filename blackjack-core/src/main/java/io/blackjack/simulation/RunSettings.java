package io.blackjack.simulation;

import io.blackjack.simulation.run.Seats;
import java.util.Optional;

/**
 * What a report remembers of its simulation. Two reports can be merged only if their settings are equal.
 *
 * @param rules the rules as text, since rules with functions of a program's own cannot be read back
 * @param infiniteDeck whether those rules have an infinite deck, so that there is no count to go by
 * @param strategy the {@linkplain PlayerSettings#fingerprint fingerprint} of the measured seat's play
 */
record RunSettings(
        String rules, boolean infiniteDeck, long seed, Optional<Count> count, Ramp ramp, String strategy, Seats seats) {
    RunSettings withRamp(Ramp changed) {
        return new RunSettings(rules, infiniteDeck, seed, count, changed, strategy, seats);
    }
}
