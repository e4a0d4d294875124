package io.blackjack.text;

import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.moved;
import static io.blackjack.table.Tables.stacked;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.Messages;
import io.blackjack.cards.Card;
import io.blackjack.rules.Action;
import io.blackjack.rules.Outcome;
import io.blackjack.table.Table;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    private static TableBoard of(Table table) {
        return Narrator.plain().board(table.view());
    }

    @Test
    void aRoundHasARowForTheDealerAndForEachStake() {
        Table table = moved(
                stacked("casino,perfect-pairs=yes", "8S TD AH 8H 2D 9C 3S KS TC"),
                "seat any 200 Ada",
                "seat any 50 Bo",
                "join Cy",
                "bet 25",
                "side perfect-pairs 5 Ada",
                "deal",
                "insure",
                "decline",
                "split");

        assertThat(of(table)).hasToString("""
                Dealer: A♥ ?? (soft 11)
                Ada, hand 1: 8♠ 3♠ (11), bet 25
                Ada, hand 2: 8♥ (8), bet 25
                Ada, insurance: bet 12.50
                Ada, Perfect Pairs: bet 5
                Bo: 10♦ 2♦ (12), bet 25""");
        TableBoard finished = of(moved(table, "double", "stand", "stand"));
        assertThat(finished).hasToString("""
                Dealer: A♥ 9♣ (soft 20)
                Ada, hand 1: 8♠ 3♠ K♠ (21), bet 50, won 50 (21 against 20)
                Ada, hand 2: 8♥ 10♣ (18), bet 25, lost 25 (18 against 20)
                Ada, insurance: bet 12.50, lost 12.50
                Ada, Perfect Pairs: bet 5, won 30
                Bo: 10♦ 2♦ (12), bet 25, lost 25 (12 against 20)""");
        assertThat(finished.rows().get(4).explanation().get()).startsWith("Ada's bet on Perfect Pairs wins 30.");
        assertThat(finished.rows().get(5))
                .extracting(
                        row -> row.player().get(),
                        row -> row.outcome().get(),
                        row -> row.explanation().get())
                .containsExactly("Bo", Outcome.LOSE, "The dealer wins 25. The dealer's 20 is higher than Bo's 12.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "simple  | T 9 T 8       | stand       | (20), won (20 against 17)",
                "simple  | T 9 7 8       | stand       | (17), draw (17 against 17)",
                "casino  | T 9 7 8       | stand       | bet 10, push (17 against 17)",
                "casino  | A 9 K 8       | bet 1       | (blackjack), bet 10, won 15 (blackjack against 17)",
                "casino  | T K 9 A       | bet 1       | lost 10 (19 against blackjack)",
                "casino  | T 9 6 8 T     | hit         | (26), bet 10, lost 10 (bust)",
                "casino  | T 9 6 7 T     | stand       | won 10 (dealer busts)",
                "vegas   | T 9 6 8       | surrender   | lost 5 (surrendered)",
                "casino  | T 9 6 8       | void        | push (called off)",
                "push-22 | 6 9 5 8 9     | double      | bet 10, free 10, won 20 (20 against 17)",
                "pontoon | A 9 K 8       | bet 1       | (pontoon), bet 10, won 20 (pontoon against 17)",
                "pontoon | 2 9 2 8 2 3 3 | hit,hit,hit | won 20 (5 cards)",
                "pontoon | T 2 9 2 2 3 3 | stand       | lost 10 (dealer has 5 cards)"
            })
    void aHandEndsWithABriefResult(String rules, String cards, String moves, String end) {
        assertThat(of(moved(dealt(rules, cards), moves.split(",")))
                        .rows()
                        .get(1)
                        .text())
                .endsWith(end);
    }

    @Test
    void thereIsNoRowBeforeADealAndNoTotalOfHiddenCards() {
        assertThat(of(stacked("casino", "").join("Ada")).rows()).isEmpty();
        assertThat(of(dealt("pontoon", "T 9 6 8")).rows().get(0).text()).isEqualTo("Dealer: ?? ??");
    }

    @Test
    void aBoardHasTheNarratorsLanguageCardsAndQuoting() {
        Narrator narrator = Narrator.of(Messages.of(Locale.GERMAN))
                .withCards(Card::toString)
                .withQuoting(text -> text.replace("@", "(at)"));

        assertThat(narrator.board(dealt("casino", "TS 9S 2S 8S", "@all")
                        .play(Action.STAND)
                        .view()))
                .hasToString("""
                Geber: 9S 8S (17)
                (at)all: TS 2S (12), Einsatz 10, 10 verloren (12 gegen 17)""");
    }
}
