package io.blackjack.strategy;

import io.blackjack.RandomRules;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;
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

    /** Many lines at a few counts, so that they often hold and overlap. */
    public static Indices indices(Random random) {
        List<IndexPlay> plays = new ArrayList<>();
        for (int line = 0; line < 150; line++) {
            String when = (random.nextBoolean() ? ">=" : "<") + (3 * random.nextInt(4) - 4);
            String row = line % 10 == 1
                    ? "rescue " + (12 + random.nextInt(9))
                    : Chart.rows().get(random.nextInt(Chart.rows().size()));
            String[] cells = (row.startsWith("rescue")
                            ? "S R"
                            : "H S H! S! Dh Ds Rh Rs" + (row.startsWith("pair") ? " P Rp N" : ""))
                    .split(" ");
            plays.add(
                    line == 0
                            ? IndexPlay.of("insurance", "A", when, "insure")
                            : IndexPlay.of(
                                    row,
                                    Chart.columns().get(random.nextInt(10)),
                                    when,
                                    cells[random.nextInt(cells.length)]));
        }
        return Indices.of(plays);
    }
}
