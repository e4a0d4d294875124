package io.blackjack.rules;

import java.util.function.Function;

/**
 * A payout rule of your own, which has the last word on every hand but a void one. It must be a pure
 * function. If it throws, or answers null or out of range, the move is refused with {@code OWN_RULE_FAILED}.
 */
@FunctionalInterface
public interface PayoutRule {
    /**
     * Decides what a finished hand pays.
     *
     * @param hand the finished hand, with what it would be paid without this rule
     * @return the profit on its whole stake: from -1 to 10,000, with a denominator of 1,000 at most
     */
    Payout pay(Showdown hand);

    /**
     * Makes a rule that has exact odds, since it cannot look at suits, at the order of the cards or at the dealer's
     * ranks.
     *
     * @param function a pure function that answers as {@link #pay} does; it may be asked about hands that nobody holds
     * @return the rule
     */
    static PayoutRule byRanks(Function<RankedShowdown, Payout> function) {
        return new PayoutByRanks(function);
    }
}
