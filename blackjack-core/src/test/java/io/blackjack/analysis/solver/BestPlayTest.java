package io.blackjack.analysis.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Suit;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Counting;
import io.blackjack.engine.ValuedBet;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The source of the reference values is credited in reference/README.md. */
class BestPlayTest {
    private static final Offset<Double> EXACTLY = within(1e-12);

    /** The reference doubles on any number of cards. No {@code Decision} allows that, so this asks the solver. */
    @ParameterizedTest
    @CsvFileSource(resources = "/reference/depleted.csv", numLinesToSkip = 1)
    void handsInDepletedShoesHaveTheReferenceValues(
            String dealer, String counts, String cards, String up, double stand, double hit, double doubled) {
        Rules rules = Rules.parse("decks=2,dealer=" + dealer);
        Card upCard = Card.parse(up);
        ShoeComposition shoe = new ShoeComposition(
                rules, CardKinds.STANDARD, cardsByKind(counts).minus(upCard));
        HandValues values = new HandValues(
                rules, ValuedBet.PAID_IN_FULL, new DealerEndings(rules, CardKinds.STANDARD, List.of(upCard)), shoe);
        HandComposition hand = values.hands.of(Cards.parse(cards));
        BestPlay bestPlay = new BestPlay(values);
        double passesPeek = values.chanceOfPassingPeek(hand);
        assertThat(bestPlay.value(hand, Action.STAND) / passesPeek).isCloseTo(stand, EXACTLY);
        assertThat(bestPlay.value(hand, Action.HIT) / passesPeek).isCloseTo(hit, EXACTLY);
        assertThat(bestPlay.value(hand, Action.DOUBLE) / passesPeek).isCloseTo(doubled, EXACTLY);
    }

    /** Reads ten counts, from that of the aces to that of the tens. */
    private static Pile cardsByKind(String counts) {
        String[] countByKind = counts.split(" ");
        List<Card> cards = new ArrayList<>();
        for (int kind = 0; kind < Counting.TAGS; kind++) {
            for (int copy = 0; copy < Integer.parseInt(countByKind[kind]); copy++) {
                cards.add(new Card(CardKinds.STANDARD.card(kind).rank(), Suit.values()[copy % 4]));
            }
        }
        return Pile.of(cards);
    }
}
