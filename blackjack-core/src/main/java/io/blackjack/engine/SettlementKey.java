package io.blackjack.engine;

import io.blackjack.rules.Payout;
import io.blackjack.rules.Rules;

/**
 * All that {@link Payouts} looks at in a finished hand. Two hands with equal keys are paid alike whatever the dealer
 * has, unless the table has a payout rule of a program's own.
 *
 * @param total the hand's total, which is 22 for every bust
 * @param split whether the hand came from a split, where that can change what it loses
 * @param win what a win would pay, with any bonus
 */
public record SettlementKey(
        int total,
        boolean doubled,
        int paidBets,
        boolean surrendered,
        boolean split,
        boolean blackjack,
        boolean charlie,
        Payout win) {

    private static final int BUST = 22;

    public static SettlementKey of(Rules rules, Hand hand) {
        return new SettlementKey(
                Math.min(hand.score().total(), BUST),
                hand.isDoubled(),
                hand.paidBets(),
                hand.isSurrendered(),
                hand.split() && rules.losesOriginalBetsOnly(),
                hand.isBlackjack(rules),
                hand.isCharlie(rules),
                Payouts.forWinning(rules, hand));
    }
}
