package io.blackjack.simulation.compiled;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.engine.Bonus;
import io.blackjack.engine.CardKinds;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/**
 * Numbers the classes of cards that a table's rules tell apart. Throughout this package, a card that is an {@code int}
 * is such a number.
 *
 * <p>The first ten classes are the {@link CardKinds}: ace, 2 to 9, and ten. Where a bonus looks at the suits of a rank,
 * each further suit of that rank is a class of its own.
 */
final class CardClasses {
    private final List<Card> samples = new ArrayList<>(Lists.generate(CardKinds.COUNT, CardKinds::card));

    CardClasses(Rules rules) {
        for (Card card : Cards.deck()) {
            if (Bonus.dependsOnSuitOf(rules, card.rank()) && !samples.contains(card)) {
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

    /** Returns which of the ten {@link CardKinds} a class belongs to. */
    int kind(int cardClass) {
        return CardKinds.of(sample(cardClass).rank());
    }

    int classOf(Card card) {
        return samples.contains(card) ? samples.indexOf(card) : CardKinds.of(card.rank());
    }
}
