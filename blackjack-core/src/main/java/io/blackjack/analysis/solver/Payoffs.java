package io.blackjack.analysis.solver;

/** What one finished hand wins or loses against each way that the dealer's hand can end. */
final class Payoffs {
    /** Says whether the dealer must play against the hand. If not, only a dealer's blackjack can change its result. */
    final boolean dealerMustPlay;

    /** This is the profit per unit of initial bet, in the order of {@link DealerEndings#examples()}. */
    final double[] byEnding;

    Payoffs(boolean dealerMustPlay, double[] byEnding) {
        this.dealerMustPlay = dealerMustPlay;
        this.byEnding = byEnding;
    }
}
