package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Decision;
import java.util.ArrayList;
import java.util.List;

/**
 * The last few cards of a shoe, when all the others have been seen.
 *
 * @param cards the player's first card, the up card, the player's second card, and then the unseen cards, which
 *     make no difference at an infinite deck
 */
public record TinyShoe(Rules rules, List<Card> cards) {
    static final int CARDS_SHOWN = 3;

    public static TinyShoe of(Rules rules, String cards) {
        return new TinyShoe(rules, Cards.parse(cards));
    }

    /** Returns the decision on the two cards that the player is dealt. */
    public Decision firstDecision() {
        return decisionOn(List.of(cards.get(0), cards.get(2)));
    }

    /** Returns the decision on any hand made of this shoe's cards, as if it were the seat's only hand. */
    Decision decisionOn(List<Card> hand) {
        List<Card> seen = new ArrayList<>(rules.shoe().toList());
        cards.forEach(seen::remove);
        return Decision.of(rules, hand, cards.get(1)).withSeen(seen);
    }
}
