package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Suit;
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

    private final CardKinds kinds;
    private final boolean[] matterByKind;
    private final boolean isInfinite;

    SuitAverager(Rules rules, CardKinds kinds) {
        this.kinds = kinds;
        matterByKind = new boolean[kinds.count()];
        isInfinite = rules.isInfinite();
        for (int kind = 0; kind < kinds.count(); kind++) {
            matterByKind[kind] = Bonus.dependsOnSuitOf(rules, kinds.card(kind).rank());
        }
    }

    boolean matterFor(int kind) {
        return matterByKind[kind];
    }

    /** Returns whether suits matter to a hand. A bonus by suit takes three cards, so the hand must have two. */
    boolean matterFor(List<Card> hand) {
        return hand.size() == 2
                && matterFor(kinds.of(hand.get(0).rank()))
                && matterFor(kinds.of(hand.get(1).rank()));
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
            return value.applyAsDouble(kinds.card(kind));
        }
        double sum = 0;
        int cardsOfKind = 0;
        // A rank that a bonus needs is a kind of its own.
        for (Suit suit : Suit.values()) {
            Card card = new Card(kinds.card(kind).rank(), suit);
            int copies = pile.count(card);
            if (copies > 0) {
                sum += copies * value.applyAsDouble(card);
                cardsOfKind += copies;
            }
        }
        return sum / cardsOfKind;
    }
}
