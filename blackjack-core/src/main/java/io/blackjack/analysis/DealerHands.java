package io.blackjack.analysis;

import io.blackjack.cards.Card;
import io.blackjack.internal.Dealer;
import io.blackjack.internal.Hand;
import io.blackjack.internal.Kinds;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Every set of cards that the dealer can draw to one up card, listed once so that the chance of each ending can be had
 * for any shoe in one pass. All orders of a set are equally likely, so a set needs only its number of orders.
 */
final class DealerHands {
    /** The index of the ending that is bust. Its chance is what the others leave, so its many sets are not listed. */
    static final int BUST = 0;

    /** More than the dealer ever draws. */
    private static final int MOST_CARDS = 16;

    private final Card upCard;
    private final List<Hand> endings = new ArrayList<>();
    private final int blackjack;
    private final int blackjackKind;

    /** The sets on which the dealer draws again, each after its parent, and the sets that end at each ending. */
    private final Sets open;

    private final Sets[] ended;

    private static final class DrawnSet {
        final long drawn;
        final Hand hand;
        final int parent;
        final int lastKind;
        double orders;

        DrawnSet(long drawn, Hand hand, int parent, int lastKind) {
            this.drawn = drawn;
            this.hand = hand;
            this.parent = parent;
            this.lastKind = lastKind;
        }
    }

    /** Sets laid out for the inner loop: each is an open set plus one more copy of some kind. */
    private static final class Sets {
        final int[] parent;
        final int[] copy;
        final int[] size;
        final double[] orders;

        Sets(List<DrawnSet> sets) {
            parent = sets.stream().mapToInt(set -> set.parent).toArray();
            copy = sets.stream()
                    .mapToInt(set -> set.lastKind * MOST_CARDS + Pool.count(set.drawn, set.lastKind))
                    .toArray();
            size = sets.stream().mapToInt(set -> Pool.size(set.drawn)).toArray();
            orders = sets.stream().mapToDouble(set -> set.orders).toArray();
        }
    }

    DealerHands(Rules rules, Card upCard) {
        this.upCard = upCard;
        Card ten = Kinds.card(Kinds.TEN);
        endings.add(Hand.of(rules, List.of(ten, ten, ten), false));
        List<DrawnSet> drawing = new ArrayList<>();
        List<List<DrawnSet>> standing = new ArrayList<>(List.of(List.of()));
        list(rules, drawing, standing);
        open = new Sets(drawing);
        ended = standing.stream().map(Sets::new).toArray(Sets[]::new);
        blackjack =
                endings.stream().map(hand -> hand.isBlackjack(rules)).toList().indexOf(true);
        blackjackKind = blackjack < 0 ? -1 : standing.get(blackjack).get(0).lastKind;
    }

    /** Goes breadth first, so a set has all its orders before it passes them on. */
    private void list(Rules rules, List<DrawnSet> drawing, List<List<DrawnSet>> standing) {
        Map<Long, DrawnSet> known = new HashMap<>();
        drawing.add(new DrawnSet(0, Hand.of(rules, List.of(upCard), false), 0, 0));
        drawing.get(0).orders = 1;
        for (int index = 0; index < drawing.size(); index++) {
            DrawnSet from = drawing.get(index);
            for (int kind = 0; kind < Kinds.COUNT; kind++) {
                long drawn = from.drawn + Pool.one(kind);
                DrawnSet set = known.get(Pool.key(drawn));
                if (set == null) {
                    set = new DrawnSet(drawn, from.hand.plus(rules, Kinds.card(kind)), index, kind);
                    known.put(Pool.key(drawn), set);
                    if (Dealer.draws(rules, set.hand)) {
                        drawing.add(set);
                    } else if (!set.hand.score().isBust()) {
                        setsEndingLike(rules, set.hand, standing).add(set);
                    }
                }
                set.orders += from.orders;
            }
        }
    }

    private List<DrawnSet> setsEndingLike(Rules rules, Hand hand, List<List<DrawnSet>> standing) {
        for (int index = 0; index < endings.size(); index++) {
            Hand ending = endings.get(index);
            if (ending.score().total() == hand.score().total()
                    && ending.isBlackjack(rules) == hand.isBlackjack(rules)) {
                return standing.get(index);
            }
        }
        endings.add(hand);
        standing.add(new ArrayList<>());
        return standing.get(standing.size() - 1);
    }

    Card upCard() {
        return upCard;
    }

    /** One hand for each way to end: bust, a blackjack, or a total. */
    List<Hand> endings() {
        return endings;
    }

    /** The index of the ending that is a blackjack, or -1. */
    int blackjack() {
        return blackjack;
    }

    double chanceOfBlackjack(Pool pool, long drawn) {
        if (pool.left(drawn) == 0) {
            throw Pool.tooShort();
        }
        return blackjack < 0 ? 0 : pool.chance(drawn, blackjackKind);
    }

    /** The chance of each of the {@link #endings()}, with some cards gone from the pool. */
    double[] chances(Pool pool, long drawn) {
        int left = pool.left(drawn);
        double[] copies = new double[Kinds.COUNT * MOST_CARDS];
        for (int kind = 0; kind < Kinds.COUNT; kind++) {
            int count = pool.left(drawn, kind);
            for (int copy = 1; copy <= Math.min(count, MOST_CARDS - 1); copy++) {
                copies[kind * MOST_CARDS + copy] = count - copy + 1;
            }
        }
        // The ways to pick a set's cards in one given order, out of perPick's ways to pick that many.
        double[] picks = new double[open.parent.length];
        picks[0] = 1;
        for (int set = 1; set < picks.length; set++) {
            picks[set] = picks[open.parent[set]] * copies[open.copy[set]];
        }
        refuseIfTheDealerRunsOut(picks, left);
        double[] perPick = new double[MOST_CARDS];
        perPick[0] = 1;
        for (int size = 1; size <= Math.min(left, MOST_CARDS - 1); size++) {
            perPick[size] = perPick[size - 1] / (left - size + 1);
        }

        double[] chances = new double[ended.length];
        double rest = 1;
        for (int ending = BUST + 1; ending < ended.length; ending++) {
            Sets sets = ended[ending];
            double chance = 0;
            for (int set = 0; set < sets.parent.length; set++) {
                chance +=
                        picks[sets.parent[set]] * copies[sets.copy[set]] * (sets.orders[set] * perPick[sets.size[set]]);
            }
            chances[ending] = chance;
            rest -= chance;
        }
        chances[BUST] = Math.max(rest, 0);
        return chances;
    }

    private void refuseIfTheDealerRunsOut(double[] picks, int left) {
        for (int set = picks.length - 1; set >= 0 && open.size[set] >= left; set--) {
            if (picks[set] > 0) {
                throw Pool.tooShort();
            }
        }
    }
}
