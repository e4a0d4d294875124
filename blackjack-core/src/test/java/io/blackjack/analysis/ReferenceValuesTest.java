package io.blackjack.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.blackjack.Reference;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Decision;
import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compares the analysis with values from elsewhere, whose sources are credited in reference/README.md.
 *
 * <p>Each new set of rules costs a whole analysis. So the tests tagged "statistics" go through every row of the larger
 * tables, and the others take a few rows each, mostly for rules that other tests have already put in the cache.
 */
class ReferenceValuesTest {
    private static final Offset<Double> EXACTLY = within(1e-12);

    /** The published edges are percentages, rounded to three decimals. */
    private static final Offset<Double> AS_PUBLISHED = within(0.002);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "decks=6,dealer=s17,das=yes,double=any,surrender=none,hands=4,resplit-aces=no,blackjack=3:2",
                "decks=6,dealer=s17,das=yes,double=any,surrender=none,hands=2,resplit-aces=no,blackjack=3:2",
                "decks=6,dealer=s17,das=yes,double=any,surrender=late,hands=4,resplit-aces=no,blackjack=3:2",
                "decks=1,dealer=h17,das=yes,double=any,surrender=none,hands=4,resplit-aces=no,blackjack=3:2",
                "decks=1,dealer=s17,das=yes,double=any,surrender=none,hands=4,resplit-aces=no,blackjack=6:5",
                "decks=2,dealer=h17,das=no,double=10-11,surrender=late,hands=4,resplit-aces=yes,blackjack=3:2"
            })
    void aFewEdgesMatch(String rules) {
        assertEdge(rules, referenceEdge("edges.csv", rules));
    }

    @Tag("statistics")
    @ParameterizedTest
    @CsvFileSource(resources = "/reference/edges.csv", numLinesToSkip = 1)
    void everyEdgeMatches(String rules, double ev) {
        assertEdge(rules, ev);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "casino,decks=2,hands=1,dealer=h17,dealer-stands=18",
                "casino,decks=1,hands=1,ties=player",
                "casino,decks=6,hands=2,hole=none,obo=yes,surrender=early",
                "spanish-21,hands=1"
            })
    void aFewEdgesUnderHouseRulesMatch(String rules) {
        assertEdgeUnderHouseRules(rules, referenceEdge("house-edges.csv", rules));
    }

    @Tag("statistics")
    @ParameterizedTest
    @CsvFileSource(resources = "/reference/house-edges.csv", numLinesToSkip = 1)
    void everyEdgeUnderHouseRulesMatches(String rules, double ev) {
        assertEdgeUnderHouseRules(rules, ev);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/reference/variant-edges.csv", numLinesToSkip = 1)
    void everyEdgeOfAVariantMatches(String notation, double ev) {
        Rules rules = Rules.parse(notation);
        boolean splitsFiniteShoe = !rules.isInfinite() && rules.maxHands() > 1;
        assertThat(Analysis.expectedValue(rules)).isCloseTo(ev, within(splitsFiniteShoe ? 2e-5 : 1e-9));
    }

    @Test
    void theChartForPush22ComesCloseToBestPlay() {
        assertThat(percentByBasicStrategy("push-22") - percentByBestPlay("push-22"))
                .isBetween(0.0, 0.03);
    }

    @ParameterizedTest
    @ValueSource(strings = {"decks=1,dealer=h17", "decks=6,dealer=s17"})
    void theDealersOddsMatchUnderAFewRules(String rules) {
        assertDealerOdds(rules);
    }

    @Tag("statistics")
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 6, 8})
    void theDealersOddsMatchForEveryShoe(int decks) {
        assertDealerOdds("decks=" + decks + ",dealer=s17");
        assertDealerOdds("decks=" + decks + ",dealer=h17");
    }

    /** A row holds the hand, the up card, and the values of stand, hit, double, one split, and splits to four hands. */
    @ParameterizedTest
    @ValueSource(strings = {"decks=1,dealer=h17", "decks=6,dealer=s17"})
    void everyActionOnTwoCardsMatches(String notation) {
        Rules rules = Rules.parse(notation);
        Rules noResplit = rules.with("hands=2");
        assertThat(referenceRows("hands.csv", notation)).hasSize(540).allSatisfy(row -> {
            List<Card> hand = Cards.parse(row[0]);
            Card upCard = Card.parse(row[1]);
            Advice advice = Analysis.advise(Decision.of(rules, hand, upCard));
            assertMatches(advice.ev(Action.STAND), row[2]);
            assertMatches(advice.ev(Action.HIT), row[3]);
            assertMatches(advice.ev(Action.DOUBLE), row[4]);
            boolean isPair = row.length > 5;
            if (isPair) {
                assertMatches(
                        Analysis.advise(Decision.of(noResplit, hand, upCard)).ev(Action.SPLIT), row[5]);
                assertMatches(advice.ev(Action.SPLIT), row[6]);
            }
        });
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/reference/side-bets.csv", numLinesToSkip = 1)
    void everySideBetMatches(String notation, String bet, String seen, double ev) {
        Rules rules = Rules.parse(notation);
        Pile left = Analysis.cardsLeft(rules, Cards.parse(seen == null ? "" : seen));
        assertThat(Analysis.sideBets(rules, left).get(bet)).isCloseTo(ev, within(1e-9));
    }

    @Test
    void casinoHasItsPublishedEdges() {
        assertThat(percentByBestPlay("casino")).isCloseTo(0.403, AS_PUBLISHED);
        assertThat(percentByBasicStrategy("casino")).isCloseTo(0.406, AS_PUBLISHED);
    }

    @Test
    void europeanHasItsPublishedEdgeByBasicStrategy() {
        assertThat(percentByBasicStrategy("european")).isCloseTo(0.665, AS_PUBLISHED);
    }

    @Tag("statistics")
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "decks=8,dealer=h17,hole=none | 0.756",
                "decks=1,dealer=h17,hole=none | 0.121",
                "decks=8,dealer=h17,surrender=late,hit-split-aces=yes | 0.373"
            })
    void otherRulesHaveTheirPublishedEdgesByBestPlay(String rules, double percent) {
        assertThat(percentByBestPlay(rules)).isCloseTo(percent, AS_PUBLISHED);
    }

    @Tag("statistics")
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"dealer=h17 | 0.618", "decks=2 | 0.193", "decks=8,dealer=h17,hole=none | 0.758"})
    void otherRulesHaveTheirPublishedEdgesByBasicStrategy(String rules, double percent) {
        assertThat(percentByBasicStrategy(rules)).isCloseTo(percent, AS_PUBLISHED);
    }

    @Test
    void spanish21HasItsPublishedEdgeAndAChartThatComesClose() {
        double byBestPlay = percentByBestPlay("spanish-21");
        assertThat(byBestPlay).isCloseTo(0.777, within(0.001));
        assertThat(percentByBasicStrategy("spanish-21") - byBestPlay).isBetween(0.0, 0.06);
    }

    @ParameterizedTest
    @ValueSource(strings = {"s17", "h17"})
    void theChartMatchesInEveryCell(String dealer) {
        assertThat(Analysis.basicStrategy(Rules.parse("surrender=late,dealer=" + dealer))
                        .toCsv())
                .isEqualTo(Reference.text("reference/chart-" + dealer + ".csv"));
    }

    private static void assertEdge(String rules, double ev) {
        assertThat(Analysis.expectedValue(Rules.parse(rules))).isCloseTo(ev, EXACTLY);
    }

    /** Where hands can be split, the two analysers' conventions differ a little. */
    private static void assertEdgeUnderHouseRules(String rules, double ev) {
        assertThat(Analysis.expectedValue(Rules.parse(rules)))
                .isCloseTo(ev, within(rules.contains("hands=1") ? 1e-9 : 2e-5));
    }

    /** A row holds the up card, and then the chances of 17 to 21, of a blackjack and of a bust. */
    private static void assertDealerOdds(String rules) {
        assertThat(referenceRows("dealer.csv", rules)).hasSize(10).allSatisfy(row -> {
            DealerOdds odds = UpCards.dealerOdds(Rules.parse(rules), Card.parse(row[0]));
            for (int total = 17; total <= 21; total++) {
                assertMatches(odds.totals().get(total), row[1 + total - 17]);
            }
            assertMatches(odds.blackjack(), row[6]);
            assertMatches(odds.bust(), row[7]);
        });
    }

    private static void assertMatches(double value, String reference) {
        assertThat(value).isCloseTo(Double.parseDouble(reference), EXACTLY);
    }

    private static double percentByBestPlay(String rules) {
        return -100 * Analysis.expectedValue(Rules.parse(rules));
    }

    private static double percentByBasicStrategy(String notation) {
        Rules rules = Rules.parse(notation);
        return -100 * Analysis.expectedValue(rules, rules.shoe(), Analysis.basicStrategy(rules));
    }

    private static double referenceEdge(String file, String rules) {
        return Double.parseDouble(referenceRows(file, rules).get(0)[0]);
    }

    /** Returns the other fields of each row whose first field is these rules. */
    private static List<String[]> referenceRows(String file, String rules) {
        String firstField = '"' + rules + "\",";
        return Reference.text("reference/" + file)
                .lines()
                .filter(line -> line.startsWith(firstField))
                .map(line -> line.substring(firstField.length()).split(","))
                .toList();
    }
}
