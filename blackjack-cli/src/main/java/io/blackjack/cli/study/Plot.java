package io.blackjack.cli.study;

import io.blackjack.cli.io.Words;
import io.blackjack.rules.Chips;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;

/** A player's profit over any number of rounds, kept as one point for each column. */
final class Plot {
    private static final int COLUMNS = 60;
    private static final int ROWS = 7;

    private final List<Chips> points = new ArrayList<>(List.of(Chips.ZERO));
    private Chips net = Chips.ZERO;
    private long rounds;
    private long stride = 1;

    void add(Chips change) {
        net = net.plus(change);
        if (++rounds % stride == 0) {
            points.add(net);
        }
        if (points.size() > COLUMNS) {
            for (int odd = 1; odd < points.size(); odd++) {
                points.remove(odd);
            }
            stride *= 2;
        }
    }

    /** Nothing while the line is flat. */
    List<String> lines() {
        List<Chips> all = new ArrayList<>(points);
        if (rounds % stride != 0) {
            all.add(net);
        }
        Chips high = Collections.max(all);
        Chips low = Collections.min(all);
        if (high.equals(low)) {
            return List.of();
        }
        ToIntFunction<Chips> rowOf = chips -> (int) Math.round((ROWS - 1.0)
                * (double) high.minus(chips).toHundredths()
                / (double) high.minus(low).toHundredths());
        int margin = 2 + Math.max(label(high).length(), label(low).length());
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < ROWS; row++) {
            boolean level = row == rowOf.applyAsInt(Chips.ZERO);
            StringBuilder line = new StringBuilder(
                    Words.padStart(row == 0 ? label(high) : row == ROWS - 1 ? label(low) : level ? "0" : "", margin)
                            + " |");
            for (Chips point : all) {
                line.append(rowOf.applyAsInt(point) == row ? '*' : level ? '-' : ' ');
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    private static String label(Chips chips) {
        return (chips.isPositive() ? "+" : "") + chips;
    }
}
