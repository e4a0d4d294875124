package io.blackjack.analysis;

import io.blackjack.cards.Card;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/**
 * Every set of cards that the dealer can have drawn to one up card and must still draw to. All orders of a set are
 * equally likely, so a set needs only the number of its orders that the dealer could draw.
 */
final class OpenSets {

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
    private final double[] earlierCopies;

    /** A set's orders, as a multiple of its parent's. */
    private final double[] growth;

    /** Where the sets of each size start, and then where the last end. */
    private final int[] starts;

    OpenSets(List<Member> sets) {
        parent = sets.stream().mapToInt(set -> set.parent).toArray();
        kind = sets.stream().mapToInt(set -> set.kind).toArray();
        earlierCopies = sets.stream()
                .mapToDouble(set -> Pool.count(set.drawn, set.kind) - 1)
                .toArray();
        growth = sets.stream()
                .mapToDouble(set -> set.orders / sets.get(set.parent).orders)
                .toArray();
        starts = new int[Pool.size(sets.get(sets.size() - 1).drawn) + 2];
        for (int set = 0; set < sets.size(); set++) {
            starts[Pool.size(sets.get(set).drawn) + 1] = set + 1;
        }
    }

    /** Goes breadth first, so a set has all its orders before it passes them on. */
    static List<Member> list(Rules rules, Card upCard) {
        List<Member> sets = new ArrayList<>(List.of(new Member(0, Hand.EMPTY.plus(rules, upCard), 0, 0)));
        sets.get(0).orders = 1;
        DrawMap<Member> known = new DrawMap<>();
        for (int index = 0; index < sets.size(); index++) {
            Member from = sets.get(index);
            for (int kind = 0; kind < CardKinds.COUNT; kind++) {
                Hand hand = from.hand.plus(rules, CardKinds.card(kind));
                if (Dealer.draws(rules, hand)) {
                    Member set = new Member(from.drawn + Pool.one(kind), hand, index, kind);
                    Member same = known.get(set.drawn);
                    (same == null ? set : same).orders += from.orders;
                    if (same == null) {
                        sets.add(set);
                        known.put(set.drawn, set);
                    }
                }
            }
        }
        return sets;
    }

    int size() {
        return parent.length;
    }

    /** Fills in, for each set, the chance that the dealer comes to hold it and then draws one given card. */
    void chances(double[] counts, int total, double[] chances) {
        if (total == 0) {
            throw Pool.tooShort();
        }
        chances[0] = 1.0 / total;
        for (int size = 1; size + 1 < starts.length; size++) {
            double perPick = 1.0 / Math.max(1, total - size);
            for (int set = starts[size]; set < starts[size + 1]; set++) {
                // It is 0 as soon as a kind runs out.
                chances[set] =
                        chances[parent[set]] * ((counts[kind[set]] - earlierCopies[set]) * growth[set] * perPick);
            }
        }
        for (int set = starts[Math.min(total, starts.length - 1)]; set < parent.length; set++) {
            if (chances[set] > 0) {
                throw Pool.tooShort();
            }
        }
    }
}
