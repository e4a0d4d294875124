package io.blackjack.scoring;

import io.blackjack.cards.Card;
import java.util.List;

/**
 * Says what a hand is worth. A table takes every total from its strategy: the players' and the dealer's, and with them
 * what is bust, what is a blackjack and what may be split.
 *
 * <p>An implementation must be pure: the same cards always get the same score, from any thread, and nothing else
 * happens. It may be asked about hands that nobody holds. If it throws or answers null, the move is refused with
 * {@code OWN_RULE_FAILED}.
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
     * {@return the usual scoring} Cards from 2 to 10 count at face value and pictures 10. An ace counts 11, or 1 if 11
     * would bust the hand.
     */
    static ScoringStrategy standard() {
        return BuiltInScoring.STANDARD;
    }

    /** {@return the usual scoring, except that an ace is always 1 and so no hand is soft} */
    static ScoringStrategy acesLow() {
        return BuiltInScoring.ACES_LOW;
    }
}
