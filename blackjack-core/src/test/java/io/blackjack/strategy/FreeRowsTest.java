package io.blackjack.strategy;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cards.Cards;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FreeRowsTest {
    private static final Rules RULES = Rules.parse("push-22");

    /** It splits eights and otherwise stands on a paid hand, but hits a free one. */
    private static final Chart BOLD =
            Charts.of(RULES, (row, column) -> row.equals("pair 8") ? "P" : row.startsWith("free") ? "H" : "S");

    private static final Chart PLAIN = Charts.of((row, column) -> row.equals("pair 9") ? "Ds" : "S");

    @Test
    void theFreeRowsFollowTheOthersAndAreReadBack() {
        assertThat(BOLD.rowNames())
                .hasSize(ChartShape.standard().rows().size() + 17 + 9)
                .containsSubsequence("pair A", "free hard 5", "free hard 21", "free soft 13")
                .endsWith("free soft 21");
        assertThat(Chart.parse(BOLD.toCsv(), RULES)).isEqualTo(BOLD);
    }

    @ParameterizedTest
    @CsvSource({"9 7, hit", "7 A, hit", "8 8, split", "9 9, hit", "2 2, hit"})
    void aFreePairFollowsItsRowOnlyWhereThatSplits(String cards, String action) {
        assertThat(BOLD.play(decision(cards).asFreeHand())).hasToString(action);
    }

    @Test
    void aPaidHandAndAChartWithoutTheRowsIgnoreThem() {
        assertThat(BOLD.play(decision("9 7").afterSplit(2))).isEqualTo(Action.STAND);
        assertThat(PLAIN.play(decision("9 9").asFreeHand())).isEqualTo(Action.DOUBLE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Free Hard 15-16%1$s\nFREE A7%1$s",
                "free 15%1$s\nfree-hard 16%1$s\nfree_soft 18%1$s",
                "Free hard totals\n15-16%1$s\nFree soft totals\n18%1$s",
                "Free hands\n15-16%1$s\nA7%1$s"
            })
    void theRowsMayBeSpeltOtherwiseAndThoseLeftOutArePlayedAsPaid(String rows) {
        List<String> notes = new ArrayList<>();
        Chart chart = Chart.parse(PLAIN.toCsv() + rows.formatted(",H".repeat(10)), RULES, notes::add);
        assertThat(chart.rowNames().stream().filter(row -> chart.cell(row, "5").equals("H")))
                .containsExactly("free hard 15", "free hard 16", "free soft 18");
        assertThat(notes).singleElement().asString().startsWith("Left out, and played like a hand that was paid for");
    }

    @Test
    void anIndexPlayChangesOnlyTheKindOfRowThatItNames() {
        Indices indices = Indices.parse("free hard 16,10,>=1,Ds\nhard 15,10,>=1,Ds");
        assertThat(indices.decide(BOLD, decision("9 7").asFreeHand(), 1)).isEqualTo(Action.DOUBLE);
        assertThat(indices.decide(BOLD, decision("9 6").asFreeHand(), 1)).isEqualTo(Action.HIT);
        assertThat(indices.decide(PLAIN, decision("9 6").asFreeHand(), 1)).isEqualTo(Action.DOUBLE);
        assertThat(indices.decide(PLAIN, decision("9 7"), 1)).isEqualTo(Action.STAND);
    }

    private static Decision decision(String cards) {
        return Decision.of(RULES, Cards.parse(cards), Cards.parse("K").get(0));
    }
}
