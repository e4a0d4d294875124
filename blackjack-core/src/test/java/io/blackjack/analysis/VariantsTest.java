package io.blackjack.analysis;

import static io.blackjack.BlackjackException.Code.SHOE_TOO_SHORT;
import static io.blackjack.BlackjackException.Code.UNSUPPORTED_RULE;
import static io.blackjack.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Charts;
import io.blackjack.strategy.Decision;
import io.blackjack.strategy.Indices;
import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Checks what the analysis says of several spots, a dealer's 22, free stakes and an infinite deck. */
class VariantsTest {
    private static final Rules PUSH_22 = Rules.parse("push-22");
    private static final Rules TEXTBOOK = Rules.parse("textbook");
    private static final Rules INFINITE = Rules.parse("decks=infinite");
    private static final Offset<Double> EXACTLY = within(1e-12);

    @Test
    void spotsChangeNoValue() {
        assertThat(Analysis.expectedValue(Rules.parse("spots=3"))).isEqualTo(Analysis.expectedValue(Rules.casino()));
    }

    @Test
    void aDealers22IsATotalAndNoBustWhereItPushes() {
        Card two = Card.parse("2");
        DealerOdds pushing = UpCards.dealerOdds(Rules.parse("hands=1,dealer-22=push"), two);
        DealerOdds busting = UpCards.dealerOdds(Rules.casino(), two);
        assertThat(pushing.totals().headMap(22)).isEqualTo(busting.totals());
        assertThat(pushing.totals().get(22) + pushing.bust()).isCloseTo(busting.bust(), EXACTLY);
    }

    @Test
    void aFreeHandHasNothingToLoseAndIsPlayedMoreBoldly() {
        Decision paid = decision(PUSH_22, "8 9", "9").afterSplit(2);
        Advice free = Analysis.advise(paid.asFreeHand());
        assertThat(Analysis.advise(paid).best()).isEqualTo(Action.STAND);
        assertThat(free.best()).isEqualTo(free.basic()).isEqualTo(Action.HIT);
        assertThat(free.ev(Action.STAND)).isCloseTo(Analysis.dealerOdds(paid).bust(), EXACTLY);
    }

    @Test
    void aChartWithoutFreeRowsDepartsWhereThoseDifferFromThePaidRows() {
        Chart basic = Analysis.basicStrategy(PUSH_22);
        Chart paidRowsOnly = Charts.of(basic::cell);
        List<Departure> departures = Analysis.departures(PUSH_22, paidRowsOnly);
        assertThat(departures).allSatisfy(cell -> {
            String paidCell = basic.cell(cell.row().substring("free ".length()), cell.column());
            assertThat(basic.cell(cell.row(), cell.column())).isNotEqualTo(paidCell);
        });
        double loss = Analysis.expectedValue(PUSH_22, PUSH_22.shoe(), basic)
                - Analysis.expectedValue(PUSH_22, PUSH_22.shoe(), paidRowsOnly);
        assertThat(loss)
                .isPositive()
                .isCloseTo(departures.stream().mapToDouble(Departure::cost).sum(), within(1e-6));
    }

    @Tag("statistics")
    @Test
    void indicesChangeFreeRowsToo() {
        Indices indices = Count.hiLo().indices(PUSH_22);
        Chart atHighCount = indices.chartAt(Analysis.basicStrategy(PUSH_22), 3);
        assertThat(Analysis.basicStrategy(PUSH_22).cell("free hard 16", "10")).isEqualTo("H");
        assertThat(atHighCount.cell("free hard 16", "10")).isEqualTo("S");
        assertThat(Indices.parse(indices.toCsv()).toCsv()).isEqualTo(indices.toCsv());
    }

    @Test
    void seenCardsChangeNothingAtAnInfiniteDeck() {
        Decision sixteen = decision(INFINITE, "T 6", "T");
        Advice advice = Analysis.advise(sixteen);
        assertThat(Analysis.advise(sixteen.withSeen(Cards.parse("5S ".repeat(40)))))
                .isEqualTo(advice);
        assertThat(UpCards.dealerOdds(INFINITE, Card.parse("A")).blackjack()).isCloseTo(4.0 / 13, EXACTLY);
    }

    @Test
    void aHandAtAnInfiniteDeckMayHoldAnyNumberOfOneCard() {
        Advice twentyAces = Analysis.advise(decision(INFINITE, "AS ".repeat(20), "A"));
        assertThat(twentyAces.evs())
                .isEqualTo(Analysis.advise(decision(INFINITE, "T 6 4", "A")).evs());
    }

    @Test
    void aPileGivesOnlyProportionsAtAnInfiniteDeck() {
        Pile oneSuit = Pile.of(Cards.parse("A 2 3 4 5 6 7 8 9 T J Q K"));
        assertThat(Analysis.expectedValue(TEXTBOOK, oneSuit)).isCloseTo(Analysis.expectedValue(TEXTBOOK), EXACTLY);
        // Both sides draw sevens. The dealer always makes 21, and so does the player who hits.
        assertThat(Analysis.expectedValue(TEXTBOOK, Pile.of(Cards.parse("7")))).isZero();
        assertRefused(SHOE_TOO_SHORT, () -> Analysis.expectedValue(TEXTBOOK, Pile.of(List.of())));
    }

    @Test
    void aSideBetAtAnInfiniteDeckIsDealtWithReplacement() {
        Rules rules = INFINITE.with("perfect-pairs=25/12/6");
        // Of 52 second cards, one is the same card, one has its rank and colour, two its rank alone, and 48 lose.
        assertThat(Analysis.sideBets(rules, rules.shoe()).get("perfect-pairs"))
                .isCloseTo((25 + 12 + 2 * 6 - 48) / 52.0, EXACTLY);
        assertThat(Analysis.sideBets(rules, Pile.of(Cards.parse("7S")))).containsEntry("perfect-pairs", 25.0);
    }

    @Test
    void thereIsNothingToCountAtAnInfiniteDeck() {
        assertRefused(UNSUPPORTED_RULE, () -> Count.hiLo().indices(TEXTBOOK)).contains("nothing to count");
        assertRefused(UNSUPPORTED_RULE, () -> Analysis.effectsOfRemoval(TEXTBOOK))
                .contains("nothing to count");
    }

    @Test
    void anEffectOfRemovalIsTheValueOfTheShoeWithoutThatCard() {
        Rules rules = Rules.parse("decks=1,hands=2,without=23456");
        List<Double> effects = Analysis.effectsOfRemoval(rules);
        List<Card> kinds = Cards.parse("A 2 3 4 5 6 7 8 9 T");
        for (int kind = 0; kind < kinds.size(); kind++) {
            Card card = kinds.get(kind);
            Pile rest =
                    rules.shoe().count(card) == 0 ? rules.shoe() : rules.shoe().minus(card);
            assertThat(effects.get(kind))
                    .as("%s", card)
                    .isCloseTo(Analysis.expectedValue(rules, rest) - Analysis.expectedValue(rules), EXACTLY);
        }
    }

    @Test
    void aStrategyIsValuedExactlyOnceItIsAChart() {
        Chart best = Chart.from(TEXTBOOK, decision -> Analysis.advise(decision).best());
        assertThat(Analysis.expectedValue(TEXTBOOK, TEXTBOOK.shoe(), best)).isCloseTo(-0.043113105413, within(1e-9));
    }

    private static Decision decision(Rules rules, String hand, String upCard) {
        return Decision.of(rules, Cards.parse(hand), Card.parse(upCard));
    }
}
