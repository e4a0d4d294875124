package io.blackjack.analysis;

import io.blackjack.cards.Card;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.engine.Payouts;
import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How the dealer's hand ends from one up card, worked out once so that the chances for any shoe take one quick pass.
 *
 * <p>A hand ends by one last card on one of the {@link OpenSets}. Sets with the same score end on the same kinds, so
 * they are summed first and multiplied by the shoe's count of that kind; the copies that a set holds itself, which are
 * few, are then taken off.
 */
final class DealerHands {
    /** The index of the ending that is bust, whose chance is what the others leave. */
    static final int BUST = 0;

    /** Smaller chances are what the subtraction leaves of none. */
    private static final double NOISE = 1e-15;

    private final Card upCard;
    private final OpenSets open;
    private final int[][] groups;
    private final List<Hand> endings = new ArrayList<>();
    private final List<LastCards> lastCards = new ArrayList<>();
    private final int blackjack;

    /** The ways to one ending: pairs of a group and a kind, and pairs of a set and its own copies of that kind. */
    private static final class LastCards {
        int[] groupsAndKinds = {};
        int[] setsAndCopies = {};

        void add(int group, int kind, int[] sets, List<OpenSets.Member> members) {
            groupsAndKinds = plus(groupsAndKinds, group, kind);
            for (int set : sets) {
                int copies = Pool.count(members.get(set).drawn, kind);
                setsAndCopies = copies > 0 ? plus(setsAndCopies, set, copies) : setsAndCopies;
            }
        }

        private static int[] plus(int[] pairs, int first, int second) {
            int[] longer = Arrays.copyOf(pairs, pairs.length + 2);
            longer[pairs.length] = first;
            longer[pairs.length + 1] = second;
            return longer;
        }
    }

    DealerHands(Rules rules, Card upCard) {
        this.upCard = upCard;
        List<OpenSets.Member> members = OpenSets.list(rules, upCard);
        open = new OpenSets(members);
        groups = byScore(members).stream()
                .map(sets -> sets.stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new);
        Card ten = CardKinds.card(CardKinds.TEN);
        endingLike(rules, Hand.of(rules, List.of(ten, ten, ten), false));
        for (int group = 0; group < groups.length; group++) {
            for (int kind = 0; kind < CardKinds.COUNT; kind++) {
                Hand hand = members.get(groups[group][0]).hand.plus(rules, CardKinds.card(kind));
                if (!Dealer.draws(rules, hand) && !hand.score().isBust()) {
                    lastCards.get(endingLike(rules, hand)).add(group, kind, groups[group], members);
                }
            }
        }
        blackjack = ImmutableList.map(endings, hand -> hand.isBlackjack(rules)).indexOf(true);
    }

    /** The up card alone is kept apart, since only it can become a blackjack. */
    private static Collection<List<Integer>> byScore(List<OpenSets.Member> members) {
        Map<List<Object>, List<Integer>> groups = new LinkedHashMap<>();
        for (int set = 0; set < members.size(); set++) {
            groups.computeIfAbsent(List.of(members.get(set).hand.score(), set == 0), key -> new ArrayList<>())
                    .add(set);
        }
        return groups.values();
    }

    private int endingLike(Rules rules, Hand hand) {
        for (int index = 0; index < endings.size(); index++) {
            Hand ending = endings.get(index);
            if (ending.score().total() == hand.score().total()
                    && ending.isBlackjack(rules) == hand.isBlackjack(rules)) {
                return index;
            }
        }
        endings.add(hand);
        lastCards.add(new LastCards());
        return endings.size() - 1;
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
        return blackjack < 0 ? 0 : pool.chance(drawn, lastCards.get(blackjack).groupsAndKinds[1]);
    }

    double valueOfInsurance(Pool pool, long drawn) {
        double won = chanceOfBlackjack(pool, drawn);
        return won * Payouts.insurancePerBet(true).toDouble()
                + (1 - won) * Payouts.insurancePerBet(false).toDouble();
    }

    /** Room for {@link #chances} to work in, which one thread may use again and again. */
    double[] scratch() {
        return new double[open.size()];
    }

    /** The chance of each of the {@link #endings()}, with some cards gone from the pool. */
    double[] chances(Pool pool, long drawn, double[] bySet) {
        double[] counts = new double[CardKinds.COUNT];
        for (int kind = 0; kind < CardKinds.COUNT; kind++) {
            counts[kind] = pool.left(drawn, kind);
        }
        open.chances(counts, pool.left(drawn), bySet);
        double[] byGroup = new double[groups.length];
        for (int group = 0; group < groups.length; group++) {
            double sum = 0;
            for (int set : groups[group]) {
                sum += bySet[set];
            }
            byGroup[group] = sum;
        }
        double[] chances = new double[endings.size()];
        double rest = 1;
        for (int ending = BUST + 1; ending < chances.length; ending++) {
            double chance = chance(lastCards.get(ending), counts, byGroup, bySet);
            chances[ending] = chance < NOISE ? 0 : chance;
            rest -= chance;
        }
        chances[BUST] = rest < NOISE ? 0 : rest;
        return chances;
    }

    private static double chance(LastCards ways, double[] counts, double[] byGroup, double[] bySet) {
        double chance = 0;
        for (int at = 0; at < ways.groupsAndKinds.length; at += 2) {
            chance += byGroup[ways.groupsAndKinds[at]] * counts[ways.groupsAndKinds[at + 1]];
        }
        for (int at = 0; at < ways.setsAndCopies.length; at += 2) {
            chance -= bySet[ways.setsAndCopies[at]] * ways.setsAndCopies[at + 1];
        }
        return chance;
    }
}
