package io.blackjack.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.blackjack.Reference;
import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Cards;
import io.blackjack.rules.Rules;
import io.blackjack.rules.Showdown;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.IndexPlay;
import io.blackjack.strategy.Indices;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CountingTest {
    static final Indices PUBLISHED = Indices.parse(Reference.text("reference/hi-lo-indices.csv"));

    private static final Rules CASINO = Rules.casino();
    private static final Ramp RAMP = Ramp.parse("1:2,2:4,3:8,4:12");
    private static final Simulation COUNTED = Simulation.of(CASINO).withCount(Count.hiLo(), RAMP);

    @Test
    void computedIndicesComeWithinOneOfThePublishedAndAreSortedByGain() {
        Indices computed = Count.hiLo().indices(CASINO);
        for (IndexPlay known : PUBLISHED.plays()) {
            assertThat(computed.plays())
                    .as(known.toString())
                    .anyMatch(play -> play.hand().equals(known.hand())
                            && play.dealer().equals(known.dealer())
                            && play.play().equals(known.play())
                            && play.holdsAt(99) == known.holdsAt(99)
                            && Math.abs(play.index() - known.index()) <= 1);
        }
        List<Double> gains =
                computed.plays().stream().map(play -> play.gain().orElseThrow()).toList();
        assertThat(gains).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(Indices.parse(computed.toCsv())).isEqualTo(computed);
    }

    @Test
    void aRunningCountAndSurrenderGetIndicesOfTheirOwn() {
        Indices ko = Count.parse("ko").indices(Rules.parse("decks=2,surrender=late"));
        assertThat(ko.plays())
                .filteredOn(IndexPlay::isInsurance)
                .singleElement()
                .satisfies(play -> assertThat(play.index()).isBetween(2, 4));
        assertThat(ko.plays()).anyMatch(play -> play.toString().matches("hard 14,10,>=\\d,Rh"));
        assertThat(ko.plays()).anyMatch(play -> play.toString().matches("hard 15,10,<-?\\d,H!"));
        assertThatThrownBy(() -> Count.parse("1,1,1,1,1,1,1,1,1,1").indices(CASINO))
                .hasMessageContaining("same tag");
    }

    @ParameterizedTest
    @CsvSource({
        "hi-lo,.97,.76",
        "ko,.98,.78",
        "hi-opt-1,.88,.85",
        "hi-opt-2,.91,.91",
        "omega-2,.92,.85",
        "zen,.96,.85",
        "halves,.99,.72"
    })
    void correlationsAreThePublishedOnes(String name, double betting, double insurance) {
        assertThat(Count.parse(name).bettingCorrelation(CASINO)).isCloseTo(betting, within(0.015));
        assertThat(Count.parse(name).insuranceCorrelation(CASINO)).isCloseTo(insurance, within(0.015));
    }

    @Test
    void anEffectOfRemovalIsTheChangeInTheExactValue() {
        double without = Analysis.expectedValue(CASINO, Analysis.cardsLeft(CASINO, Cards.parse("5")));
        assertThat(Analysis.effectsOfRemoval(CASINO).get(4))
                .isCloseTo(without - Analysis.expectedValue(CASINO), within(1e-12));
    }

    @Test
    void theBestRampRisesWithinItsSpreadAndBeatsAnother() {
        Report report = COUNTED.withIndices(PUBLISHED).withRounds(2_000_000).run();
        for (int[] spread : new int[][] {{1, 12}, {0, 12}, {2, 30}}) {
            Ramp best = report.bestRamp(spread[0], spread[1]).orElseThrow();
            List<Integer> bets =
                    IntStream.rangeClosed(-99, 99).mapToObj(best::bet).toList();
            assertThat(bets).isSorted().startsWith(spread[0]).allMatch(bet -> bet <= spread[1]);
            assertThat(Ramp.parse(best.toString())).isEqualTo(best);
            assertThat(report.withRamp(best).prospects().score().orElseThrow())
                    .isGreaterThan(report.prospects().score().orElseThrow());
        }
        assertThat(report.bestRamp(1, 1)).isEmpty();
        assertThatThrownBy(() -> report.bestRamp(5, 4)).hasMessageContaining("spread");
    }

    @Test
    void risksFollowTheirFormulas() {
        Prospects winning = new Prospects(0.02, 16);
        assertThat(winning.score()).hasValueCloseTo(25.0, within(1e-9));
        assertThat(winning.riskOfRuin(winning.bankroll(0.05).orElseThrow())).isCloseTo(0.05, within(1e-12));
        // The formula gives Phi(-1.5) + exp(-1) * Phi(-0.5), where Phi is the normal distribution function.
        assertThat(winning.tripRisk(400, 10_000)).isCloseTo(0.0668072013 + Math.exp(-1) * 0.3085375387, within(1e-9));
        assertThat(winning.tripRisk(400, 1_000_000_000)).isCloseTo(winning.riskOfRuin(400), within(1e-9));
        Prospects losing = new Prospects(-0.02, 1);
        assertThat(losing.riskOfRuin(1e6)).isOne();
        assertThat(losing.score()).isEmpty();
        assertThat(losing.tripRisk(1e6, 1000)).isZero();
        assertThat(losing.tripRisk(1e6, 50_000_000)).isCloseTo(0.5014104, within(1e-6));
    }

    @Test
    void aShortRunShowsNoWin() {
        Report report = COUNTED.withRounds(100_000).withSeed(3).run();
        assertThat(report.showsWin()).isFalse();
        assertThat(report.prospects(-2).n0()).isEmpty();
        assertThat(report.prospects(2).n0()).isPresent();
    }

    @Test
    void savedChunksMergeIntoTheRunButNotWithThoseOfOtherSettings() {
        Simulation plan = COUNTED.withIndices(PUBLISHED)
                .withOthers(1)
                .withSeed(Long.MIN_VALUE)
                .withRounds(200_000);
        String saved = plan.runChunk(0).save();
        Report first = Report.restore(saved);
        assertThat(first.merge(Report.restore(plan.runChunk(1).save()))).isEqualTo(plan.run());
        Chart basic = Analysis.basicStrategy(CASINO);
        assertThat(first.merge(plan.withChart(basic).runChunk(1)).rounds()).isEqualTo(200_000);
        for (Simulation other : List.of(
                plan.withOthers(0),
                plan.withIndices(PUBLISHED.top(3)),
                plan.withChart(basic.with("hard 5", "2", "S")))) {
            assertThatThrownBy(() -> first.merge(other.runChunk(1))).hasMessageContaining("can be merged");
        }
        for (String damaged :
                List.of(saved.substring(0, 900), saved.replace("\"rounds\":100000", "\"rounds\":100001"), "")) {
            assertThatThrownBy(() -> Report.restore(damaged)).hasMessageStartingWith("The report cannot be read.");
        }
    }

    @Test
    void indicesAndOtherSeatsPlayAtARealTableToo() {
        Rules own = CASINO.withPayout("usual", Showdown::usual);
        Simulation plan =
                Simulation.of(own).withCount(Count.hiLo()).withOthers(2).withRounds(5000);
        Report alwaysDoubling =
                plan.withIndices(Indices.parse("5-21,2-A,>=-99,Dh")).run();
        assertThat(alwaysDoubling.ev()).isLessThan(plan.run().ev() - 0.5);
        assertThatThrownBy(() -> Simulation.of(CASINO).withIndices(PUBLISHED).run())
                .hasMessageContaining("need a count");
    }
}
