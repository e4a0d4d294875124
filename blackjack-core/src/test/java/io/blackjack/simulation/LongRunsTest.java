package io.blackjack.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.blackjack.analysis.Analysis;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Indices;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compares long simulations with figures from elsewhere, whose sources are credited in reference/README.md. All use the
 * default seed. A limit of four standard errors is missed by chance for about one seed in 16,000.
 */
@Tag("statistics")
class LongRunsTest {
    /** These give an edge a standard error of 0.0067 points of percent. */
    private static final long ROUNDS_FOR_AN_EDGE = 300_000_000;

    /** This is 3.7 standard errors, in points of percent. A right simulator misses it for about one seed in 5,000. */
    private static final double EDGE_TOLERANCE = 0.025;

    private static final double CASINO_EDGE = 0.427;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "penetration=0 | 0.406",
                "casino | " + CASINO_EDGE,
                "dealer=h17,penetration=0 | 0.618",
                "dealer=h17 | 0.641",
                "decks=2,penetration=0 | 0.193",
                "decks=2 | 0.257",
                "decks=8,dealer=h17,hole=none,penetration=0 | 0.758",
                "european,penetration=0 | 0.665"
            })
    void thePublishedEdgesAreMet(String rules, double percent) {
        assertThat(houseEdgePercent(rules)).isCloseTo(percent, within(EDGE_TOLERANCE));
    }

    /** Splitting aces again is among the smallest rules: it is worth about 0.07 points. */
    @Test
    void oneWrongRuleMissesThePublishedEdge() {
        assertThat(houseEdgePercent("casino,resplit-aces=yes")).isNotCloseTo(CASINO_EDGE, within(EDGE_TOLERANCE));
    }

    @Test
    void theSpreadAndTheShareOfBlackjacksAreTheKnownOnes() {
        Report report = Simulation.of(Rules.casino()).withRounds(20_000_000).run();
        assertThat(report.standardDeviation()).isCloseTo(1.154, within(0.001));
        assertThat(report.standardError()).isCloseTo(1.154 / Math.sqrt(2e7), within(1e-6));
        // Six decks hold 24 aces and 96 tens among 312 cards.
        assertThat(report.blackjackShare()).isCloseTo(2 * 24.0 * 96 / (312 * 311), within(0.0003));
    }

    @Test
    void twoSpotsHaveTheKnownSpread() {
        Report report = Simulation.of(Rules.casino())
                .withSpots(2)
                .withRounds(20_000_000)
                .run();
        assertThat(report.standardDeviation()).isCloseTo(1.90, within(0.01));
        assertThat(report.ev()).isCloseTo(-2 * CASINO_EDGE / 100, within(4 * report.standardError()));
    }

    /** The exact value is that of the simulated chart, for a round from a full shoe. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "textbook",
                "casino,decks=infinite",
                "spanish-21,decks=infinite",
                "hole=none,21-ties-blackjack=yes",
                "dealer-22=push",
                "free-double=9-11",
                "free-split=yes",
                "push-22",
                "push-22,decks=infinite",
                "pontoon",
                "double-exposure"
            })
    void theVariantsMeetTheirExactValues(String variant) {
        Rules rules = Rules.parse(variant + ",penetration=0");
        Report report = Simulation.of(rules).withRounds(50_000_000).run();
        double exact = Analysis.expectedValue(rules, rules.shoe(), Analysis.basicStrategy(rules));
        assertThat(report.ev()).isCloseTo(exact, within(4 * report.standardError()));
    }

    @Test
    void theSimpleGameMeetsItsExactValue() {
        Report report = Simulation.of(Rules.simple()).withRounds(10_000_000).run();
        assertThat(report.ev()).isCloseTo(Analysis.expectedValue(Rules.simple()), within(4 * report.standardError()));
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/reference/counting.csv", numLinesToSkip = 1)
    void theReferenceRunsWithACountAreMet(
            String rules, String commandLine, double ev, double error, double deviation, double averageBet) {
        List<String> options = List.of(commandLine.split(" "));
        int others = options.contains("--others") ? Integer.parseInt(valueOf("--others", options)) : 0;
        Report report = Simulation.of(Rules.parse(rules))
                .withCount(Count.parse(valueOf("--count", options)), Ramp.parse(valueOf("--ramp", options)))
                .withIndices(options.contains("--indices") ? CountingTest.PUBLISHED : Indices.none())
                .withOthers(others)
                .withRounds(others > 0 ? 10_000_000 : 25_000_000)
                .run();
        assertThat(report.ev()).isCloseTo(ev, within(4 * Math.hypot(error, report.standardError())));
        assertThat(report.standardDeviation()).isCloseTo(deviation, within(0.02));
        assertThat(report.averageBet()).isCloseTo(averageBet, within(0.015));
    }

    @Test
    void computedIndicesGainWhatTheySay() {
        Indices computed = Count.hiLo().indices(Rules.casino());
        double promised = computed.plays().stream()
                .mapToDouble(play -> play.gain().orElseThrow())
                .sum();
        // Both runs are dealt from the same shuffles, so their difference is far surer than either.
        Simulation flat = Simulation.of(Rules.casino()).withCount(Count.hiLo()).withRounds(20_000_000);
        assertThat(flat.withIndices(computed).run().ev() - flat.run().ev()).isCloseTo(promised, within(0.0005));
    }

    private static double houseEdgePercent(String rules) {
        Simulation simulation = Simulation.of(Rules.parse(rules)).withRounds(ROUNDS_FOR_AN_EDGE);
        return -100 * simulation.run().ev();
    }

    private static String valueOf(String option, List<String> options) {
        return options.get(options.indexOf(option) + 1);
    }
}
