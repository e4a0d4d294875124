package io.blackjack.cli.study;

import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Words;
import io.blackjack.simulation.Count;
import io.blackjack.simulation.Ramp;
import io.blackjack.simulation.Report;
import java.util.ArrayList;
import java.util.List;

/** A simulation's report for a person to read. */
final class ReportText {

    private static final int FURTHEST_COUNT = 6;
    private static final int FURTHEST_STEP = 99;
    private static final int BAR_WIDTH = 11;

    /** The share of the rounds that each end of a running count's table takes together. */
    private static final double TAIL = 0.02;

    private record Row(String label, Report report, int bet) {}

    private ReportText() {}

    static List<String> of(Report report) {
        return List.of(
                Words.format(
                        "  Expected value      %+.6f +/- %.6f units a round (one standard error)",
                        report.ev(), report.standardError()),
                Words.format("  Player's edge       %+.3f%% of the amount bet", 100 * report.edge()),
                Words.format("  Standard deviation  %.3f units", report.standardDeviation()),
                Words.format("  Wins                %5.2f%%", 100 * report.winShare()),
                Words.format("  Pushes              %5.2f%%", 100 * report.drawShare()),
                Words.format("  Losses              %5.2f%%", 100 * report.lossShare()),
                Words.format("  Blackjacks          %5.2f%%", 100 * report.blackjackShare()));
    }

    /** The whole of it, with the bet below its first step. */
    static String ramp(Ramp ramp) {
        List<String> steps = new ArrayList<>();
        int first = ramp.steps().firstKey();
        if (first > -FURTHEST_STEP) {
            steps.add("1 below " + Words.signed(first));
        }
        ramp.steps()
                .forEach((count, bet) ->
                        steps.add(bet + (count > -FURTHEST_STEP ? " from " + Words.signed(count) : " at the least")));
        return "The ramp " + ramp + " bets " + Words.list(steps, "and") + ".";
    }

    static List<String> byCount(Report report, Count count, Style style) {
        List<String> lines = new ArrayList<>(List.of(""));
        lines.add(style.bold(Words.format(
                "%-13s %5s %7s %-" + BAR_WIDTH + "s %s",
                count.isRunning() ? "Running count" : "True count",
                "Bet",
                "Rounds",
                "",
                "Player's edge")));
        List<Row> rows = rows(report, count);
        double mostRounds = rows.stream()
                .mapToDouble(row -> (double) row.report().rounds())
                .max()
                .orElse(0);
        // The edge of a rare count is mostly noise, and must not set the scale.
        double mostEdge = rows.stream()
                .filter(row -> row.report().rounds() >= report.rounds() / 200)
                .mapToDouble(row -> Math.abs(row.report().ev()))
                .max()
                .orElse(0);
        for (Row row : rows) {
            Report part = row.report();
            lines.add(Words.format(
                            "%-13s %5d %6.2f%% %s %+6.2f%% +/- %4.2f %s",
                            row.label(),
                            row.bet(),
                            100 * (double) part.rounds() / (double) report.rounds(),
                            Words.padEnd(bar((double) part.rounds(), mostRounds, style), BAR_WIDTH),
                            100 * part.ev(),
                            100 * part.standardError(),
                            signedBar(part.ev(), mostEdge, style))
                    .stripTrailing());
        }
        return lines;
    }

    /** The ends lie beyond the ramp's steps, so that each row has one bet. */
    private static List<Row> rows(Report report, Count count) {
        int lowest = -FURTHEST_COUNT;
        int highest = FURTHEST_COUNT;
        if (count.isRunning()) {
            double tail = TAIL * (double) report.rounds();
            for (lowest = -FURTHEST_STEP;
                    lowest < FURTHEST_STEP
                            && report.atTrueCounts(Integer.MIN_VALUE, lowest).rounds() < (long) tail; ) {
                lowest++;
            }
            for (highest = FURTHEST_STEP;
                    highest > lowest + 1
                            && report.atTrueCounts(highest, Integer.MAX_VALUE).rounds() < (long) tail; ) {
                highest--;
            }
        }
        Ramp ramp = report.ramp();
        for (int step : ramp.steps().tailMap(1 - FURTHEST_STEP).keySet()) {
            lowest = Math.min(lowest, step - 1);
            highest = Math.max(highest, step);
        }
        List<Row> rows = new ArrayList<>();
        for (int at = lowest; at <= highest; at++) {
            String label =
                    (at == 0 ? " 0" : Words.signed(at)) + (at == lowest ? " or less" : at == highest ? " or more" : "");
            rows.add(new Row(
                    label,
                    report.atTrueCounts(at == lowest ? Integer.MIN_VALUE : at, at == highest ? Integer.MAX_VALUE : at),
                    ramp.bet(at)));
        }
        return rows.stream().filter(row -> row.report().rounds() > 0).toList();
    }

    private static String signedBar(double value, double most, Style style) {
        String bar = bar(Math.abs(value), most, style);
        return value < 0
                ? style.paint(Style.Colour.RED, Words.padStart(bar, BAR_WIDTH)) + "|"
                : " ".repeat(BAR_WIDTH) + "|" + style.paint(Style.Colour.GREEN, bar);
    }

    private static String bar(double value, double most, Style style) {
        return style.bar(most == 0 ? 0 : (int) Math.round(BAR_WIDTH * Math.min(1, value / most)));
    }
}
