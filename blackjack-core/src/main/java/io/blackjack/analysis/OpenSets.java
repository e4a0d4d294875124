package io.blackjack.analysis;

import io.blackjack.cards.Card;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.engine.Kinds;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Every set of cards that the dealer can have drawn to one up card and must still draw to. All orders of a set are
 * equally likely, so a set needs only the number of its orders that the dealer could draw.
 */
final class OpenSets {
    /** More than the dealer ever draws. */
    private static final int MOST_CARDS = 22;

    /** A set is an earlier one, its parent, and one more card. */
    static final class Member {
        final long drawn;
        final Hand hand;
        private final int parent;
        private final int kind;
        private double orders;

        private Member(long drawn, Hand hand, int parent, int kind) {
            this.drawn = drawn;
            this.hand = hand;
            this.parent = parent;
            this.kind = kind;
        }
    }

    // The members' fields, laid out for the inner loop.
    private final int[] parent;
    private final int[] kind;
    private final int[] earlierCopies;
    private final int[] size;
    private final double[] orders;

    OpenSets(List<Member> sets) {
        parent = sets.stream().mapToInt(set -> set.parent).toArray();
        kind = sets.stream().mapToInt(set -> set.kind).toArray();
        earlierCopies = sets.stream()
                .mapToInt(set -> Pool.count(set.drawn, set.kind) - 1)
                .toArray();
        size = sets.stream().mapToInt(set -> Pool.size(set.drawn)).toArray();
        orders = sets.stream().mapToDouble(set -> set.orders).toArray();
    }

    /** Goes breadth first, so a set has all its orders before it passes them on. */
    static List<Member> list(Rules rules, Card upCard) {
        List<Member> sets = new ArrayList<>(List.of(new Member(0, Hand.EMPTY.plus(rules, upCard), 0, 0)));
        sets.get(0).orders = 1;
        Map<Long, Member> known = new HashMap<>();
        for (int index = 0; index < sets.size(); index++) {
            Member from = sets.get(index);
            for (int kind = 0; kind < Kinds.COUNT; kind++) {
                Hand hand = from.hand.plus(rules, Kinds.card(kind));
                if (Dealer.draws(rules, hand)) {
                    Member set = new Member(from.drawn + Pool.one(kind), hand, index, kind);
                    Member same = known.putIfAbsent(Pool.key(set.drawn), set);
                    (same == null ? set : same).orders += from.orders;
                    if (same == null) {
                        sets.add(set);
                    }
                }
            }
        }
        return sets;
    }

    /** For each set, the chance that the dealer comes to hold it and then draws one given card. */
    double[] chances(double[] counts, int total) {
        double[] perPick = new double[MOST_CARDS];
        double chance = 1;
        for (int drawn = 0; drawn < Math.min(total, MOST_CARDS); drawn++) {
            chance /= total - drawn;
            perPick[drawn] = chance;
        }
        // First the ways to pick a set's cards in one order, which are 0 as soon as a kind runs out.
        double[] chances = new double[parent.length];
        chances[0] = 1;
        for (int set = 1; set < chances.length; set++) {
            chances[set] = chances[parent[set]] * (counts[kind[set]] - earlierCopies[set]);
        }
        for (int set = chances.length - 1; set >= 0 && size[set] >= total; set--) {
            if (chances[set] > 0) {
                throw Pool.tooShort();
            }
        }
        for (int set = 0; set < chances.length; set++) {
            chances[set] *= orders[set] * perPick[size[set]];
        }
        return chances;
    }
}
