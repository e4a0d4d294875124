package io.blackjack.simulation.compiled;

import io.blackjack.cards.Card;
import io.blackjack.engine.Hand;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers what the dealer can show, as far as the players' choices can depend on it. */
final class DealerShowings {
    /** Up cards for each number. */
    final List<List<Card>> samples = new ArrayList<>();

    /** The number by the dealer's first card, and by the second if that lies face up too. */
    private final int[] numbers;

    private final int classCount;
    private final boolean secondIsShown;

    DealerShowings(Rules rules, CardClasses classes) {
        classCount = classes.count();
        secondIsShown = rules.upCards() == 2;
        numbers = new int[secondIsShown ? classCount * classCount : classCount];
        Map<Object, Integer> numberByKey = new HashMap<>();
        for (int index = 0; index < numbers.length; index++) {
            // No choice depends on the suit of an up card, and of two only on their total.
            List<Card> two = Lists.map(
                    List.of(index % classCount, index / classCount), card -> classes.kinds.card(classes.kind(card)));
            Hand shown = Hand.of(rules, two.subList(0, rules.upCards()), false);
            if (!shown.isBlackjack(rules)
                    && (!secondIsShown || shown.cards().stream().allMatch(card -> isDealt(rules, classes, card)))) {
                numbers[index] = numberByKey.computeIfAbsent(secondIsShown ? shown.score() : shown.cards(), key -> {
                    samples.add(shown.cards());
                    return samples.size() - 1;
                });
            }
        }
    }

    /** Returns the number of the deal that begins at an index. It means nothing if the dealer shows a blackjack. */
    int of(DealOrder deal, int[] cards, int start) {
        int first = cards[start + deal.upCard()];
        return numbers[secondIsShown ? first + classCount * cards[start + deal.holeCard()] : first];
    }

    /** A chart has no column for a total that the shoe cannot make. */
    private static boolean isDealt(Rules rules, CardClasses classes, Card card) {
        return classes.kinds.ranks(classes.kinds.of(card.rank())).stream()
                .anyMatch(rank -> rules.shoe().count(rank) > 0);
    }
}
