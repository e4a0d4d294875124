package io.blackjack.cli.study;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cli.Run;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.simulation.Report;
import io.blackjack.simulation.Simulation;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimulateVariantsTest {
    private static final String SHORT_RUN = "simulate --seed 1 --rounds 1e4 ";

    @Test
    void severalSpotsAreNamedAndAddedUp() {
        assertThat(Run.command(SHORT_RUN + "--spots 2").out())
                .contains("10,000 rounds of basic strategy, on 2 spots", "all spots together");
        assertThat(Run.command(SHORT_RUN + "--spots 3 --json").out())
                .contains("\"rounds\":10000,", "\"averageBet\":3,");
        Run.command(SHORT_RUN + "--spots 4").assertRefused("from 1 to 3");
    }

    @Test
    void theEdgeAtEachCountIsPerUnitBetOnSeveralSpotsToo() {
        Report atZero = Simulation.of(Rules.casino())
                .withRounds(10_000)
                .withSpots(2)
                .withCount(Count.hiLo())
                .run()
                .atTrueCounts(0, 0);
        assertThat(Run.command(SHORT_RUN + "--spots 2 --count hi-lo").out())
                .contains(String.format(
                        Locale.ROOT, "%+.2f%% +/- %.2f", 100 * atZero.ev() / 2, 100 * atZero.standardError() / 2));
    }

    @Test
    void aReportOfAnInfiniteDeckSaysNothingOfCounts() {
        assertThat(Run.command(SHORT_RUN + "textbook --bankroll 100").out())
                .contains("Expected value", "Risk of ruin")
                .doesNotContain("True count", "Tag");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--count hi-lo", "--running 0", "--ramp 1:2", "--spread 1-8", "--indices computed"})
    void countingAnInfiniteDeckIsRefused(String option) {
        Run.command(SHORT_RUN + "textbook " + option).assertRefused("nothing to count");
    }
}
