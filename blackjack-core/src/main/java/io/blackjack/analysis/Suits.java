package io.blackjack.analysis;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Rank;
import io.blackjack.engine.Bonus;
import io.blackjack.engine.CardKinds;
import io.blackjack.rules.Rules;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Averages over the suits of a card, where a bonus tells them apart. Elsewhere one card stands for its kind. */
final class Suits {
    private final boolean[] byKind = new boolean[CardKinds.COUNT];

    Suits(Rules rules) {
        for (int kind = 0; kind < CardKinds.COUNT; kind++) {
            byKind[kind] = Bonus.dependsOnSuitOf(rules, CardKinds.card(kind).rank());
        }
    }

    boolean matter(int kind) {
        return byKind[kind];
    }

    /** Only two cards can be waiting for the third that makes a bonus. */
    boolean matter(List<Card> cards) {
        return cards.size() == 2
                && matter(CardKinds.of(cards.get(0).rank()))
                && matter(CardKinds.of(cards.get(1).rank()));
    }

    /** The pile must have a card of that kind. */
    double mean(Pile pile, int kind, ToDoubleFunction<Card> value) {
        if (!matter(kind)) {
            return value.applyAsDouble(CardKinds.card(kind));
        }
        double sum = 0;
        int copies = 0;
        for (int place = kind; place < Cards.deck().size(); place += Rank.KING.ordinal() + 1) {
            Card card = Cards.deck().get(place);
            sum += pile.count(card) == 0 ? 0 : pile.count(card) * value.applyAsDouble(card);
            copies += pile.count(card);
        }
        return sum / copies;
    }
}
