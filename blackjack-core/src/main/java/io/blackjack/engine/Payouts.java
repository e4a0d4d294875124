package io.blackjack.engine;

import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Payout;
import io.blackjack.rules.Reason;
import io.blackjack.rules.Rules;
import io.blackjack.rules.SideBet;
import java.util.List;
import java.util.Optional;

/** Who wins a hand, and what things cost and pay. */
public final class Payouts {
    private static final Payout HALF_LOST = Payout.of(-1, 2);
    private static final Payout INSURANCE_STAKE = Payout.of(1, 2);
    private static final Payout INSURANCE_WON = Payout.of(2, 1);

    private Payouts() {}

    /** Settles a hand, which is or is not the first of its seat's. */
    public static Result settle(Rules rules, Hand hand, boolean first, Hand dealer) {
        Result usual = byTheKeys(rules, hand, first, dealer);
        return rules.payoutRule().isPresent() ? OwnFunctions.pay(rules, hand, dealer, usual) : usual;
    }

    /** Equal for finished hands that the keys settle alike, whatever the dealer has. */
    public static List<Object> likeness(Rules rules, Hand hand) {
        return List.of(
                Math.min(hand.score().total(), 22),
                hand.isDoubled(),
                hand.isSurrendered(),
                hand.split() && rules.losesOriginalBetsOnly(),
                hand.isBlackjack(rules),
                hand.isCharlie(rules),
                win(rules, hand, Reason.HIGHER_TOTAL).payout());
    }

    /** The profit on a stake. What comes back is rounded down to the chip. */
    public static Chips net(Rules rules, Payout payout, Chips stake) {
        if (payout.staked() == 1) {
            return stake.times(payout.won());
        }
        long chips = stake.toHundredths() / rules.chip().toHundredths();
        long wholes = chips / payout.staked() * payout.won();
        return rules.chip().times(wholes + Math.floorDiv(chips % payout.staked() * payout.won(), payout.staked()));
    }

    /** On the insurance's own stake. */
    public static Payout insurance(boolean dealerBlackjack) {
        return dealerBlackjack ? INSURANCE_WON : Payout.LOSS;
    }

    /** Per unit of the first bet. */
    public static Payout insurancePerBet(boolean dealerBlackjack) {
        return INSURANCE_STAKE.times(insurance(dealerBlackjack));
    }

    public static Payout sideBet(Optional<SideBet.Line> line) {
        return line.map(paid -> Payout.of(paid.odds(), 1)).orElse(Payout.LOSS);
    }

    /** What an action stakes on top of the bet. */
    public static Chips cost(Rules rules, Action action, Chips bet) {
        return switch (action) {
            case DOUBLE, SPLIT -> bet;
            case INSURE -> net(rules, INSURANCE_STAKE, bet);
            case HIT, STAND, SURRENDER, DECLINE -> Chips.ZERO;
        };
    }

    /** A seat that cannot pay, or would pay nothing, is not asked. */
    public static boolean canInsure(Rules rules, Chips bet, Chips chips) {
        Chips cost = cost(rules, Action.INSURE, bet);
        return cost.isPositive() && !chips.isLessThan(cost);
    }

    /** Whether insuring the hand wins exactly the bet, whatever the dealer has. Of an own rule that cannot be known. */
    public static boolean isEvenMoney(Rules rules, Hand hand, Chips bet) {
        if (!hand.isBlackjack(rules) || rules.payoutRule().isPresent()) {
            return false;
        }
        Chips stake = cost(rules, Action.INSURE, bet);
        Chips tied = net(rules, blackjacksTie(rules).payout(), bet).plus(net(rules, insurance(true), stake));
        Chips won = net(rules, blackjack(rules), bet).plus(net(rules, insurance(false), stake));
        return tied.equals(bet) && won.equals(bet);
    }

    static Chips refund(Rules rules, Chips bet) {
        return bet.plus(net(rules, HALF_LOST, bet));
    }

    private static Result byTheKeys(Rules rules, Hand hand, boolean first, Hand dealer) {
        boolean dealerBlackjack = dealer.isBlackjack(rules);
        if (dealerBlackjack && rules.losesOriginalBetsOnly() && (hand.isDoubled() || hand.split())) {
            return first
                    ? Result.of(Reason.DEALER_BLACKJACK, hand.isDoubled() ? HALF_LOST : Payout.LOSS)
                    : Result.of(Reason.RETURNED, Payout.DRAW);
        }
        if (hand.isSurrendered()) {
            return Result.of(Reason.SURRENDER, HALF_LOST);
        }
        if (hand.score().isBust()) {
            return Result.of(Reason.PLAYER_BUST, Payout.LOSS);
        }
        if (dealerBlackjack) {
            return hand.isBlackjack(rules) ? blackjacksTie(rules) : Result.of(Reason.DEALER_BLACKJACK, Payout.LOSS);
        }
        if (hand.isBlackjack(rules)) {
            return Result.of(Reason.PLAYER_BLACKJACK, blackjack(rules));
        }
        if (hand.isCharlie(rules)) {
            return win(rules, hand, Reason.CHARLIE);
        }
        if (hand.isWinningTwentyOne(rules)) {
            return win(rules, hand, Reason.TWENTY_ONE);
        }
        if (dealer.score().isBust()) {
            return win(rules, hand, Reason.DEALER_BUST);
        }
        int lead = hand.score().total() - dealer.score().total();
        if (lead != 0) {
            return lead > 0 ? win(rules, hand, Reason.HIGHER_TOTAL) : Result.of(Reason.LOWER_TOTAL, Payout.LOSS);
        }
        return switch (rules.ties()) {
            case WIN -> win(rules, hand, Reason.TIE_WON);
            case DRAW -> Result.of(Reason.EQUAL_TOTAL, Payout.DRAW);
            case LOSE -> Result.of(Reason.TIE_LOST, Payout.LOSS);
        };
    }

    private static Result blackjacksTie(Rules rules) {
        return switch (rules.blackjackTies()) {
            case WIN -> Result.of(Reason.BLACKJACK_TIE_WON, blackjack(rules));
            case DRAW -> Result.of(Reason.BOTH_BLACKJACK, Payout.DRAW);
            case LOSE -> Result.of(Reason.BLACKJACK_TIE_LOST, Payout.LOSS);
        };
    }

    private static Payout blackjack(Rules rules) {
        return rules.blackjackPays().get().toPayout();
    }

    private static Result win(Rules rules, Hand hand, Reason reason) {
        return Bonus.raise(rules, hand, Result.of(reason, rules.winPays().toPayout()));
    }
}
