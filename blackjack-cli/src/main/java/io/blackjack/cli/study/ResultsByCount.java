package io.blackjack.cli.study;

import io.blackjack.cli.io.Layout;
import io.blackjack.cli.io.Phrases;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.cli.io.TerminalStyle.Colour;
import io.blackjack.simulation.Count;
import io.blackjack.simulation.Ramp;
import io.blackjack.simulation.Report;
import java.util.ArrayList;
import java.util.List;

/**
 * Shows a simulation's results as a table with a row for each count: the bet on a spot, the share of the rounds and the
 * player's edge, the last two with bars. The first and the last row also take all the counts beyond them.
 */
final class ResultsByCount {
    /** A table of true counts reaches at least this far on each side of 0. */
    private static final int TRUE_COUNT_REACH = 6;

    /** Running counts have no usual range, so their table ends where the counts beyond have this share of rounds. */
    private static final double SHARE_IN_END_ROW = 0.02;

    /** A count that has under one round in this many is rare. Its edge is mostly noise. */
    private static final int RARE_ONE_IN = 200;

    private static final int HIGHEST_COUNT = -RampOptions.LOWEST_COUNT;
    private static final int BAR_WIDTH = 11;

    private record Row(String label, Report results, int bet) {}

    /** The counts of the first row and of the last. */
    private record Range(int lowest, int highest) {}

    private ResultsByCount() {}

    static List<String> of(Report report, Count count, TerminalStyle style) {
        Range usual = count.isRunning() ? rangeOfRunningCounts(report) : new Range(-TRUE_COUNT_REACH, TRUE_COUNT_REACH);
        List<Row> rows = rows(report, widenedToSteps(usual, report.ramp()));
        double mostRounds = rows.stream()
                .mapToDouble(row -> (double) row.results().rounds())
                .max()
                .orElse(0);
        double largestEdge = rows.stream()
                .filter(row -> row.results().rounds() >= report.rounds() / RARE_ONE_IN)
                .mapToDouble(row -> Math.abs(row.results().edge()))
                .max()
                .orElse(0);

        List<String> lines = new ArrayList<>(List.of("", style.bold(header(count))));
        for (Row row : rows) {
            Report results = row.results();
            String line = Phrases.format(
                    "%-13s %5d %6.2f%% %s %+6.2f%% +/- %4.2f %s",
                    row.label(),
                    row.bet(),
                    100 * (double) results.rounds() / (double) report.rounds(),
                    Layout.padEnd(bar((double) results.rounds(), mostRounds, style), BAR_WIDTH),
                    100 * results.edge(),
                    100 * results.standardError() / results.averageBet(),
                    signedBar(results.edge(), largestEdge, style));
            lines.add(line.stripTrailing());
        }
        return lines;
    }

    private static String header(Count count) {
        String kind = count.isRunning() ? "Running count" : "True count";
        return Phrases.format("%-13s %5s %7s %s %s", kind, "Bet", "Rounds", " ".repeat(BAR_WIDTH), "Player's edge");
    }

    private static Range rangeOfRunningCounts(Report report) {
        long roundsInEndRow = (long) (SHARE_IN_END_ROW * (double) report.rounds());
        int lowest = RampOptions.LOWEST_COUNT;
        while (lowest < HIGHEST_COUNT
                && report.atTrueCounts(Integer.MIN_VALUE, lowest).rounds() < roundsInEndRow) {
            lowest++;
        }
        int highest = HIGHEST_COUNT;
        while (highest > lowest + 1
                && report.atTrueCounts(highest, Integer.MAX_VALUE).rounds() < roundsInEndRow) {
            highest--;
        }
        return new Range(lowest, highest);
    }

    /** Widens a range until no step of the ramp lies within an end row, so that each row has a single bet. */
    private static Range widenedToSteps(Range range, Ramp ramp) {
        int lowest = range.lowest();
        int highest = range.highest();
        for (int step : ramp.steps().tailMap(RampOptions.LOWEST_COUNT + 1).keySet()) {
            lowest = Math.min(lowest, step - 1);
            highest = Math.max(highest, step);
        }
        return new Range(lowest, highest);
    }

    /** Returns a row for each count in the range that had any rounds. */
    private static List<Row> rows(Report report, Range range) {
        List<Row> rows = new ArrayList<>();
        for (int count = range.lowest(); count <= range.highest(); count++) {
            Report results = report.atTrueCounts(
                    count == range.lowest() ? Integer.MIN_VALUE : count,
                    count == range.highest() ? Integer.MAX_VALUE : count);
            if (results.rounds() > 0) {
                rows.add(new Row(label(count, range), results, report.ramp().bet(count)));
            }
        }
        return rows;
    }

    private static String label(int count, Range range) {
        String number = count == 0 ? " 0" : Phrases.signed(count);
        if (count == range.lowest()) {
            return number + " or less";
        }
        return count == range.highest() ? number + " or more" : number;
    }

    /** Returns a bar that runs left from an axis for a loss, and right from it for a profit. */
    private static String signedBar(double value, double fullScale, TerminalStyle style) {
        String bar = bar(Math.abs(value), fullScale, style);
        return value < 0
                ? style.paint(Colour.RED, Layout.padStart(bar, BAR_WIDTH)) + "|"
                : " ".repeat(BAR_WIDTH) + "|" + style.paint(Colour.GREEN, bar);
    }

    private static String bar(double value, double fullScale, TerminalStyle style) {
        return style.bar(fullScale == 0 ? 0 : (int) Math.round(BAR_WIDTH * Math.min(1, value / fullScale)));
    }
}
