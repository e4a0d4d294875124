package io.blackjack.engine;

import io.blackjack.internal.Nullable;

/**
 * What a scoring and a payout rule make of a hand, now and after any further cards. A {@link HandCensus} makes one
 * object for all hands that they treat alike, so these are compared by identity.
 */
public final class HandFuture {
    /** Under standard values without a payout rule, a hand's score tells all. */
    static final HandFuture BY_THE_SCORE = new HandFuture(0, 0, new HandFuture[0]);

    /** Equal for hands that score alike, now and later. That is all the dealer's play depends on. */
    public final int scores;

    /** Equal for hands that the payout rule pays alike if they finish now. */
    final int payouts;

    /** What each of the census's letters makes of the hand; null for a card that it cannot get. */
    final @Nullable HandFuture[] afterDrawing;

    HandFuture(int scores, int payouts, @Nullable HandFuture[] afterDrawing) {
        this.scores = scores;
        this.payouts = payouts;
        this.afterDrawing = afterDrawing;
    }
}
