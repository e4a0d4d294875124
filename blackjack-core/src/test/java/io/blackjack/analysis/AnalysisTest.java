package io.blackjack.analysis;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.SHOE_TOO_SHORT;
import static io.blackjack.BlackjackException.Code.UNSUPPORTED_SCORING;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.BO;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.played;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.blackjack.BlackjackException;
import io.blackjack.RandomRules;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import io.blackjack.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalysisTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "casino | 8 T 8  8 8 8 3 3 A A T T T T T T T T T",
                "hands=3,das=no,dealer=h17 | 9 6 9  9 9 9 2 A A T T T T T T T T",
                "hole=none,surrender=early | 8 A 8  8 8 3 3 9 9 9 T T T T T T T T",
                "european,surrender=es10 | 5 T 5  5 A A 6 6 9 9 T T T T T T",
                "resplit-aces=yes | A A A  A A A 9 9 9 6 T T T T T T",
                "resplit-aces=yes,hit-split-aces=yes,hands=3 | A 9 A  A A 5 8 8 8 T T T T T T T",
                "hit-split-aces=yes,hole=none,charlie=5 | A T A  A 2 2 9 9 9 T T T T T T",
                "charlie=5,surrender=late | 2 T 3  A A 2 2 3 4 7 9 T T T T T",
                "charlie=6,hole=none,dealer=h17 | 2 A A  A 2 2 3 3 6 6 T T T T T",
                "simple,bets=1-10 | 4 A 3  A 2 5 5 9 9 T T T",
                "simple,bets=1-10,hole=none,double=any,das=yes,hands=4 | 7 8 7  7 7 7 4 4 T T T T T T T T T T",
                "blackjack=none,insurance=no | T A T  A A 6 6 9 9 9 T T T T T T",
                "hole=none,obo=yes,surrender=early,rescue=yes | 8 A 8  8 8 3 3 9 9 9 T T T T T T T T",
                "hole=none,obo=yes,blackjack-ties=player,ties=dealer | 6 T 5  A A A 4 9 9 T T T T T",
                "double-after-hit=yes,rescue=yes,ties=player,win=6:5 | 2 9 3  A 2 4 6 6 9 T T T T T T",
                "double-after-hit=yes,das=no,hands=2,double=8-11 | 4 6 4  2 3 3 9 9 T T T T T T T T T",
                "dealer-stands=19,dealer=h17,21-wins=yes,long-21=3:1/2:1/3:2 | 2 7 A  A 2 3 3 4 9 9 T T T T T",
                "spanish-21,hands=2 | A 6 A  A 4 5 9 K K K K K K K K K",
                "spanish-21,777=9:1/5:1/1:1 | 7S 9 7H  7S 7S 7D K K K K K K K K K K",
                "spanish-21,hands=2 | 7S 9 7H  7S 6S 8S K K K K K K K",
                "678=9:1/3:1/1:2,dealer-stands=15 | 6H 5 7H  8H 8S 8S 8D 2 T T T T"
            })
    void everyValueIsTheMeanOfEveryOrderPlayedAtATable(String rules, String shoe) {
        List<Card> cards = Cards.parse(shoe);
        EveryOrder orders = new EveryOrder(Rules.parse(rules).with("decks=4"), cards);
        Advice advice = Analysis.advise(orders.decision(List.of(cards.get(0), cards.get(2))));
        advice.evs()
                .forEach((action, ev) -> assertThat(ev).as("%s", action).isCloseTo(orders.mean(action), within(1e-12)));
    }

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
        Advice once = Analysis.advise(decision("hands=2", "8 8", "6").withSeen(Cards.parse("8 8")));
        assertThat(live.evs()).isEqualTo(once.evs());
    }

    @Test
    void insuranceIsWorthTakingWhenMoreThanAThirdOfTheUnseenAreTens() {
        Advice offTheTop = Analysis.advise(dealt("single-deck", "5 A 4 K").view());
        assertThat(offTheTop.ev(Action.INSURE)).isCloseTo(16.0 / 49 - 0.5 * 33 / 49, within(1e-15));
        assertThat(offTheTop.best()).isEqualTo(Action.DECLINE);

        Decision offer = Decision.ofInsurance(Rules.parse("single-deck"), Cards.parse("5 4"), Card.parse("A"));
        Advice rich = Analysis.advise(offer.withSeen(Cards.parse("2 3")));
        assertThat(rich.best()).isEqualTo(Action.INSURE);
        assertThat(rich.basic()).isEqualTo(Action.DECLINE);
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
        assertThat(advice.toJson()).matches("\\{\"best\":\"hit\",\"basic\":\"hit\",\"ev\":\\{\"hit\":-0\\.53\\d+,.*}}");
        assertThat(advice.cost(Action.HIT)).isZero();
        assertThat(advice.cost(Action.STAND)).isCloseTo(0.0063, within(0.0001));
        assertRefused(ILLEGAL_ACTION, () -> advice.cost(Action.SPLIT)).contains("hit, stand or double");

        Advice threeCards = Analysis.advise(decision("casino", "4 5 7", "T"));
        assertThat(threeCards.basic()).isEqualTo(Action.HIT);
        assertThat(threeCards.best()).isEqualTo(Action.STAND);
        assertThat(threeCards.cost(Action.STAND)).isZero();
    }

    @Test
    void otherScoringIsRefused() {
        assertRefused(UNSUPPORTED_SCORING, () -> Analysis.expectedValue(Rules.parse("scoring=aces-low")))
                .contains("scoring=standard");
    }

    @Test
    void aShoeThatContradictsThePeekOrRunsOutIsRefused() {
        assertRefused(INVALID, () -> Analysis.advise(tiny("T A 6 K Q"))).contains("peek");
        assertRefused(SHOE_TOO_SHORT, () -> Analysis.advise(tiny("T 5 6"))).contains("run out");
        assertRefused(SHOE_TOO_SHORT, () -> Analysis.advise(tiny("T 5 6 2 3"))).contains("run out");
    }

    @Test
    void anyShortShoeGetsFiniteValuesOrARefusal() {
        Random random = new Random(21);
        List<Rules> tables = IntStream.range(0, 6)
                .mapToObj(i -> RandomRules.standard(random))
                .toList();
        int answered = 0;
        for (int sample = 0; sample < 1500; sample++) {
            List<Card> shoe = Cards.shuffled(tables.get(sample % 6).shoe().toList(), Seed.of(sample))
                    .subList(0, 3 + random.nextInt(14));
            try {
                Decision decision =
                        new EveryOrder(tables.get(sample % 6), shoe).decision(List.of(shoe.get(0), shoe.get(2)));
                assertThat(Analysis.advise(decision).evs().values()).allMatch(ev -> Math.abs(ev) <= 24);
                answered++;
            } catch (BlackjackException refusal) {
                assertThat(refusal.code()).isIn(SHOE_TOO_SHORT, INVALID);
            }
        }
        assertThat(answered).isBetween(500, 1400);
    }

    @Test
    void anyRulesGetAFiniteEdgeAndAChartThatIsNoBetter() {
        Random random = new Random(11);
        for (int sample = 0; sample < 8; sample++) {
            Rules rules = RandomRules.standard(random);
            Chart chart = Analysis.basicStrategy(rules);
            double byChart = Analysis.expectedValue(rules, rules.shoe(), chart);
            // A split hand's best play is that of its cards unsplit, which a chart can beat by a hair.
            assertThat(Analysis.expectedValue(rules) - byChart)
                    .as("%s", rules)
                    .isFinite()
                    .isGreaterThan(-1e-4);
            assertThat(Chart.parse(chart.toCsv())).isEqualTo(chart);
        }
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

    @Test
    void theCacheIsBoundedAndSharedBetweenThreads() {
        Studies studies = new Studies();
        List<Study> first = IntStream.range(0, 8)
                .parallel()
                .mapToObj(i -> studies.of(Rules.simple()))
                .toList();
        assertThat(first).containsOnly(studies.of(Rules.parse("simple,bets=1-5,penetration=50")));
        for (int other = 1; other <= Studies.KEPT; other++) {
            studies.of(Rules.parse("simple,blackjack=" + other + ":1"));
        }
        assertThat(studies.of(Rules.simple())).isNotSameAs(first.get(0));
    }

    private static Decision tiny(String shoe) {
        List<Card> cards = new ArrayList<>(Cards.parse(shoe));
        return new EveryOrder(Rules.casino(), cards).decision(List.of(cards.get(0), cards.get(2)));
    }

    private static Decision decision(String rules, String hand, String upCard) {
        return Decision.of(Rules.parse(rules), Cards.parse(hand), Card.parse(upCard));
    }
}
