package io.blackjack.rules;

import io.blackjack.cards.Card;
import io.blackjack.scoring.Score;
import java.util.List;

/** A finished hand beside the dealer's, as a {@link PayoutRule} is shown it. Only the library implements this. */
public interface Showdown {
    /** {@return the hand's cards, in the order dealt} */
    List<Card> cards();

    /** {@return the hand's score} */
    Score score();

    /** {@return whether the hand was doubled} */
    boolean isDoubled();

    /** {@return whether the hand came from a split} */
    boolean isSplit();

    /** {@return the dealer's cards, the up card first} */
    List<Card> dealerCards();

    /** {@return the dealer's score} */
    Score dealerScore();

    /** {@return why the hand would win, draw or lose without a payout rule} */
    Reason reason();

    /** {@return what the hand would be paid without a payout rule, including any bonus} */
    Payout usual();
}
