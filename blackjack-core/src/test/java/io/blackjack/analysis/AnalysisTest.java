package io.blackjack.analysis;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.SHOE_TOO_SHORT;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.BO;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.played;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.blackjack.RandomRules;
import io.blackjack.analysis.solver.TinyShoe;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import io.blackjack.table.Table;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class AnalysisTest {
    @Test
    void aLiveViewCountsEveryCardOnTheTableButNotTheHoleCard() {
        Table table = played(dealt("single-deck", "5 T 9 4 6 K 7", ADA, BO), "hit stand");
        Advice typed = Analysis.advise(decision("single-deck", "T 6", "9").withSeen(Cards.parse("5 4 7")));
        assertThat(Analysis.advise(table.view()))
                .isEqualTo(typed)
                .isEqualTo(Analysis.advise(played(dealt("single-deck", "5 T 9 4 6 2 7", ADA, BO), "hit stand")
                        .view()));
    }

    @Test
    void aResplitIsValuedForTheHandsThatAreLeft() {
        Advice live = Analysis.advise(
                played(dealt("casino", "8 6 8 T 8 8"), "split split").view());
        Advice oneSplitLeft = Analysis.advise(decision("hands=2", "8 8", "6").withSeen(Cards.parse("8 8")));
        assertThat(live.evs()).isEqualTo(oneSplitLeft.evs());
    }

    @Test
    void insuranceIsWorthTakingWhenMoreThanAThirdOfTheUnseenAreTens() {
        Advice offTheTop = Analysis.advise(dealt("single-deck", "5 A 4 K").view());
        assertThat(offTheTop.ev(Action.INSURE)).isCloseTo(16.0 / 49 - 0.5 * 33 / 49, within(1e-15));
        assertThat(offTheTop.best()).isEqualTo(Action.DECLINE);

        Decision offer = Decision.ofInsurance(Rules.parse("single-deck"), Cards.parse("5 4"), Card.parse("A"));
        Advice richInTens = Analysis.advise(offer.withSeen(Cards.parse("2 3")));
        assertThat(richInTens.best()).isEqualTo(Action.INSURE);
        assertThat(richInTens.basic()).isEqualTo(Action.DECLINE);
        assertThat(Analysis.dealerOdds(offer).blackjack()).isCloseTo(16.0 / 49, within(1e-15));
    }

    @Test
    void theDealersOddsRespectThePeek() {
        DealerOdds peeked = Analysis.dealerOdds(decision("simple,blackjack=3:2", "2 3", "K"));
        assertThat(peeked.blackjack()).isZero();
        assertThat(peeked.totals().get(20)).isCloseTo(15.0 / 45, within(1e-15));
        assertThat(peeked.totals().keySet()).containsExactly(12, 13, 14, 15, 16, 17, 18, 19, 20);
        assertThat(Analysis.dealerOdds(decision("european", "2 3", "K")).blackjack())
                .isEqualTo(24.0 / 309);
    }

    @Test
    void adviceGradesAgainstBasicStrategy() {
        Advice advice = Analysis.advise(decision("casino", "T 6", "T"));
        assertThat(advice.toJson())
                .matches("\\{\"best\":\"hit\",\"basic\":\"hit\",\"ev\":\\{\"hit\":-0\\.53\\d+,.*}"
                        + ",\"unaffordable\":null}");
        assertThat(advice.cost(Action.HIT)).isZero();
        assertThat(advice.cost(Action.STAND)).isCloseTo(0.0063, within(0.0001));
        assertRefused(ILLEGAL_ACTION, () -> advice.cost(Action.SPLIT)).contains("hit, stand or double");

        Advice threeCards = Analysis.advise(decision("casino", "4 5 7", "T"));
        assertThat(threeCards.basic()).isEqualTo(Action.HIT);
        assertThat(threeCards.best()).isEqualTo(Action.STAND);
        assertThat(threeCards.cost(Action.STAND)).isZero();
    }

    @Test
    void theManualsWorkedExampleComesOut() {
        Decision sixteen = TinyShoe.of(Rules.casino(), "T T 6  4 5 T T T").firstDecision();
        assertThat(Analysis.dealerOdds(sixteen).bust()).isCloseTo(0.3, within(1e-12));
        assertThat(Analysis.advise(sixteen).ev(Action.STAND)).isCloseTo(-0.4, within(1e-12));
        assertThat(Analysis.advise(sixteen).ev(Action.HIT)).isCloseTo(-0.35, within(1e-12));
    }

    @Test
    void aShoeThatContradictsThePeekOrRunsOutIsRefused() {
        assertRefused(INVALID, () -> adviseInTinyShoe("T A 6 K Q")).contains("peek");
        assertRefused(SHOE_TOO_SHORT, () -> adviseInTinyShoe("T 5 6")).contains("run out");
        assertRefused(SHOE_TOO_SHORT, () -> adviseInTinyShoe("T 5 6 2 3")).contains("run out");
    }

    @Test
    void aFewRandomRulesGetAFiniteEdgeAndAChartThatIsNoBetter() {
        randomRules(2).forEach(AnalysisTest::assertEdgeIsFiniteAndChartIsNoBetter);
    }

    @Tag("statistics")
    @Test
    void manyRandomRulesGetAFiniteEdgeAndAChartThatIsNoBetter() {
        randomRules(8).forEach(AnalysisTest::assertEdgeIsFiniteAndChartIsNoBetter);
    }

    @Test
    void theNextRoundIsValuedFromTheCardsLeft() {
        Rules rules = Rules.parse("decks=2,hands=2");
        assertThat(Analysis.expectedValue(rules, Analysis.cardsLeft(rules, Cards.deck())))
                .isEqualTo(Analysis.expectedValue(rules.with("decks=1")));
        assertThat(Analysis.expectedValue(rules, Analysis.cardsLeft(rules, Cards.parse("5 5 5 5 5 5 5 5"))))
                .isEqualTo(Analysis.expectedValue(rules.with("without=5")));
        assertRefused(SHOE_TOO_SHORT, () -> Analysis.expectedValue(rules, Pile.of(Cards.parse("2 3 4 5 6"))))
                .contains("run out");
    }

    private static Stream<Rules> randomRules(int count) {
        Random random = new Random(11);
        return Stream.generate(() -> RandomRules.standard(random)).limit(count);
    }

    private static void assertEdgeIsFiniteAndChartIsNoBetter(Rules rules) {
        Chart chart = Analysis.basicStrategy(rules);
        double byChart = Analysis.expectedValue(rules, rules.shoe(), chart);
        // A split hand's best play is that of its cards unsplit, which a chart can beat by a hair.
        assertThat(Analysis.expectedValue(rules) - byChart)
                .as("%s", rules)
                .isFinite()
                .isGreaterThan(-1e-4);
        assertThat(Chart.parse(chart.toCsv(), rules)).isEqualTo(chart);
    }

    private static Advice adviseInTinyShoe(String cards) {
        return Analysis.advise(TinyShoe.of(Rules.casino(), cards).firstDecision());
    }

    private static Decision decision(String rules, String hand, String upCard) {
        return Decision.of(Rules.parse(rules), Cards.parse(hand), Card.parse(upCard));
    }
}
