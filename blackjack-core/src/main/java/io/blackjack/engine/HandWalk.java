package io.blackjack.engine;

import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Suit;
import io.blackjack.internal.Lists;
import io.blackjack.internal.LongMap;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.CardValues;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Deals every hand that can come about, once for each collection of cards. Its <i>letters</i> are the ranks that may
 * differ: one for each value in a table of values, and each rank alone where a program's function has a say.
 */
final class HandWalk {
    /** A hand's key is a number in this base, with a digit for each letter. Thirteen digits fit in a long. */
    private static final int BASE = HandCensus.LONGEST_HAND + 1;

    private static final int NO_LETTER = -1;

    final List<List<Rank>> letters;

    private final Rules rules;
    private final int[] letterByRank = new int[Rank.values().length];
    private final long[] keyByLetter;

    /** Ranks that score alike alone may turn out to be one kind, so they share the limit of what the shoe holds. */
    private final int[] groupByRank = new int[Rank.values().length];

    private final int[] copiesByGroup;

    HandWalk(Rules rules) {
        this.rules = rules;
        List<Rank> ranks = Stream.of(Rank.values())
                .filter(rank ->
                        CardKinds.hasStandardValues(rules) || rules.shoe().count(rank) > 0)
                .collect(Lists.toList());
        List<List<Rank>> groups = CardKinds.alikeAlone(cards -> OwnRuleCalls.score(rules, cards), ranks);
        boolean addsValues = rules.scoring() instanceof CardValues;
        letters = addsValues && !rules.payoutRule().isPresent()
                ? withBonusRanksApart(groups)
                : Lists.map(ranks, List::of);
        number(letters, letterByRank);
        number(groups, groupByRank);
        copiesByGroup = groups.stream()
                .mapToInt(group -> addsValues || rules.isInfinite()
                        ? Integer.MAX_VALUE
                        : group.stream().mapToInt(rules.shoe()::count).sum())
                .toArray();
        keyByLetter = new long[letters.size()];
        Arrays.setAll(keyByLetter, letter -> letter == 0 ? 1 : BASE * keyByLetter[letter - 1]);
    }

    int letterOf(Rank rank) {
        return letterByRank[rank.ordinal()];
    }

    long keyOf(int letter) {
        return keyByLetter[letter];
    }

    Hand plus(Hand hand, int letter) {
        return hand.plus(rules, new Card(letters.get(letter).get(0), Suit.SPADES));
    }

    /** Returns whether the shoe can have another card of this rank, or of one that may be like it. */
    boolean canDraw(List<Card> cards, Rank rank) {
        int group = groupByRank[rank.ordinal()];
        int left = copiesByGroup[group];
        for (int index = 0; index < cards.size(); index++) {
            left -= groupByRank[cards.get(index).rank().ordinal()] == group ? 1 : 0;
        }
        return left > 0;
    }

    boolean canDraw(Hand hand, int letter) {
        return canDraw(hand.cards(), letters.get(letter).get(0));
    }

    /** Returns whether every hand that can be dealt from a pile is one of this walk's. */
    boolean covers(Pile pile) {
        int[] left = copiesByGroup.clone();
        for (Rank rank : Rank.values()) {
            int copies = pile.count(rank);
            if (copies > 0 && (letterOf(rank) == NO_LETTER || (left[groupByRank[rank.ordinal()]] -= copies) < 0)) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether the player or the dealer could take another card on this hand. */
    boolean anybodyDraws(Hand hand) {
        // Two cards that are a blackjack as dealt may play on after a split.
        return Dealer.draws(rules, hand)
                || !hand.finishedAs(Hand.Status.OPEN, true).endsByItself(rules);
    }

    /**
     * Shows each hand to a visitor, which says whether the walk is to go on. Returns whether it has come to its end.
     *
     * @param draws whether a hand takes another card
     */
    boolean visitAll(Predicate<Hand> draws, Predicate<Hand> visitor) {
        return visit(Hand.EMPTY, 0, new LongMap<>(), draws, visitor);
    }

    private boolean visit(Hand hand, long key, LongMap<Boolean> seen, Predicate<Hand> draws, Predicate<Hand> visitor) {
        for (int letter = 0; letter < letters.size(); letter++) {
            long longerKey = key + keyOf(letter);
            if (seen.get(longerKey) == null && canDraw(hand, letter)) {
                seen.putNew(longerKey, true);
                Hand longer = plus(hand, letter);
                if (!visitor.test(longer) || (draws.test(longer) && !visit(longer, longerKey, seen, draws, visitor))) {
                    return false;
                }
            }
        }
        return true;
    }

    private List<List<Rank>> withBonusRanksApart(List<List<Rank>> groups) {
        Map<List<Object>, List<Rank>> apart = new LinkedHashMap<>();
        for (List<Rank> group : groups) {
            group.forEach(rank -> apart.computeIfAbsent(
                            List.of(Bonus.dependsOn(rules, rank) ? rank : group), key -> new ArrayList<>())
                    .add(rank));
        }
        return List.copyOf(apart.values());
    }

    private static void number(List<List<Rank>> lists, int[] byRank) {
        Arrays.fill(byRank, NO_LETTER);
        for (int index = 0; index < lists.size(); index++) {
            for (Rank rank : lists.get(index)) {
                byRank[rank.ordinal()] = index;
            }
        }
    }
}
