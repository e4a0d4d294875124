package io.blackjack.engine;

import io.blackjack.rules.Payout;
import io.blackjack.rules.Rules;

/**
 * All that {@link Payouts} looks at in a player's finished hand. Two hands with equal keys are paid alike whatever the
 * dealer has.
 *
 * @param total the hand's total, which is the same for all busts
 * @param split whether the hand came from a split, where that can change what it is paid
 * @param win what a win would pay, with any bonus; a loss for a bust
 * @param ownPayouts the same for hands that a program's payout rule pays alike
 */
public record SettlementKey(
        int total,
        boolean doubled,
        int paidBets,
        boolean surrendered,
        boolean split,
        boolean blackjack,
        boolean charlie,
        Payout win,
        int ownPayouts) {
    private static final int BUST = 22;

    public static SettlementKey of(Rules rules, CardKinds kinds, Hand hand) {
        return of(rules, hand, rules.payoutRule().isPresent() ? kinds.futureOf(hand).payouts : 0);
    }

    static SettlementKey byTheKeysAlone(Rules rules, Hand hand) {
        return of(rules, hand, 0);
    }

    private static SettlementKey of(Rules rules, Hand hand, int ownPayouts) {
        return new SettlementKey(
                Math.min(hand.score().total(), BUST),
                hand.isDoubled(),
                hand.paidBets(),
                hand.isSurrendered(),
                hand.split()
                        && (rules.losesOriginalBetsOnly() || rules.payoutRule().isPresent()),
                hand.isBlackjack(rules),
                hand.isCharlie(rules),
                hand.score().isBust() ? Payout.LOSS : Payouts.forWinning(rules, hand),
                ownPayouts);
    }
}
