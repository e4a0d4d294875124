package io.blackjack.cli.grading;

import io.blackjack.Messages;
import io.blackjack.cli.io.Layout;
import io.blackjack.rules.Chips;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Plots a player's running profit over any number of rounds. It keeps one point for each column of the plot. When the
 * columns are used up, it drops every second point and from then on takes points half as often.
 */
final class ProfitPlot {
    private static final int MAX_POINTS = 60;
    private static final int ROWS = 7;

    private final List<Chips> points = new ArrayList<>(List.of(Chips.ZERO));
    private Chips profit = Chips.ZERO;
    private long rounds;
    private long roundsPerPoint = 1;

    /** Adds the profit or loss of one round. */
    void add(Chips net) {
        profit = profit.plus(net);
        rounds++;
        if (rounds % roundsPerPoint == 0) {
            points.add(profit);
        }
        if (points.size() > MAX_POINTS) {
            // A removal shifts the later points down by one, so stepping by one removes every second point.
            for (int index = 1; index < points.size(); index++) {
                points.remove(index);
            }
            roundsPerPoint *= 2;
        }
    }

    /** Returns the plot, or no lines if it would be flat. */
    List<String> lines(Messages words) {
        List<Chips> shown = new ArrayList<>(points);
        if (rounds % roundsPerPoint != 0) {
            shown.add(profit);
        }
        Axis axis = new Axis(Collections.min(shown), Collections.max(shown), words);
        if (axis.low().equals(axis.high())) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < ROWS; row++) {
            char background = row == axis.rowOf(Chips.ZERO) ? '-' : ' ';
            StringBuilder line = new StringBuilder(Layout.padStart(axis.label(row), axis.labelWidth()) + " |");
            for (Chips point : shown) {
                line.append(axis.rowOf(point) == row ? '*' : background);
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    /** The vertical axis, with the highest profit in row 0 and the lowest in the last row. */
    private record Axis(Chips low, Chips high, Messages words) {
        int rowOf(Chips amount) {
            double belowTop = (double) high.minus(amount).toHundredths();
            double range = (double) high.minus(low).toHundredths();
            return (int) Math.round((ROWS - 1.0) * belowTop / range);
        }

        String label(int row) {
            if (row == 0) {
                return signed(high);
            }
            if (row == ROWS - 1) {
                return signed(low);
            }
            return row == rowOf(Chips.ZERO) ? "0" : "";
        }

        int labelWidth() {
            return 2 + Math.max(signed(high).length(), signed(low).length());
        }

        private String signed(Chips chips) {
            return (chips.isPositive() ? "+" : "") + words.number(chips);
        }
    }
}
