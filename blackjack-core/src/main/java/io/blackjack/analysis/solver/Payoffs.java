package io.blackjack.analysis.solver;

/**
 * What one finished hand wins or loses against each hand that the dealer may come to hold, per unit of initial bet. A
 * blackjack that would have ended the round at the deal counts 0.
 */
final class Payoffs {
    /** Says whether the dealer must play against the hand. If not, the dealer only completes two cards. */
    final boolean dealerMustPlay;

    /**
     * In the order of {@link DealerEndings#examples()} if the dealer must play, or else of {@link
     * SecondCards#examples}.
     */
    final double[] byDealer;

    Payoffs(boolean dealerMustPlay, double[] byDealer) {
        this.dealerMustPlay = dealerMustPlay;
        this.byDealer = byDealer;
    }
}
