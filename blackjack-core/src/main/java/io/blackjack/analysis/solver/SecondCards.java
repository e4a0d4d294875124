package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.DealerKey;
import io.blackjack.engine.Hand;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The ways in which the dealer's up cards become two cards. That is all that the peek looks at, and all that the dealer
 * takes against a hand that is decided. Ways that settle every hand alike form a case.
 */
final class SecondCards {
    /** One hand for each case. */
    final List<Hand> examples = new ArrayList<>();

    /** The case with the most ways. Its chance is whatever the others leave. */
    private final int commonest;

    private final List<Way> uncommonWays;
    private final List<Way> blackjacks;

    /** The kinds of the cards that were not face up, in the order dealt, and the index of their case. */
    private record Way(List<Integer> kinds, int example) {
        double chance(ShoeComposition shoe, long removed) {
            double chance = 1;
            long gone = removed;
            for (int index = 0; index < kinds.size() && chance > 0; index++) {
                chance *= shoe.chanceOfNext(gone, kinds.get(index));
                gone += PackedCards.one(kinds.get(index));
            }
            return chance;
        }
    }

    SecondCards(Rules rules, CardKinds kinds, List<Card> upCards) {
        List<Way> ways = new ArrayList<>();
        addWays(rules, kinds, Hand.of(rules, upCards, false), List.of(), new HashMap<>(), ways);
        List<Integer> cases = Lists.map(ways, Way::example);
        commonest = Collections.max(
                Set.copyOf(cases),
                Comparator.comparing((Integer each) -> Collections.frequency(cases, each))
                        .thenComparing(each -> each));
        uncommonWays = ways.stream().filter(way -> way.example() != commonest).collect(Lists.toList());
        blackjacks = ways.stream()
                .filter(way -> examples.get(way.example()).isBlackjack(rules))
                .collect(Lists.toList());
    }

    double chanceOfBlackjack(ShoeComposition shoe, long removed) {
        requireACard(shoe, removed);
        double chance = 0;
        for (Way way : blackjacks) {
            chance += way.chance(shoe, removed);
        }
        return chance;
    }

    /** Returns the mean of a figure that is given for each of the {@link #examples}. */
    double mean(ShoeComposition shoe, long removed, double[] byExample) {
        requireACard(shoe, removed);
        double mean = byExample[commonest];
        for (int index = 0; index < uncommonWays.size(); index++) {
            Way way = uncommonWays.get(index);
            double difference = byExample[way.example()] - byExample[commonest];
            if (difference != 0) {
                mean += way.chance(shoe, removed) * difference;
            }
        }
        return mean;
    }

    private static void requireACard(ShoeComposition shoe, long removed) {
        if (shoe.remaining(removed) == 0) {
            throw ShoeComposition.tooShort();
        }
    }

    private void addWays(
            Rules rules,
            CardKinds kinds,
            Hand hand,
            List<Integer> drawn,
            Map<DealerKey, Integer> cases,
            List<Way> ways) {
        if (hand.size() == 2) {
            ways.add(new Way(drawn, cases.computeIfAbsent(DealerKey.ofStopped(rules, kinds, hand), key -> {
                examples.add(hand);
                return examples.size() - 1;
            })));
            return;
        }
        for (int kind = 0; kind < kinds.count(); kind++) {
            addWays(rules, kinds, hand.plus(rules, kinds.card(kind)), Lists.plus(drawn, kind), cases, ways);
        }
    }
}
