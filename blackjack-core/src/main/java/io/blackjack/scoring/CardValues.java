package io.blackjack.scoring;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Scores a hand by adding up a value for each rank. Standard scoring is one such table of values. */
public final class CardValues implements ScoringStrategy {
    /** The most that one card can count. */
    public static final int HIGHEST = 13;

    static final CardValues STANDARD = new CardValues(Map.of());
    static final CardValues ACES_LOW = new CardValues(Map.of(Rank.ACE, 1));

    /** An ace gains this much by counting 11 instead of 1. */
    private static final int HIGH_ACE_GAIN = 10;

    private final int[] byRank = new int[Rank.values().length];
    private final boolean aceMayBeHigh;

    private CardValues(Map<Rank, Integer> unusual) {
        for (Rank rank : Rank.values()) {
            int value = unusual.getOrDefault(rank, rank.points());
            if (value < 1 || value > HIGHEST) {
                throw new BlackjackException(INVALID, "refusal.rules.card-value", Detail.of("most", HIGHEST));
            }
            byRank[rank.ordinal()] = value;
        }
        aceMayBeHigh = !unusual.containsKey(Rank.ACE);
    }

    /**
     * Makes the scoring that the key {@code scoring} writes as {@code J:2/Q:3/K:4/A:11}.
     *
     * @param unusual values from 1 to 13; any other rank counts as usual, so an ace that is not named is 1 or 11
     * @return the scoring
     * @throws BlackjackException {@code INVALID} for another value
     */
    public static CardValues of(Map<Rank, Integer> unusual) {
        return new CardValues(unusual);
    }

    @Override
    public Score score(List<Card> cards) {
        int total = 0;
        boolean hasAce = false;
        for (int index = 0; index < cards.size(); index++) {
            Rank rank = cards.get(index).rank();
            total += byRank[rank.ordinal()];
            hasAce |= rank == Rank.ACE;
        }
        // Two aces at 11 are already 22, so there is never more than one to raise.
        boolean soft = aceMayBeHigh && hasAce && total + HIGH_ACE_GAIN <= 21;
        return soft ? Score.soft(total + HIGH_ACE_GAIN) : Score.hard(total);
    }

    @Override
    public boolean equals(Object other) {
        return other == this
                || (other instanceof CardValues values
                        && Arrays.equals(byRank, values.byRank)
                        && aceMayBeHigh == values.aceMayBeHigh);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(byRank);
    }
}
