package io.blackjack.cli.study;

import io.blackjack.cli.io.Phrases;
import io.blackjack.simulation.Ramp;
import io.blackjack.simulation.Report;
import java.util.ArrayList;
import java.util.List;

/** Shows the main figures of a simulation, and the ramp that it bet by. */
final class ReportText {
    private ReportText() {}

    static List<String> of(Report report) {
        return List.of(
                Phrases.format(
                        "  Expected value      %+.6f +/- %.6f units a round (one standard error)",
                        report.ev(), report.standardError()),
                Phrases.format("  Player's edge       %+.3f%% of the amount bet", 100 * report.edge()),
                Phrases.format("  Standard deviation  %.3f units", report.standardDeviation()),
                Phrases.format("  Wins                %5.2f%%", 100 * report.winShare()),
                Phrases.format("  Pushes              %5.2f%%", 100 * report.drawShare()),
                Phrases.format("  Losses              %5.2f%%", 100 * report.lossShare()),
                Phrases.format("  Blackjacks          %5.2f%%", 100 * report.blackjackShare()));
    }

    /** Returns a ramp in words, including the bet of 1 below its first step, which its notation leaves unsaid. */
    static String describe(Ramp ramp) {
        List<String> steps = new ArrayList<>();
        int firstCount = ramp.steps().firstKey();
        if (firstCount > RampOptions.LOWEST_COUNT) {
            steps.add("1 below " + Phrases.signed(firstCount));
        }
        ramp.steps().forEach((count, bet) -> steps.add(describeStep(count, bet)));
        return "The ramp " + ramp + " bets " + Phrases.list(steps, "and") + ".";
    }

    private static String describeStep(int count, int bet) {
        return count > RampOptions.LOWEST_COUNT ? bet + " from " + Phrases.signed(count) : bet + " at the least";
    }
}
