package io.blackjack.internal;

/** Marks a scoring or a payout rule that is shown neither suits nor the order of the cards, and so has exact odds. */
public interface ByRanks {}
