package io.blackjack.cards;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Refusal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** How many cards there are of each rank, in no order: all that a card counter can know of a shoe. */
public final class CardCounts {
    private static final int RANKS = Rank.LETTERS.length();
    private static final int MOST_DECKS = 8;

    /** The counts by the rank's ordinal. */
    private final int[] counts;

    CardCounts(int[] counts) {
        this.counts = counts;
    }

    /**
     * Counts cards by rank.
     *
     * @param cards any cards
     * @return their counts
     */
    public static CardCounts of(List<Card> cards) {
        return new CardCounts(new int[RANKS]).plus(cards);
    }

    /**
     * Counts a full shoe.
     *
     * @param decks from 1 to 8
     * @return four of each rank for each deck
     * @throws BlackjackException {@code INVALID} for any other number of decks
     */
    public static CardCounts ofDecks(int decks) {
        if (decks < 1 || decks > MOST_DECKS) {
            throw Refusal.of(INVALID, "A shoe has 1 to 8 decks, not {decks}.", decks);
        }
        int[] counts = new int[RANKS];
        Arrays.fill(counts, decks * Suit.LETTERS.length());
        return new CardCounts(counts);
    }

    /**
     * Returns the count of one rank.
     *
     * @param rank any rank
     * @return how many cards have it
     */
    public int count(Rank rank) {
        return counts[rank.ordinal()];
    }

    /** {@return how many cards there are in all} */
    public int total() {
        int total = 0;
        for (int count : counts) {
            total += count;
        }
        return total;
    }

    /**
     * Adds cards.
     *
     * @param cards any cards
     * @return the counts with them
     */
    public CardCounts plus(List<Card> cards) {
        return changed(cards, 1);
    }

    /**
     * Takes cards away.
     *
     * @param cards the cards to take, of which only the ranks matter
     * @return the counts without them
     * @throws BlackjackException {@code INVALID} if there are too few of a rank
     */
    public CardCounts minus(List<Card> cards) {
        return changed(cards, -1);
    }

    private CardCounts changed(List<Card> cards, int change) {
        int[] changed = counts.clone();
        for (int index = 0; index < cards.size(); index++) {
            Rank rank = cards.get(index).rank();
            changed[rank.ordinal()] += change;
            if (changed[rank.ordinal()] < 0) {
                throw Refusal.of(
                        INVALID,
                        "The shoe has no {rank} left to take. Name fewer of them, or use more decks.",
                        String.valueOf(rank.letter()));
            }
        }
        return new CardCounts(changed);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof CardCounts that && Arrays.equals(counts, that.counts);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(counts);
    }

    /** {@return each rank with its count, for people to read} */
    @Override
    public String toString() {
        return Arrays.stream(Rank.values())
                .map(rank -> rank.letter() + ":" + count(rank))
                .collect(Collectors.joining(" "));
    }
}
