package io.blackjack.simulation;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.engine.Bonus;
import io.blackjack.engine.CardKinds;
import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/** The cards that some rules tell apart, numbered from 0: the ten kinds, and then other suits where those matter. */
final class Faces {
    private final List<Card> samples = new ArrayList<>(ImmutableList.generate(CardKinds.COUNT, CardKinds::card));

    Faces(Rules rules) {
        Cards.deck().stream()
                .filter(card -> Bonus.dependsOnSuitOf(rules, card.rank()) && !samples.contains(card))
                .forEach(samples::add);
    }

    int count() {
        return samples.size();
    }

    Card card(int face) {
        return samples.get(face);
    }

    int of(Card card) {
        return samples.contains(card) ? samples.indexOf(card) : CardKinds.of(card.rank());
    }
}
