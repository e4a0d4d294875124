package io.blackjack.cli.study;

import io.blackjack.cli.io.Layout;
import io.blackjack.cli.io.Phrases;
import io.blackjack.simulation.Prospects;
import io.blackjack.simulation.Report;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/**
 * Shows what a simulation means for a counter's money: the win rate, SCORE, N0, the bankroll and the risks of ruin.
 * {@link Prospects} defines these figures. A simulation measures the mean only roughly, so most are given as a range,
 * from that of an optimistic mean to that of a pessimistic one.
 */
final class BankrollText {
    /** How many standard errors the optimistic mean lies above the measured one, and the pessimistic mean below. */
    private static final int STANDARD_ERRORS = 2;

    private static final int LABEL_WIDTH = 20;
    private static final String INDENT = "  ";

    private final Report report;
    private final BankrollOptions options;
    private final Prospects optimistic;
    private final Prospects pessimistic;

    BankrollText(Report report, BankrollOptions options) {
        this.report = report;
        this.options = options;
        this.optimistic = report.prospects(STANDARD_ERRORS);
        this.pessimistic = report.prospects(-STANDARD_ERRORS);
    }

    List<String> lines() {
        boolean mayWin = optimistic.n0().isPresent();
        List<String> lines = new ArrayList<>(List.of(averageBetLine()));
        if (report.playedShare() < 1) {
            double bet = report.averagePlayedBet();
            lines.add(line(
                    "Rounds played",
                    Phrases.format("%.1f%%; the other figures count those watched too", 100 * report.playedShare())));
            lines.add(line("Bet when playing", Phrases.format("%.3f units", bet) + inMoney("%,.2f", bet)));
        }
        lines.add(winRateLine());
        if (report.showsWin()) {
            lines.addAll(winningLines());
        } else if (!mayWin) {
            for (String label : List.of("SCORE", "N0", "Bankroll")) {
                lines.add(line(label, "none, since this play makes no profit"));
            }
        }
        options.bankrollUnits().ifPresent(units -> lines.addAll(riskLines(units)));
        if (!report.showsWin() && mayWin) {
            Layout.wrap(whyNoWinIsShown(), Layout.LINE_WIDTH - INDENT.length())
                    .forEach(part -> lines.add(INDENT + part));
        }
        return lines;
    }

    private String averageBetLine() {
        double bet = report.averageBet();
        return line("Average bet", Phrases.format("%.3f units", bet) + inMoney("%,.2f", bet));
    }

    private String winRateLine() {
        double rate = 100 * report.ev();
        String inUnits = Phrases.format("%+.3f +/- %.3f units per 100 rounds", rate, 100 * report.standardError());
        return line("Win rate", inUnits + inMoney("%+,.2f", rate));
    }

    /** Returns the figures that exist only if even the pessimistic mean is a profit. */
    private List<String> winningLines() {
        String score = Phrases.format(
                "%.1f, within %.1f to %.1f",
                report.prospects().score().orElseThrow(),
                pessimistic.score().orElseThrow(),
                optimistic.score().orElseThrow());
        String n0 = range(optimistic.n0().orElseThrow(), pessimistic.n0().orElseThrow());
        double risk = options.riskOfRuin();
        String riskPercent = BigDecimal.valueOf(risk).movePointRight(2).toPlainString();
        double least = optimistic.bankroll(risk).orElseThrow();
        double most = pessimistic.bankroll(risk).orElseThrow();

        List<String> lines = new ArrayList<>();
        lines.add(line("SCORE", score));
        lines.add(line("", "the win at equal risk: compare ramps by this"));
        lines.add(line("N0", n0 + " rounds"));
        lines.add(line("Bankroll", range(least, most) + " units for a " + riskPercent + "% risk of ruin"));
        options.moneyPerUnit()
                .ifPresent(money -> lines.add(line("", range(money * least, money * most) + " in money")));
        return lines;
    }

    private List<String> riskLines(double bankroll) {
        String risk = chanceRange(optimistic.riskOfRuin(bankroll), pessimistic.riskOfRuin(bankroll));
        String units = Phrases.rounded(bankroll, 2).stripTrailingZeros().toPlainString();
        List<String> lines = new ArrayList<>();
        lines.add(line("Risk of ruin", risk + " with " + units + " units" + inMoney("%,.2f", bankroll)));
        options.tripRounds().ifPresent(rounds -> {
            String onTrip = chanceRange(optimistic.tripRisk(bankroll, rounds), pessimistic.tripRisk(bankroll, rounds));
            lines.add(line("Risk on a trip", onTrip + " in " + Phrases.count(rounds, "round") + ", an approximation"));
        });
        return lines;
    }

    private String whyNoWinIsShown() {
        boolean isAhead = report.ev() > 0;
        // After N0 rounds the mean is one standard error. To make it k standard errors takes k * k times as many.
        double roundsNeeded = isAhead
                ? report.roundsToShowWin().orElseThrow()
                : STANDARD_ERRORS * STANDARD_ERRORS * optimistic.n0().orElseThrow();
        return "This run does not show a win: the edge is under two standard errors, so it gives no SCORE, N0 or"
                + " bankroll. "
                + (isAhead ? "If the edge is as measured, about " : "Even if the edge is the best it may be, at least ")
                + twoDigits(Math.max(roundsNeeded, (double) report.rounds() + 1), RoundingMode.UP)
                + " rounds would show it.";
    }

    /** Returns a clause such as ", 25.00 in money", or an empty string if {@code --unit} was not given. */
    private String inMoney(String format, double units) {
        return options.moneyPerUnit()
                .map(money -> ", " + Phrases.format(format, units * money) + " in money")
                .orElse("");
    }

    private static String line(String label, String text) {
        return INDENT + Layout.padEnd(label, LABEL_WIDTH) + text;
    }

    private static String chanceRange(double least, double most) {
        if (most < 0.001) {
            return "under 0.1%";
        }
        String low = Phrases.format("%.1f%%", 100 * least);
        String high = Phrases.format("%.1f%%", 100 * most);
        return low.equals(high) ? low : low + " to " + high;
    }

    private static String range(double least, double most) {
        return twoDigits(least, RoundingMode.DOWN) + " to " + twoDigits(most, RoundingMode.UP);
    }

    /** Rounds to two significant digits, since a simulation knows no more of these figures. */
    private static String twoDigits(double figure, RoundingMode mode) {
        return Phrases.format("%,.0f", BigDecimal.valueOf(figure).round(new MathContext(2, mode)));
    }
}
