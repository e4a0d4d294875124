package io.blackjack.strategy;

import io.blackjack.RandomRules;
import io.blackjack.rules.Rules;
import java.util.Random;

public final class RandomCharts {
    private RandomCharts() {}

    public static Chart any(Random random) {
        return Chart.of(
                Rules.parse("rescue=yes"),
                (row, column) -> row.startsWith("rescue")
                        ? RandomRules.pick(random, "S", "R")
                        : row.startsWith("pair") && random.nextInt(3) > 0
                                ? RandomRules.pick(random, "P", "P", "P", "Rp")
                                : RandomRules.pick(random, "H", "H", "H", "H", "S", "Dh", "Ds", "Rh", "Rs"));
    }
}
