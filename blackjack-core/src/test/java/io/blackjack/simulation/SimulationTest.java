package io.blackjack.simulation;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.UNSUPPORTED_SCORING;
import static io.blackjack.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import io.blackjack.RandomRules;
import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Charts;
import io.blackjack.strategy.Decision;
import io.blackjack.strategy.PlayerStrategy;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A limit of four standard errors is missed by chance for about one seed in 16,000. */
class SimulationTest {
    private static final Simulation CASINO = simulation(Rules.casino());
    private static final Simulation COUNTER = CASINO.withCount(Count.hiLo(), Ramp.parse("-99:0,1:1,2:4,4:8"));

    @Test
    void aLosingGameHasSharesThatAddUpAndNoBankroll() {
        Report report = CASINO.withRounds(2_000_000).run();
        assertThat(report.standardError()).isCloseTo(report.standardDeviation() / Math.sqrt(2e6), within(1e-12));
        // Six decks hold 24 aces and 96 tens among 312 cards. The share's standard error is 0.00015.
        assertThat(report.blackjackShare()).isCloseTo(2 * 24.0 * 96 / (312 * 311), within(4 * 0.00015));
        assertThat(report.winShare() + report.drawShare() + report.lossShare()).isCloseTo(1, within(1e-12));
        assertThat(report.n0()).isEmpty();
        assertThat(report.bankroll(0.05)).isEmpty();
        assertThat(report.toJson())
                .startsWith("{\"rounds\":2000000,\"seed\":1,\"ev\":-0.00")
                .contains("\"averageBet\":1,");
    }

    @Test
    void aSeedGivesOneResultOnAnyThreadsAndInAnyChunks() {
        Simulation simulation = COUNTER.withRounds(450_001).withSeed(7);
        Report report = simulation.withThreads(1).run();
        assertThat(report.rounds()).isEqualTo(450_001);
        assertThat(simulation.withThreads(3).run()).isEqualTo(report);
        assertThat(IntStream.of(4, 0, 3, 1, 2).mapToObj(simulation::runChunk).reduce(Report::merge))
                .contains(report);
        assertThat(simulation.withSeed(8).run().ev()).isNotEqualTo(report.ev());
        assertRefused(INVALID, () -> report.merge(CASINO.withRounds(1).run())).contains("same rules");
    }

    @Test
    void aCounterWinsByBettingOnTheHighCounts() {
        Report report = COUNTER.withRounds(3_000_000).run();
        Report watched = report.atTrueCounts(Integer.MIN_VALUE, 0);
        Report one = report.atTrueCounts(1, 1);
        Report four = report.atTrueCounts(2, 3);
        Report eight = report.atTrueCounts(4, Integer.MAX_VALUE);
        assertThat(watched.ev()).isBetween(-0.012, -0.007);
        assertThat(eight.ev()).isBetween(0.015, 0.03);
        assertThat(watched.rounds() + one.rounds() + four.rounds() + eight.rounds())
                .isEqualTo(3_000_000);
        assertThat(report.averageBet())
                .isCloseTo((one.rounds() + 4 * four.rounds() + 8 * eight.rounds()) / 3e6, within(1e-6));
        assertThat(report.edge()).isEqualTo(report.ev() / report.averageBet()).isPositive();

        double variance = Math.pow(report.standardDeviation(), 2);
        assertThat(report.ev() * report.n0().orElseThrow())
                .isCloseTo(Math.sqrt(variance * report.n0().orElseThrow()), within(1e-6));
        assertThat(Math.exp(-2 * report.ev() * report.bankroll(0.05).orElseThrow() / variance))
                .isCloseTo(0.05, within(1e-12));
    }

