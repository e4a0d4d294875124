package io.blackjack.rules;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.internal.Lists;
import io.blackjack.scoring.Score;
import java.util.List;

/** A finished hand, bust or not, as {@link PayoutRule#byRanks} shows it. */
public final class RankedShowdown {
    private final Showdown hand;

    RankedShowdown(Showdown hand) {
        this.hand = hand;
    }

    /** {@return the rank of each of the hand's cards, in the order of {@link Rank}} */
    public List<Rank> ranks() {
        return Lists.sorted(hand.cards(), Card::rank);
    }

    /** {@return the hand's score} */
    public Score score() {
        return hand.score();
    }

    /** {@return whether the hand was doubled} */
    public boolean isDoubled() {
        return hand.isDoubled();
    }

    /** {@return whether the hand came from a split} */
    public boolean isSplit() {
        return hand.isSplit();
    }

    /** {@return the dealer's score} */
    public Score dealerScore() {
        return hand.dealerScore();
    }

    /** {@return how many cards the dealer has, which is 2 if no hand needed the dealer to draw} */
    public int dealerSize() {
        return hand.dealerCards().size();
    }

    /** {@return why the hand would win, draw or lose without a payout rule} */
    public Reason reason() {
        return hand.reason();
    }

    /** {@return what the hand would be paid without a payout rule, including any bonus} */
    public Payout usual() {
        return hand.usual();
    }
}
