package io.blackjack.cli.study;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.Words;
import io.blackjack.rules.Chips;
import io.blackjack.simulation.Prospects;
import io.blackjack.simulation.Report;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that turn a simulation's report into bankrolls and risks, and those figures in words. */
final class Stakes {
    private static final double USUAL_RISK = 0.05;

    /** Ranges reach this many standard errors either way. */
    private static final int REACH = 2;

    @Option(
            names = "--risk",
            paramLabel = "CHANCE",
            description = "Find the bankroll for this risk of ruin. Default: 0.05.")
    @Nullable
    String risk;

    @Option(names = "--bankroll", paramLabel = "UNITS", description = "Find the risk of ruin with this bankroll.")
    @Nullable
    Double bankroll;

    @Option(
            names = "--trip",
            paramLabel = "ROUNDS",
            description = "Find it for a trip this long too. Needs --bankroll.")
    @Nullable
    String trip;

    @Option(names = "--unit", paramLabel = "AMOUNT", description = "Show money too, at this much a unit.")
    @Nullable
    Chips unit;

    boolean areAskedFor() {
        return risk != null || bankroll != null || unit != null;
    }

    String json(Report report) {
        if (trip != null && bankroll == null) {
            throw new BlackjackException(INVALID, "The risk of a trip depends on the bankroll. Add --bankroll UNITS.");
        }
        if (unit != null && !unit.isPositive()) {
            throw new BlackjackException(INVALID, "A unit is an amount above 0, such as 25.");
        }
        return report.toJson(
                risk(),
                bankroll == null ? OptionalDouble.empty() : OptionalDouble.of(bankroll),
                trip == null ? OptionalLong.empty() : OptionalLong.of(SimulateCommand.rounds(trip)));
    }

    List<String> lines(Report report) {
        List<String> lines = new ArrayList<>();
        lines.add(line("Average bet", Words.format("%.3f units", report.averageBet()), "%,.2f", report.averageBet()));
        double rate = 100 * report.ev();
        lines.add(line(
                "Win rate",
                Words.format("%+.3f +/- %.3f units per 100 rounds", rate, 100 * report.standardError()),
                "%+,.2f",
                rate));
        Prospects best = report.prospects(REACH);
        Prospects worst = report.prospects(-REACH);
        if (report.showsWin()) {
            lines.add(line(
                    "SCORE",
                    Words.format(
                            "%.1f, within %.1f to %.1f",
                            report.prospects().score().orElseThrow(),
                            worst.score().orElseThrow(),
                            best.score().orElseThrow())));
            lines.add(line("N0", range(best.n0(), worst.n0(), 1) + " rounds"));
            lines.add(line(
                    "Bankroll",
                    range(best.bankroll(risk()), worst.bankroll(risk()), 1) + " units for a "
                            + BigDecimal.valueOf(risk()).movePointRight(2).toPlainString() + "% risk of ruin"));
            if (unit != null) {
                lines.add(line("", range(best.bankroll(risk()), worst.bankroll(risk()), money(1)) + " in money"));
            }
        } else if (best.n0().isEmpty()) {
            Stream.of("SCORE", "N0", "Bankroll")
                    .forEach(name -> lines.add(line(name, "none, since this play makes no profit")));
        }
        if (bankroll != null) {
            double units = bankroll;
            String with = chances(best.riskOfRuin(units), worst.riskOfRuin(units)) + " with "
                    + BigDecimal.valueOf(units).stripTrailingZeros().toPlainString() + " units";
            lines.add(line("Risk of ruin", with, "%,.2f", units));
            if (trip != null) {
                long rounds = SimulateCommand.rounds(trip);
                lines.add(line(
                        "Risk on a trip",
                        chances(best.tripRisk(units, rounds), worst.tripRisk(units, rounds)) + " in "
                                + Words.count(rounds, "round") + ", an approximation"));
            }
        }
        if (!report.showsWin() && best.n0().isPresent()) {
            Words.wrapped(undecided(report), Words.COLUMNS - 2).forEach(part -> lines.add("  " + part));
        }
        return lines;
    }

    private static String undecided(Report report) {
        boolean ahead = report.ev() > 0;
        double needed = ahead
                ? report.roundsToShowWin().orElseThrow()
                : REACH * REACH * report.prospects(REACH).n0().orElseThrow();
        return "This run does not show a win: the edge is under two standard errors, so it gives no SCORE, N0 or"
                + " bankroll. "
                + (ahead ? "If the edge is as measured, about " : "Even if the edge is the best it may be, at least ")
                + rounded(Math.max(needed, (double) report.rounds() + 1), RoundingMode.UP) + " rounds would show it.";
    }

    private double risk() {
        String typed = risk == null ? String.valueOf(USUAL_RISK) : risk.strip();
        try {
            return new BigDecimal(typed.replace("%", ""))
                    .scaleByPowerOfTen(typed.endsWith("%") ? -2 : 0)
                    .doubleValue();
        } catch (NumberFormatException | ArithmeticException e) {
            throw new BlackjackException(
                    INVALID, "\"{text}\" is not a risk. Write a chance such as 0.05 or 5%.", typed);
        }
    }

    private double money(double units) {
        return unit == null ? 0 : units * unit.toBigDecimal().doubleValue();
    }

    private String line(String label, String text, String moneyForm, double units) {
        return line(label, text + (unit == null ? "" : ", " + Words.format(moneyForm, money(units)) + " in money"));
    }

    private static String line(String label, String text) {
        return "  " + Words.padEnd(label, 20) + text;
    }

    private static String chances(double least, double most) {
        String low = Words.format("%.1f%%", 100 * least);
        String high = Words.format("%.1f%%", 100 * most);
        return most < 0.001 ? "under 0.1%" : low.equals(high) ? low : low + " to " + high;
    }

    private static String range(OptionalDouble least, OptionalDouble most, double scale) {
        return rounded(scale * least.orElseThrow(), RoundingMode.DOWN) + " to "
                + rounded(scale * most.orElseThrow(), RoundingMode.UP);
    }

    /** To two digits, since no more are known. */
    private static String rounded(double figure, RoundingMode mode) {
        return Words.format("%,.0f", BigDecimal.valueOf(figure).round(new MathContext(2, mode)));
    }
}
