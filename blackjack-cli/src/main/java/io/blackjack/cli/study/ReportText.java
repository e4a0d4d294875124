package io.blackjack.cli.study;

import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Words;
import io.blackjack.simulation.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** A simulation's report for a person to read. */
final class ReportText {
    private static final double RISK_OF_RUIN = 0.05;
    private static final int FURTHEST_COUNT = 6;
    private static final int BAR_WIDTH = 14;

    private record Row(String label, Report report) {}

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

    static List<String> ofCounting(Report report, Style style) {
        List<String> lines = new ArrayList<>();
        lines.add(Words.format("  Average bet         %.3f units", report.averageBet()));
        lines.add(Words.format(
                "  Win rate            %+.3f +/- %.3f units per 100 rounds",
                100 * report.ev(), 100 * report.standardError()));
        lines.add("  N0                  " + ifProfitable(report.n0(), "rounds"));
        lines.add(
                "  Bankroll            " + ifProfitable(report.bankroll(RISK_OF_RUIN), "units for a 5% risk of ruin"));
        lines.add("");
        lines.add(style.bold(
                Words.format("%-11s %7s %-" + BAR_WIDTH + "s %s", "True count", "Rounds", "", "Player's edge")));
        List<Row> rows = rows(report);
        double mostRounds = rows.stream()
                .mapToDouble(row -> (double) row.report().rounds())
                .max()
                .orElse(0);
        double mostEdge = rows.stream()
                .mapToDouble(row -> Math.abs(row.report().ev()))
                .max()
                .orElse(0);
        for (Row row : rows) {
            Report part = row.report();
            lines.add(Words.format(
                            "%-11s %6.2f%% %s %+6.2f%% +/- %4.2f %s",
                            row.label(),
                            100 * (double) part.rounds() / (double) report.rounds(),
                            Words.padEnd(bar((double) part.rounds(), mostRounds, style), BAR_WIDTH),
                            100 * part.ev(),
                            100 * part.standardError(),
                            signedBar(part.ev(), mostEdge, style))
                    .stripTrailing());
        }
        return lines;
    }

    private static List<Row> rows(Report report) {
        List<Row> rows = new ArrayList<>();
        rows.add(new Row(-FURTHEST_COUNT + " or less", report.atTrueCounts(Integer.MIN_VALUE, -FURTHEST_COUNT)));
        for (int count = 1 - FURTHEST_COUNT; count < FURTHEST_COUNT; count++) {
            rows.add(new Row(count == 0 ? " 0" : Words.format("%+d", count), report.atTrueCounts(count, count)));
        }
        rows.add(new Row("+" + FURTHEST_COUNT + " or more", report.atTrueCounts(FURTHEST_COUNT, Integer.MAX_VALUE)));
        return rows.stream().filter(row -> row.report().rounds() > 0).toList();
    }

    private static String signedBar(double value, double most, Style style) {
        String bar = bar(Math.abs(value), most, style);
        return value < 0
                ? style.paint(Style.Colour.RED, Words.padStart(bar, BAR_WIDTH)) + "|"
                : " ".repeat(BAR_WIDTH) + "|" + style.paint(Style.Colour.GREEN, bar);
    }

    private static String bar(double value, double most, Style style) {
        return style.bar(most == 0 ? 0 : (int) Math.round(BAR_WIDTH * value / most));
    }

    private static String ifProfitable(OptionalDouble figure, String unit) {
        return figure.isPresent()
                ? Words.format("%,.0f %s", figure.getAsDouble(), unit)
                : "none, since this play makes no profit";
    }
}
