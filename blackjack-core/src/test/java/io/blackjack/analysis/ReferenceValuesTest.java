package io.blackjack.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.blackjack.Reference;
import io.blackjack.cards.Card;
import io.blackjack.cards.CardCounts;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.engine.CardKinds;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Decision;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** The sources are credited in reference/README.md. */
class ReferenceValuesTest {
    private static final Offset<Double> EXACTLY = within(1e-12);

    @ParameterizedTest
    @CsvFileSource(resources = "/reference/edges.csv", numLinesToSkip = 1)
    void edges(String rules, double ev) {
        assertThat(Analysis.expectedValue(Rules.parse(rules))).isCloseTo(ev, EXACTLY);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/reference/dealer.csv", numLinesToSkip = 1)
    void dealer(ArgumentsAccessor row) {
        DealerOdds odds = Analysis.dealerOdds(Rules.parse(row.getString(0)), Card.parse(row.getString(1)));
        for (int total = 17; total <= 21; total++) {
            assertThat(odds.totals().get(total)).isCloseTo(row.getDouble(total - 15), EXACTLY);
        }
        assertThat(odds.blackjack()).isCloseTo(row.getDouble(7), EXACTLY);
        assertThat(odds.bust()).isCloseTo(row.getDouble(8), EXACTLY);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/reference/hands.csv", numLinesToSkip = 1)
    void hands(String rules, String hand, String up, double stand, double hit, double twice, Double two, Double four) {
        Advice advice = Analysis.advise(Decision.of(Rules.parse(rules), Cards.parse(hand), Card.parse(up)));
        assertThat(advice.ev(Action.STAND)).isCloseTo(stand, EXACTLY);
        assertThat(advice.ev(Action.HIT)).isCloseTo(hit, EXACTLY);
        assertThat(advice.ev(Action.DOUBLE)).isCloseTo(twice, EXACTLY);
        if (four != null) {
            Decision once = Decision.of(Rules.parse(rules + ",hands=2"), Cards.parse(hand), Card.parse(up));
            assertThat(Analysis.advise(once).ev(Action.SPLIT)).isCloseTo(two, EXACTLY);
            assertThat(advice.ev(Action.SPLIT)).isCloseTo(four, EXACTLY);
        }
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/reference/depleted.csv", numLinesToSkip = 1)
    void depleted(String dealer, String shoe, String hand, String up, double stand, double hit, double twice) {
        Rules rules = Rules.parse("decks=2,dealer=" + dealer);
        List<Card> left = new ArrayList<>();
        for (int kind = 0; kind < CardKinds.COUNT; kind++) {
            left.addAll(Collections.nCopies(Integer.parseInt(shoe.split(" ")[kind]), CardKinds.card(kind)));
        }
        // The reference doubles on any number of cards, which no decision allows; so this asks below the public face.
        Card upCard = Card.parse(up);
        Pool pool = new Pool(CardCounts.of(left).minus(List.of(upCard)));
        HandValues values = new HandValues(rules, new DealerHands(rules, upCard), pool);
        Holding holding = values.holdings.of(Cards.parse(hand));
        BestPlay best = new BestPlay(values);
        double known = values.chanceOfPlay(holding.drawn);
        assertThat(best.value(holding, Action.STAND) / known).isCloseTo(stand, EXACTLY);
        assertThat(best.value(holding, Action.HIT) / known).isCloseTo(hit, EXACTLY);
        assertThat(best.value(holding, Action.DOUBLE) / known).isCloseTo(twice, EXACTLY);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "casino | 0.403",
                "decks=8,dealer=h17,hole=none | 0.756",
                "decks=1,dealer=h17,hole=none | 0.121",
                "decks=8,dealer=h17,surrender=late,hit-split-aces=yes | 0.373"
            })
    void publishedEdges(String rules, double percent) {
        assertThat(-100 * Analysis.expectedValue(Rules.parse(rules))).isCloseTo(percent, within(0.002));
    }

    /** Where hands can be split, the two analysers' conventions may differ by so much. */
    @ParameterizedTest
    @CsvFileSource(resources = "/reference/house-edges.csv", numLinesToSkip = 1)
    void houseEdges(String rules, double ev) {
        assertThat(Analysis.expectedValue(Rules.parse(rules)))
                .isCloseTo(ev, within(rules.contains("hands=1") ? 1e-9 : 2e-5));
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/reference/side-bets.csv", numLinesToSkip = 1)
    void sideBets(String notation, String bet, String seen, double ev) {
        Rules rules = Rules.parse(notation);
        Pile left = Analysis.cardsLeft(rules, Cards.parse(seen == null ? "" : seen));
        assertThat(Analysis.sideBets(rules, left).get(bet)).isCloseTo(ev, within(1e-9));
    }

    @Test
    void spanish21HasItsPublishedEdgeAndAChartThatComesClose() {
        Rules rules = Rules.parse("spanish-21");
        double best = Analysis.expectedValue(rules);
        assertThat(-100 * best).isCloseTo(0.777, within(0.001));
        assertThat(100 * (best - Analysis.expectedValue(rules, rules.shoe(), Analysis.basicStrategy(rules))))
                .isBetween(0.0, 0.06);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "casino | 0.406",
                "dealer=h17 | 0.618",
                "decks=2 | 0.193",
                "decks=8,dealer=h17,hole=none | 0.758",
                "european | 0.665"
            })
    void publishedEdgesOfBasicStrategy(String notation, double percent) {
        Rules rules = Rules.parse(notation);
        assertThat(-100 * Analysis.expectedValue(rules, rules.shoe(), Analysis.basicStrategy(rules)))
                .isCloseTo(percent, within(0.002));
    }

    @ParameterizedTest
    @CsvSource({"s17", "h17"})
    void charts(String dealer) {
        assertThat(Analysis.basicStrategy(Rules.parse("surrender=late,dealer=" + dealer))
                        .toCsv())
                .isEqualTo(Reference.text("reference/chart-" + dealer + ".csv"));
    }
}