    @Test
    void aStrategyHasOneInstanceOnEachThreadAndOneResultOnAnyThreads() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        // It takes a second chunk to start a second thread. The quickest game keeps the first one cheap.
        Simulation simulation = simulation(Rules.parse("simple,penetration=75"))
                .withRounds(100_100)
                .withStrategy(() -> {
                    assertThat(threads.add(Thread.currentThread())).isTrue();
                    return decision -> Action.STAND;
                });
        Report report = simulation.withThreads(2).run();
        assertThat(threads).hasSize(2);
        assertThat(simulation.withThreads(1).run()).isEqualTo(report);
    }

    @Test
    void aStrategyThatAlwaysInsuresPaysForIt() {
        assertInsuranceCostsWhatItShould(20_000);
    }

    @Test
    @Tag("statistics")
    void aStrategyThatAlwaysInsuresPaysForItInALongRun() {
        assertInsuranceCostsWhatItShould(200_000);
    }

    @Test
    void otherScoringNeedsAChartOrAStrategy() {
        Rules german = Rules.parse("simple,scoring=siebzehn-und-vier", RandomRules.CUSTOM);
        Simulation simulation = simulation(german).withRounds(20_000);
        assertRefused(UNSUPPORTED_SCORING, simulation::run).contains("a chart or a strategy");
        // Two hands that never draw are alike.
        Report report = simulation.withChart(Charts.of((row, column) -> "S")).run();
        assertThat(report.ev()).isCloseTo(0, within(4 * report.standardError()));
        assertThat(report.standardError()).isPositive();
    }

    @Test
    void anIllegalAnswerFailsWithTheHandAndTheWayToReplayIt() {
        Simulation simulation = CASINO.withSeed(5).withThreads(1).withStrategy(() -> decision -> Action.SURRENDER);
        String message = assertRefused(ILLEGAL_ACTION, simulation::run)
                .contains("answered surrender to ", " against ", "withSeed(5L).runChunk(0)", "round 1 ")
                .actual();
        assertRefused(ILLEGAL_ACTION, () -> simulation.runChunk(0)).isEqualTo(message);
        assertRefused(ILLEGAL_ACTION, CASINO.withStrategy(() -> decision -> null)::run)
                .contains("answered null");
        assertThatIllegalStateException().isThrownBy(CASINO.withStrategy(() -> decision -> {
            throw new IllegalStateException();
        })::run);
    }

    @Test
    void anInterruptedRunGivesTheResultSoFar() {
        Simulation endless = CASINO.withRounds(1_000_000_000_000L);
        Report partial = endless.run(done -> {
            if (done > 0) {
                Thread.currentThread().interrupt();
            }
        });
        assertThat(Thread.interrupted()).isTrue();
        assertThat(partial).isEqualTo(endless.withRounds(partial.rounds()).run());
    }

    @Test
    void theTrueCountRoundsDown() {
        assertThat(Count.hiLo()
                        .current(Rules.parse("decks=1"), Pile.of(Cards.deck().subList(1, 52))))
                .isEqualTo(-2);
        assertThat(Count.hiLo()
                        .current(Rules.parse("decks=1"), Pile.of(Cards.deck().subList(3, 52))))
                .isEqualTo(1);
        assertThat(Count.parse(" HI-LO ")).isEqualTo(Count.parse("−1 +1, 1 1 1 1 0 0 0 -1.0"));
        assertThat(Count.parse("-1 .5 1 1 1.5 1 0.5 0 -0.5 -10")).hasToString("-1,0.5,1,1,1.5,1,0.5,0,-0.5,-10");
    }

    @Test
    void aRampBetsOneBelowItsFirstStep() {
        Ramp ramp = Ramp.parse("-1:0, 2:4 ,+4 : 8");
        assertThat(IntStream.of(-2, -1, 1, 2, 3, 4, 50).map(ramp::bet)).containsExactly(1, 0, 0, 4, 4, 8, 8);
        assertThat(ramp).hasToString("-1:0,2:4,4:8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1", "1:", "1:-2", "1:1,", "a:1", "1:1.5", "2:4,1:1", "1:1,1:2", "100:1"})
    void aMalformedRampIsRefused(String ramp) {
        assertRefused(INVALID, () -> Ramp.parse(ramp)).contains("1:1,2:4,4:8");
    }

    @Test
    void otherBadNumbersAreRefused() {
        assertRefused(INVALID, () -> Count.parse("1,1,1")).contains("ten whole or half tags");
        assertRefused(INVALID, () -> Count.parse("-1,1,1,1,1,1,0,0,0,0.3")).contains("not a count");
        assertRefused(INVALID, () -> CASINO.withRounds(0)).contains("from 1 to");
        assertRefused(INVALID, () -> CASINO.withThreads(0)).contains("from 1 to");
        assertRefused(INVALID, () -> CASINO.runChunk(10)).contains("from 0 to 9");
        assertRefused(INVALID, () -> CASINO.withRounds(1).run().bankroll(1)).contains("below 1");
    }

    private static void assertInsuranceCostsWhatItShould(int rounds) {
        Chart basic = Analysis.basicStrategy(Rules.casino());
        PlayerStrategy insuring = new PlayerStrategy() {
            @Override
            public Action play(Decision decision) {
                return basic.play(decision);
            }

            @Override
            public boolean insure(Decision decision) {
                return true;
            }
        };
        Simulation simulation = CASINO.withRounds(rounds);
        Report insured = simulation.withStrategy(() -> insuring).run();
        Report uninsured = simulation.withStrategy(() -> basic).run();
        // The same seed deals the same cards, so the difference is the insurance alone: 1/13 * (3 * 96/311 - 1) / 2,
        // with a standard deviation of 0.192 a round.
        assertThat(insured.ev() - uninsured.ev())
                .isNotZero()
                .isCloseTo(-0.00284, within(4 * 0.192 / Math.sqrt(rounds)));
    }

    /** Plans a run on one thread, since threads that share the coverage agent's counters slow each other down. */
    private static Simulation simulation(Rules rules) {
        return Simulation.of(rules).withThreads(1);
    }

    @Test
    void reportsThatShareRoundsAreNotMerged() {
        Simulation simulation =
                Simulation.of(Rules.casino()).withCount(Count.hiLo()).withRounds(250_000);
        Report whole = simulation.run();
        Report ends = Report.restore(
                simulation.runChunk(2).merge(simulation.runChunk(0)).save());

        for (Report other : List.of(
                whole, ends, simulation.runChunk(2), simulation.withRounds(10).run())) {
            assertRefused(INVALID, () -> ends.merge(other)).contains("share rounds");
        }
        assertThat(ends.merge(simulation.runChunk(1))).isEqualTo(whole);
        assertThat(whole.atTrueCounts(-100, 0).merge(whole.atTrueCounts(1, 100)))
                .isEqualTo(whole);
    }
}
