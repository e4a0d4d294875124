package io.blackjack.analysis.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Pile;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Charts;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks the value of a whole round that is played by a chart against every order of a few kinds of card. */
class ChartValuesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "push-22,hands=2 | A A 6 6 6 T T T T T T T T T T T",
                "push-22,hands=2,decks=infinite,without=A234578 | ''",
                "textbook,bets=1-100,without=2345789 | ''",
                "pontoon,hands=2 | A A 6 6 6 T T T T T T T T T T T",
                "double-exposure | A A 6 6 6 T T T T T T T T T T T"
            })
    void aChartIsWorthTheMeanOfEveryOrderPlayedAtATable(String notation, String cards) {
        Rules rules = Rules.parse(notation);
        TinyShoe shoe = TinyShoe.of(rules, cards);
        Chart chart = Charts.of(rules, (row, column) -> distinctiveCell(row));
        Pile pile = rules.isInfinite() ? rules.shoe() : Pile.of(shoe.cards());
        double atTheTable =
                new EveryOrderPlayer(shoe, decision -> Analysis.advise(decision).evs()).meanProfitOfRound(chart);
        assertThat(Analysis.expectedValue(rules, pile, chart)).isCloseTo(atTheTable, within(1e-12));
    }

    /** Free hands are played unlike paid ones, so that the value shows which rows were followed. */
    private static String distinctiveCell(String row) {
        return switch (row) {
            case "pair A", "pair 6" -> "P";
            case "hard 12", "hard 16", "free hard 12" -> "H";
            case "free hard 15", "free hard 16" -> "Ds";
            default -> "S";
        };
    }
}
