package io.blackjack.analysis.solver;

import java.util.function.IntPredicate;

/**
 * What one finished hand wins or loses against each hand that the dealer may come to hold, per unit of initial bet. A
 * blackjack that the peek would have found counts 0.
 */
final class Payoffs {
    /** Says whether the dealer must play against the hand. If not, the dealer only takes a second card. */
    final boolean dealerMustPlay;

    /** In the order of {@link DealerEndings#examples()} if the dealer must play, and otherwise by the second card. */
    final double[] byDealer;

    /** What a decided hand is paid against any blackjack and against anything else; NaN if that is not one figure. */
    final double againstBlackjack;

    final double otherwise;

    Payoffs(boolean dealerMustPlay, double[] byDealer, IntPredicate isBlackjack) {
        this.dealerMustPlay = dealerMustPlay;
        this.byDealer = byDealer;
        againstBlackjack = common(byDealer, isBlackjack);
        otherwise = common(byDealer, isBlackjack.negate());
    }

    private static double common(double[] profits, IntPredicate among) {
        double common = 0;
        boolean isFirst = true;
        for (int index = 0; index < profits.length; index++) {
            if (among.test(index)) {
                common = isFirst || profits[index] == common ? profits[index] : Double.NaN;
                isFirst = false;
            }
        }
        return common;
    }
}
