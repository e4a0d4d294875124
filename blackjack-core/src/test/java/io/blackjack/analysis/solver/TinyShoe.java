package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Decision;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The last few cards of a shoe, when all the others have been seen.
 *
 * @param cards the cards that are dealt face up, in the order of the deal, and then the unseen cards, which make no
 *     difference at an infinite deck
 */
public record TinyShoe(Rules rules, List<Card> cards) {

    public static TinyShoe of(Rules rules, String cards) {
        return new TinyShoe(rules, Cards.parse(cards));
    }

    /** Returns the decision on the two cards that the player is dealt. */
    public Decision firstDecision() {
        return decisionOn(firstHand());
    }

    /** Returns the decision on any hand made of this shoe's cards, as if it were the seat's only hand. */
    Decision decisionOn(List<Card> hand) {
        List<Card> seen = new ArrayList<>(rules.shoe().toList());
        cards.forEach(seen::remove);
        return Decision.of(rules, hand, upCards()).withSeen(seen);
    }

    int cardsShown() {
        return 2 + rules.upCards();
    }

    List<Card> firstHand() {
        return List.of(cards.get(0), cards.get(rules.upCards() == 0 ? 1 : 2));
    }

    private List<Card> upCards() {
        return IntStream.range(0, rules.upCards())
                .mapToObj(up -> cards.get(2 * up + 1))
                .toList();
    }
}
