package io.blackjack.scoring;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import java.util.List;
import java.util.function.Function;

/**
 * Says what a hand is worth. A table takes every total from its strategy: the players' and the dealer's, and with them
 * what is bust, what is a blackjack and what may be split.
 *
 * <p>An implementation must be pure: the same cards always get the same score, from any thread, and nothing else
 * happens. It may be asked about hands that nobody holds. If it throws or answers null, the move is refused with
 * {@code OWN_RULE_FAILED}.
 *
 * <p>Exact odds need a strategy that {@link #byRanks} has made, or {@link CardValues}.
 */
@FunctionalInterface
public interface ScoringStrategy {
    /**
     * Scores a whole hand.
     *
     * @param cards one or more cards in the order dealt, not to be modified
     * @return their score
     */
    Score score(List<Card> cards);

    /**
     * Makes a strategy that has exact odds, since it cannot look at suits or at the order of the cards. Nothing else is
     * assumed of it: a total may fall when a card is added, and all thirteen ranks may differ.
     *
     * @param function a pure function from the rank of each card, in the order of {@link Rank}, to their score
     * @return the strategy
     */
    static ScoringStrategy byRanks(Function<List<Rank>, Score> function) {
        return new ScoringByRanks(function);
    }

    /**
     * {@return the usual scoring} Cards from 2 to 10 count at face value and pictures 10. An ace counts 11, or 1 if 11
     * would bust the hand.
     */
    static ScoringStrategy standard() {
        return CardValues.STANDARD;
    }

    /** {@return the usual scoring, except that an ace is always 1 and so no hand is soft} */
    static ScoringStrategy acesLow() {
        return CardValues.ACES_LOW;
    }
}
