package io.blackjack.analysis;

import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.stacked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Simulation;
import io.blackjack.strategy.Chart;
import io.blackjack.table.TableView;
import io.blackjack.text.Narrator;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Values are those of what a table really pays, once it has rounded down to its chip. */
class RoundingTest {
    private static TableView dealt(String rules, String cards, int chips, int bet) {
        return stacked(rules, cards)
                .join(ADA, Chips.of(chips))
                .bet(ADA, Chips.of(bet))
                .deal()
                .view();
    }

    @Test
    void aSurrenderThatCostsThreeOfFiveIsWorseThanAHit() {
        TableView view = dealt("vegas,chip=1", "T T 6 9", 100, 5);

        Advice advice = Analysis.advise(view);

        assertThat(advice.ev(Action.SURRENDER)).isCloseTo(-0.6, within(1e-12));
        assertThat(advice.best()).isEqualTo(Action.HIT);
        assertThat(advice.isMistake(Action.HIT)).isFalse();
        assertThat(Narrator.plain().advise(advice)).contains("Best: hit", "this bet");
        assertThat(Narrator.plain().weigh(view, advice)).contains("surrender -3.00");
        assertThat(Analysis.advise(dealt("vegas,chip=1", "T T 6 9", 100, 6)).best())
                .isEqualTo(Action.SURRENDER);
    }

    @Test
    void insuranceIsValuedOnTheStakeThatItReallyTakes() {
        double onFour = Analysis.advise(dealt("chip=1", "T A 6 9", 100, 4)).ev(Action.INSURE);
        double onFive = Analysis.advise(dealt("chip=1", "T A 6 9", 100, 5)).ev(Action.INSURE);

        assertThat(5 * onFive).isCloseTo(4 * onFour, within(1e-12));
    }

    @Test
    void aWinIsRoundedOnTheHandsWholeStake() {
        // A single chip wins 1 at 3:2 as it does at 1:1, but a doubled one wins 3.
        Advice rounded = Analysis.advise(dealt("chip=1,win=3:2", "T 6 9 9", 100, 1));
        Advice even = Analysis.advise(dealt("chip=1", "T 6 9 9", 100, 1));
        Advice inFull = Analysis.advise(dealt("chip=1,win=3:2", "T 6 9 9", 100, 2));

        assertThat(rounded.ev(Action.STAND)).isEqualTo(even.ev(Action.STAND));
        assertThat(rounded.ev(Action.DOUBLE)).isEqualTo(inFull.ev(Action.DOUBLE));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            casino,chip=1,bets=1-1            | blackjack=1:1                       | 1    | true
            vegas,chip=1,bets=1-1             | vegas,blackjack=1:1,surrender=none  | 1    | true
            casino,chip=5,bets=25-25          | blackjack=7:5                       | 25   | true
            blackjack=6:5,chip=1,bets=1-4     | blackjack=1:1                       | 1    | true
            blackjack=6:5,chip=1,bets=5-9     | blackjack=6:5                       | 6    | false
            casino,chip=1,bets=1-2            | casino                              | 1    | false
            casino                            | casino,bets=none                    | 1.01 | false
            casino,chip=1,bets=2-2            | casino                              |      | false
            blackjack=1:1,chip=1              | blackjack=1:1                       |      | false
            """)
    void anEdgeIsForABetPaidInFullOrElseTheLeast(String table, String asIf, String leastRounded, boolean roundsAll) {
        Rules rules = Rules.parse(table + ",decks=infinite");

        assertThat(Analysis.expectedValue(rules))
                .isCloseTo(Analysis.expectedValue(Rules.parse(asIf + ",decks=infinite")), within(1e-12));
        assertThat(Analysis.leastRoundedBet(rules))
                .isEqualTo(Optional.ofNullable(leastRounded).map(Chips::parse));
        assertThat(Analysis.roundsEveryBet(rules)).isEqualTo(roundsAll);
    }

    @Test
    void aSimulationGoesByTheSameBetOnEitherPath() {
        Rules rounded = Rules.parse("vegas,chip=1,bets=1-1");
        Rules asIf = Rules.parse("vegas,blackjack=1:1,surrender=none");
        Chart chart = Analysis.basicStrategy(Rules.parse("vegas"));
        Function<Rules, Simulation> run = rules -> Simulation.of(rules).withRounds(5000);

        assertThat(run.apply(rounded).withChart(chart).run().ev())
                .isEqualTo(run.apply(asIf).withChart(chart).run().ev());
        assertThat(run.apply(rounded).withStrategy(() -> chart).run().ev())
                .isEqualTo(run.apply(asIf).withStrategy(() -> chart).run().ev());
    }

    @ParameterizedTest
    @CsvSource({
        "6 6 5 T, A double would be better",
        "8 6 8 T, A split would be better",
        "T 6 9 T, as basic strategy says"
    })
    void aSeatWithoutChipsIsToldWhatWouldBeBetter(String cards, String sentence) {
        Advice advice = Analysis.advise(dealt("casino", cards, 10, 10));

        assertThat(advice.evs()).containsOnlyKeys(Action.HIT, Action.STAND);
        assertThat(Narrator.plain().advise(advice)).contains(sentence);
    }
}
