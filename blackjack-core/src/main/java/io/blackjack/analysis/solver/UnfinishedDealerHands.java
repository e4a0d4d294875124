package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.internal.LongMap;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/**
 * Every hand on which the dealer must still draw, starting from the up cards. Hands that hold the same cards in another
 * order are listed once. All orders of the same cards are equally likely to be dealt, so a hand needs only the number
 * of its orders that the dealer can reach without having to stand on the way.
 *
 * <p>Each hand is an earlier one, its parent, plus one card. Its chance is therefore its parent's times a simple
 * factor, and one pass over the list gives every chance for any shoe. That pass is the innermost loop of an analysis,
 * which is why what it needs is copied into arrays, indexed like the list.
 */
final class UnfinishedDealerHands {
    private final boolean isInfinite;
    private final int[] parents;
    private final int[] lastKinds;

    /** Holds how many cards of each hand's last kind its parent has taken out of the shoe already. */
    private final double[] earlierCopies;

    /** Holds each hand's number of orders, divided by its parent's. */
    private final double[] ordersOverParent;

    /** Holds, for each number of cards drawn, the index of the first such hand. Its last element is the list's size. */
    private final int[] firstIndexBySize;

    /** One hand of the list. */
    static final class Entry {
        /** These are the cards drawn to the up cards, as {@link PackedCards}. */
        final long drawn;

        final Hand hand;
        private final int parent;
        private final int lastKind;
        private double orders;

        private Entry(long drawn, Hand hand, int parent, int lastKind) {
            this.drawn = drawn;
            this.hand = hand;
            this.parent = parent;
            this.lastKind = lastKind;
        }
    }

    UnfinishedDealerHands(Rules rules, List<Entry> entries) {
        isInfinite = rules.isInfinite();
        parents = entries.stream().mapToInt(entry -> entry.parent).toArray();
        lastKinds = entries.stream().mapToInt(entry -> entry.lastKind).toArray();
        earlierCopies = entries.stream()
                .mapToDouble(entry -> isInfinite ? 0 : PackedCards.count(entry.drawn, entry.lastKind) - 1)
                .toArray();
        ordersOverParent = entries.stream()
                .mapToDouble(entry -> entry.orders / entries.get(entry.parent).orders)
                .toArray();
        int mostDrawn = PackedCards.size(entries.get(entries.size() - 1).drawn);
        firstIndexBySize = new int[mostDrawn + 2];
        for (int index = 0; index < entries.size(); index++) {
            firstIndexBySize[PackedCards.size(entries.get(index).drawn) + 1] = index + 1;
        }
    }

    /**
     * Lists the hands from the shortest to the longest, beginning with the up cards alone. In that order, all of a
     * hand's orders have been counted before it passes them on to longer hands.
     */
    static List<Entry> list(Rules rules, CardKinds kinds, List<Card> upCards) {
        Entry upCardAlone = new Entry(PackedCards.NONE, Hand.of(rules, upCards, false), 0, 0);
        upCardAlone.orders = 1;
        List<Entry> entries = new ArrayList<>(List.of(upCardAlone));
        LongMap<Entry> byCards = new LongMap<>();
        for (int index = 0; index < entries.size(); index++) {
            Entry parent = entries.get(index);
            for (int kind = 0; kind < kinds.count(); kind++) {
                Hand hand = Dealer.draws(rules, parent.hand) && kinds.canDraw(parent.hand, kind)
                        ? parent.hand.plus(rules, kinds.card(kind))
                        : null;
                if (hand != null && Dealer.draws(rules, hand)) {
                    long drawn = parent.drawn + PackedCards.one(kind);
                    Entry entry = byCards.get(drawn);
                    if (entry == null) {
                        entry = new Entry(drawn, hand, index, kind);
                        entries.add(entry);
                        byCards.putNew(drawn, entry);
                    }
                    entry.orders += parent.orders;
                }
            }
        }
        return entries;
    }

    int size() {
        return parents.length;
    }

    /**
     * Works out, for each hand, the chance that the dealer comes to hold it and then draws one particular card. That is
     * the chance of the hand, divided by the number of cards then left.
     *
     * @param counts how many cards of each kind the dealer draws from
     * @param shoeSize how many cards those are in all
     * @param chances receives the results, and has {@link #size()} elements
     */
    void fillChances(double[] counts, int shoeSize, double[] chances) {
        if (shoeSize == 0) {
            throw ShoeComposition.tooShort();
        }
        chances[0] = 1.0 / shoeSize;
        for (int size = 1; size + 1 < firstIndexBySize.length; size++) {
            double chanceOfOneCard = 1.0 / (isInfinite ? shoeSize : Math.max(1, shoeSize - size));
            for (int hand = firstIndexBySize[size]; hand < firstIndexBySize[size + 1]; hand++) {
                // Once a kind runs out this is 0, and so is the chance of every hand that descends from this one.
                double copiesLeft = counts[lastKinds[hand]] - earlierCopies[hand];
                chances[hand] = chances[parents[hand]] * (copiesLeft * ordersOverParent[hand] * chanceOfOneCard);
            }
        }
        if (!isInfinite) {
            requireEnoughCards(shoeSize, chances);
        }
    }

    private void requireEnoughCards(int shoeSize, double[] chances) {
        int firstToEmptyTheShoe = firstIndexBySize[Math.min(shoeSize, firstIndexBySize.length - 1)];
        for (int hand = firstToEmptyTheShoe; hand < size(); hand++) {
            if (chances[hand] > 0) {
                throw ShoeComposition.tooShort();
            }
        }
    }
}
