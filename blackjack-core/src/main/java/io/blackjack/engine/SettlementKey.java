package io.blackjack.engine;

import io.blackjack.rules.Payout;
import io.blackjack.rules.Rules;

/**
 * All that {@link Payouts} looks at in a finished hand. Two hands with equal keys are paid alike whatever the dealer
 * has, unless the table has a payout rule of a program's own.
 *
 * @param total the hand's total, which is the same for all busts that are paid alike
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
        return of(rules, hand, BUST);
    }

    /** Returns the key of the dealer's hand, whose 22 may count for more than a higher bust. */
    public static SettlementKey ofDealer(Rules rules, Hand hand) {
        return of(rules, hand, rules.dealerPushesOn22() ? BUST + 1 : BUST);
    }

    private static SettlementKey of(Rules rules, Hand hand, int highestTotal) {
        return new SettlementKey(
                Math.min(hand.score().total(), highestTotal),
                hand.isDoubled(),
                hand.paidBets(),
                hand.isSurrendered(),
                hand.split() && rules.losesOriginalBetsOnly(),
                hand.isBlackjack(rules),
                hand.isCharlie(rules),
                Payouts.forWinning(rules, hand));
    }
}
