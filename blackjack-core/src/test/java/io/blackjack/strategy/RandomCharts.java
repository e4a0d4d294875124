package io.blackjack.strategy;

import io.blackjack.RandomRules;
import io.blackjack.rules.Rules;
import java.util.Random;
import java.util.StringJoiner;

/** Makes charts and indices whose plays are legal but otherwise random. */
public final class RandomCharts {
    private RandomCharts() {}

    public static Chart any(Random random) {
        return Charts.of(Rules.parse("rescue=yes"), (row, column) -> cell(random, row));
    }

    public static Chart forRules(Random random, Rules rules) {
        return Charts.of(rules, (row, column) -> cell(random, row));
    }

    /** Makes many plays at a few counts, so that they often hold and overlap. The first is for insurance. */
    public static Indices indices(Random random) {
        ChartShape shape = ChartShape.standard();
        StringJoiner plays = new StringJoiner("\n");
        for (int line = 0; line < 150; line++) {
            String when = (random.nextBoolean() ? ">=" : "<") + (3 * random.nextInt(4) - 4);
            String row = line % 10 == 1
                    ? "rescue " + (12 + random.nextInt(9))
                    : shape.rows().get(random.nextInt(shape.rows().size())).toString();
            if (line == 0) {
                plays.add("insurance,A," + when + ",insure");
            } else {
                plays.add(row + "," + shape.columns().get(random.nextInt(10)) + "," + when + "," + play(random, row));
            }
        }
        return Indices.parse(plays.toString());
    }

    /** Splits and hits are drawn more often than the rest, so that rounds grow long. */
    private static String cell(Random random, String row) {
        if (row.startsWith("rescue")) {
            return RandomRules.pick(random, "S", "R");
        }
        if (row.startsWith("pair") && random.nextInt(3) > 0) {
            return RandomRules.pick(random, "P", "P", "P", "Rp");
        }
        return RandomRules.pick(random, "H", "H", "H", "H", "S", "Dh", "Ds", "Rh", "Rs");
    }

    private static String play(Random random, String row) {
        if (row.startsWith("rescue")) {
            return RandomRules.pick(random, "S", "R");
        }
        String plays = "H S H! S! Dh Ds Rh Rs" + (row.startsWith("pair") ? " P Rp N" : "");
        return RandomRules.pick(random, plays.split(" "));
    }
}
