package io.blackjack.simulation.compiled;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.engine.Bonus;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Hand;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/**
 * Numbers the classes of cards that a table's rules tell apart. Throughout this package, a card that is an {@code int}
 * is such a number.
 *
 * <p>The first classes are the {@link CardKinds}. Where a bonus looks at the suits of a rank,
 * each further suit of that rank is a class of its own.
 */
final class CardClasses {
    final CardKinds kinds;
    private final List<Card> samples;

    CardClasses(Rules rules) {
        kinds = CardKinds.of(rules);
        samples = new ArrayList<>(Lists.generate(kinds.count(), kinds::card));
        for (Card card : Cards.deck()) {
            if (Bonus.dependsOnSuitOf(rules, card.rank()) && kinds.of(card.rank()) >= 0 && !samples.contains(card)) {
                samples.add(card);
            }
        }
    }

    int count() {
        return samples.size();
    }

    /** Returns a card that stands for all of its class. */
    Card sample(int cardClass) {
        return samples.get(cardClass);
    }

    /** Returns which of the {@link CardKinds} a class belongs to. */
    int kind(int cardClass) {
        return kinds.of(sample(cardClass).rank());
    }

    int classOf(Card card) {
        return samples.contains(card) ? samples.indexOf(card) : kinds.of(card.rank());
    }

    /** Returns whether a hand that draws can get a card of this class. */
    boolean canDraw(Hand hand, int cardClass) {
        return kinds.canDraw(hand, kind(cardClass));
    }
}
