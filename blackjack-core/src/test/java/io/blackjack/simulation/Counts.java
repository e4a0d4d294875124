package io.blackjack.simulation;

import io.blackjack.rules.Rules;
import io.blackjack.simulation.run.ShoeCount;

/** Opens a count's machinery to the tests of the packages below. */
public final class Counts {
    private Counts() {}

    public static ShoeCount of(Count system, Rules rules) {
        return system.of(rules);
    }
}
