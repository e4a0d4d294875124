package io.blackjack.engine;

import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Ratio;
import io.blackjack.rules.Reason;
import io.blackjack.rules.Rules;

/** Who wins a hand, and what things cost and pay. */
public final class Payouts {
    private static final Ratio HALF = new Ratio(1, 2);

    private Payouts() {}

    public static Reason reason(Rules rules, Hand hand, Hand dealer) {
        if (hand.status() == Hand.Status.SURRENDERED) {
            return Reason.SURRENDER;
        }
        if (hand.score().isBust()) {
            return Reason.PLAYER_BUST;
        }
        if (dealer.isBlackjack(rules)) {
            return hand.isBlackjack(rules) ? Reason.BOTH_BLACKJACK : Reason.DEALER_BLACKJACK;
        }
        if (hand.isBlackjack(rules)) {
            return Reason.PLAYER_BLACKJACK;
        }
        if (hand.isCharlie(rules)) {
            return Reason.CHARLIE;
        }
        if (dealer.score().isBust()) {
            return Reason.DEALER_BUST;
        }
        int lead = hand.score().total() - dealer.score().total();
        if (lead == 0) {
            return Reason.EQUAL_TOTAL;
        }
        return lead > 0 ? Reason.HIGHER_TOTAL : Reason.LOWER_TOTAL;
    }

    /** The profit on a hand, whose stake includes its double. */
    public static Chips net(Rules rules, Reason reason, Chips stake) {
        if (reason == Reason.SURRENDER) {
            return half(rules, stake).minus(stake);
        }
        if (reason == Reason.PLAYER_BLACKJACK) {
            return share(rules, stake, rules.blackjackPays().get());
        }
        return stake.times(sign(reason));
    }

    /** The profit on a hand per unit of its stake, with no rounding to the chip. */
    public static double rate(Rules rules, Reason reason) {
        if (reason == Reason.SURRENDER) {
            return -0.5;
        }
        if (reason == Reason.PLAYER_BLACKJACK) {
            Ratio pays = rules.blackjackPays().get();
            return (double) pays.won() / pays.staked();
        }
        return sign(reason);
    }

    public static Chips insuranceNet(Rules rules, Chips stake, Hand dealer) {
        return stake.times(dealer.isBlackjack(rules) ? 2 : -1);
    }

    /** What an action stakes on top of the bet. */
    public static Chips cost(Rules rules, Action action, Chips bet) {
        return switch (action) {
            case DOUBLE, SPLIT -> bet;
            case INSURE -> half(rules, bet);
            case HIT, STAND, SURRENDER, DECLINE -> Chips.ZERO;
        };
    }

    /** A seat that cannot pay, or would pay nothing, is not asked. */
    public static boolean canInsure(Rules rules, Chips bet, Chips chips) {
        Chips cost = cost(rules, Action.INSURE, bet);
        return cost.isPositive() && !chips.isLessThan(cost);
    }

    /** Whether insuring the hand wins exactly the bet, whatever the dealer has. */
    public static boolean isEvenMoney(Rules rules, Hand hand, Chips bet) {
        Chips stake = half(rules, bet);
        return hand.isBlackjack(rules)
                && stake.times(2).equals(bet)
                && net(rules, Reason.PLAYER_BLACKJACK, bet).minus(stake).equals(bet);
    }

    static Chips half(Rules rules, Chips bet) {
        return share(rules, bet, HALF);
    }

    private static int sign(Reason reason) {
        return switch (reason.outcome()) {
            case WIN -> 1;
            case DRAW -> 0;
            case LOSE -> -1;
        };
    }

    private static Chips share(Rules rules, Chips amount, Ratio ratio) {
        Chips chip = rules.chip();
        return chip.times(amount.times(ratio.won()).toHundredths()
                / chip.times(ratio.staked()).toHundredths());
    }
}
