package io.blackjack.bench;

import io.blackjack.rules.Rules;
import java.util.Optional;

/**
 * Something to measure.
 *
 * @param rules as text, since a revision may not know them
 * @param yardstick the workload that this one is also given as a multiple of
 */
record Workload(String name, String rules, Trial trial, Optional<String> yardstick) {
    /** Takes one turn, of about a second or less. */
    @FunctionalInterface
    interface Trial {
        Sample run(Rules rules) throws Exception;
    }

    Workload(String name, String rules, Trial trial) {
        this(name, rules, trial, Optional.empty());
    }

    Workload(String name, String rules, Trial trial, String yardstick) {
        this(name, rules, trial, Optional.of(yardstick));
    }
}
