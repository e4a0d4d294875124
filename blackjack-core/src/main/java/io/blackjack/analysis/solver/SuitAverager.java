package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Rank;
import io.blackjack.engine.Bonus;
import io.blackjack.engine.CardKinds;
import io.blackjack.rules.Rules;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Averages a value over the suits that a card can have. Suits matter only for the kinds that can be part of a bonus by
 * suit, such as the sevens under {@code 777}. For any other kind, one card stands for all.
 */
final class SuitAverager {
    private static final int RANKS = Rank.values().length;

    private final boolean[] matterByKind = new boolean[CardKinds.COUNT];
    private final boolean isInfinite;

    SuitAverager(Rules rules) {
        isInfinite = rules.isInfinite();
        for (int kind = 0; kind < CardKinds.COUNT; kind++) {
            matterByKind[kind] =
                    Bonus.dependsOnSuitOf(rules, CardKinds.card(kind).rank());
        }
    }

    boolean matterFor(int kind) {
        return matterByKind[kind];
    }

    /** Returns whether suits matter to a hand. A bonus by suit takes three cards, so the hand must have two. */
    boolean matterFor(List<Card> hand) {
        return hand.size() == 2
                && matterFor(CardKinds.of(hand.get(0).rank()))
                && matterFor(CardKinds.of(hand.get(1).rank()));
    }

    /** Returns what is left of a pile once a card has been drawn from it. An infinite deck stays whole. */
    Pile afterDrawing(Pile pile, Card card) {
        return isInfinite ? pile : pile.minus(card);
    }

    /** Returns what a pile was before two cards were drawn from it. */
    Pile beforeDrawing(Pile pile, List<Card> twoCards) {
        return isInfinite ? pile : pile.plus(twoCards.get(0)).plus(twoCards.get(1));
    }

    /** Returns the mean of a value over the pile's cards of one kind. The pile must have such a card. */
    double mean(Pile pile, int kind, ToDoubleFunction<Card> value) {
        if (!matterFor(kind)) {
            return value.applyAsDouble(CardKinds.card(kind));
        }
        double sum = 0;
        int cardsOfKind = 0;
        // A deck is sorted by suit and then by rank, so this visits the same rank in each suit.
        for (int index = kind; index < Cards.deck().size(); index += RANKS) {
            Card card = Cards.deck().get(index);
            int copies = pile.count(card);
            if (copies > 0) {
                sum += copies * value.applyAsDouble(card);
                cardsOfKind += copies;
            }
        }
        return sum / cardsOfKind;
    }
}
