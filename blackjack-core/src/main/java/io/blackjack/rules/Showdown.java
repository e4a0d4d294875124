package io.blackjack.rules;

import io.blackjack.cards.Card;
import io.blackjack.scoring.Score;
import java.util.List;

/** A finished hand beside the dealer's, as a {@link PayoutRule} is shown it. Only the library implements this. */
public interface Showdown {
    /** {@return the hand's cards, in the order dealt} */
    List<Card> cards();

    /** {@return what they count} */
    Score score();

    /** {@return whether the hand was doubled} */
    boolean isDoubled();

    /** {@return whether it is one of several, after a split} */
    boolean isSplit();

    /** {@return the dealer's cards, the up card first} */
    List<Card> dealerCards();

    /** {@return what those count} */
    Score dealerScore();

    /** {@return why it wins, draws or loses by the keys} */
    Reason reason();

    /** {@return what the keys pay, any bonus included} */
    Payout usual();
}
