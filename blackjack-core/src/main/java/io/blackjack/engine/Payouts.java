package io.blackjack.engine;

import io.blackjack.rules.Chips;
import io.blackjack.rules.Payout;
import io.blackjack.rules.Ratio;
import io.blackjack.rules.Reason;
import io.blackjack.rules.Rules;
import io.blackjack.rules.SideBet;
import java.util.Optional;

/** Who wins a hand, and what things cost and pay. */
public final class Payouts {
    static final Payout INSURANCE_STAKE = Payout.of(1, 2);

    private static final Payout HALF_LOST = Payout.of(-1, 2);

    private static final Payout INSURANCE_WON = Payout.of(2, 1);

    private Payouts() {}

    /**
     * Settles a finished hand against the dealer's.
     *
     * @param first whether it is the first hand of its spot, which under {@code obo} bears the loss of the first bet
     */
    public static Result settle(Rules rules, Hand hand, boolean first, Hand dealer) {
        Result usual = byTheBuiltInRules(rules, hand, first, dealer);
        return rules.payoutRule().isPresent() ? OwnRuleCalls.pay(rules, hand, dealer, usual) : usual;
    }

    /** Returns the profit or loss on a stake, rounded down to a multiple of the table's chip. */
    public static Chips net(Rules rules, Payout payout, Chips stake) {
        if (payout.staked() == 1) {
            return stake.times(payout.won());
        }
        return rules.chip()
                .times(roundedDown(payout, stake.toHundredths() / rules.chip().toHundredths()));
    }

    /** Returns the profit or loss on a number of chips, in whole chips. */
    static long roundedDown(Payout payout, long chips) {
        // Dividing before multiplying keeps the largest stakes within a long.
        long wholes = chips / payout.staked() * payout.won();
        return wholes + Math.floorDiv(chips % payout.staked() * payout.won(), payout.staked());
    }

    /** Returns what insurance pays for each chip of its own stake. */
    public static Payout insurance(boolean dealerBlackjack) {
        return dealerBlackjack ? INSURANCE_WON : Payout.LOSS;
    }

    /** Returns what a side bet pays, given the line of its pay table that the cards made, if any. */
    public static Payout sideBet(Optional<SideBet.Line> line) {
        return line.map(paid -> Payout.of(paid.odds(), 1)).orElse(Payout.LOSS);
    }

    /** Returns what it costs to insure a first bet. */
    public static Chips insuranceStake(Rules rules, Chips bet) {
        return net(rules, INSURANCE_STAKE, bet);
    }

    /** Returns whether a seat is offered insurance: it must be able to pay, and the price must not round to 0. */
    public static boolean canInsure(Rules rules, Chips bet, Chips chips) {
        Chips cost = insuranceStake(rules, bet);
        return cost.isPositive() && !chips.isLessThan(cost);
    }

    /**
     * Returns whether insuring the hand wins exactly the bet, whatever the dealer has. Under a payout rule of a
     * program's own that cannot be known beforehand, so the answer is no.
     */
    public static boolean isEvenMoney(Rules rules, Hand hand, Chips bet) {
        if (!hand.isBlackjack(rules) || rules.payoutRule().isPresent()) {
            return false;
        }
        Chips stake = insuranceStake(rules, bet);
        Chips tied = net(rules, blackjacksTie(rules).payout(), bet).plus(net(rules, insurance(true), stake));
        Chips won = net(rules, blackjack(rules), bet).plus(net(rules, insurance(false), stake));
        return tied.equals(bet) && won.equals(bet);
    }

    /** Returns what the hand is paid if it wins without being a blackjack. */
    static Payout forWinning(Rules rules, Hand hand) {
        return win(rules, hand, Reason.HIGHER_TOTAL).payout();
    }

    /** Returns what comes back of a surrendered stake. */
    public static Chips refund(Rules rules, Chips bet) {
        return bet.plus(net(rules, HALF_LOST, bet));
    }

    static Result byTheBuiltInRules(Rules rules, Hand hand, boolean first, Hand dealer) {
        boolean dealerBlackjack = dealer.isBlackjack(rules);
        if (dealerBlackjack && rules.losesOriginalBetsOnly() && (hand.isDoubled() || hand.split())) {
            // Only the spot's first bet is lost, which is half of what rides on a doubled hand.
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
            return againstBlackjack(rules, hand);
        }
        if (hand.isBlackjack(rules)) {
            return Result.of(Reason.PLAYER_BLACKJACK, blackjack(rules));
        }
        if (Dealer.hasCharlie(rules, dealer)) {
            return hand.isCharlie(rules) ? tie(rules, hand) : Result.of(Reason.DEALER_CHARLIE, Payout.LOSS);
        }
        if (hand.isCharlie(rules)) {
            return win(rules, hand, Reason.CHARLIE);
        }
        if (hand.isWinningTwentyOne(rules)) {
            return win(rules, hand, Reason.TWENTY_ONE);
        }
        if (Dealer.pushesWith(rules, dealer)) {
            return Result.of(Reason.DEALER_22, Payout.DRAW);
        }
        if (dealer.score().isBust()) {
            return win(rules, hand, Reason.DEALER_BUST);
        }
        int lead = hand.score().total() - dealer.score().total();
        if (lead != 0) {
            return lead > 0 ? win(rules, hand, Reason.HIGHER_TOTAL) : Result.of(Reason.LOWER_TOTAL, Payout.LOSS);
        }
        return tie(rules, hand);
    }

    private static Result tie(Rules rules, Hand hand) {
        return switch (rules.ties()) {
            case WIN -> win(rules, hand, Reason.TIE_WON);
            case DRAW -> Result.of(Reason.EQUAL_TOTAL, Payout.DRAW);
            case LOSE -> Result.of(Reason.TIE_LOST, Payout.LOSS);
        };
    }

    private static Result againstBlackjack(Rules rules, Hand hand) {
        if (hand.isBlackjack(rules)) {
            return blackjacksTie(rules);
        }
        return hand.score().total() == 21 && rules.twentyOneTiesBlackjack()
                ? Result.of(Reason.EQUAL_TOTAL, Payout.DRAW)
                : Result.of(Reason.DEALER_BLACKJACK, Payout.LOSS);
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
        Ratio pays = hand.isCharlie(rules) ? rules.charliePays().orElse(rules.winPays()) : rules.winPays();
        return Bonus.raise(rules, hand, Result.of(reason, pays.toPayout()));
    }
}
