package io.blackjack.engine;

import io.blackjack.rules.Chips;
import io.blackjack.rules.Payout;
import io.blackjack.rules.Ratio;
import io.blackjack.rules.Rules;
import io.blackjack.rules.SurrenderRule;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The first bet for which the analysis and the simulator value a round. A table rounds what it pays down to its chip,
 * so a blackjack on 5 whole chips is worth 7/5 of the bet and not 3/2. All bets that are paid in full are worth the
 * same, and share {@link #PAID_IN_FULL}.
 *
 * @param chips how many of the table's smallest chip the bet is, or 0 if nothing is rounded
 */
public record ValuedBet(long chips) {
    public static final ValuedBet PAID_IN_FULL = new ValuedBet(0);

    /** Returns the value of one bet. What a payout rule on whole cards will ask for cannot be known beforehand. */
    public static ValuedBet of(Rules rules, Chips bet) {
        boolean isKnown =
                !rules.payoutRule().isPresent() || CardKinds.find(rules).isPresent();
        boolean isInFull = isKnown && isMultiple(rules, bet, stepWithInsurance(rules));
        return isInFull ? PAID_IN_FULL : new ValuedBet(inChips(rules, bet));
    }

    /** Returns the bet that an edge is for: one that the table pays in full, or else its least. */
    public static ValuedBet ofEdge(Rules rules) {
        if (rules.minBet().equals(rules.maxBet())) {
            return of(rules, rules.minBet());
        }
        return leastMultiple(rules, stepWithInsurance(rules)).isPresent()
                ? PAID_IN_FULL
                : of(rules, leastMultiple(rules, step(rules)).orElse(rules.minBet()));
    }

    /** Returns whether the table takes no bet on which it pays every hand in full. */
    public static boolean roundsEveryBet(Rules rules) {
        return !leastMultiple(rules, step(rules)).isPresent();
    }

    /** Returns the least bet on which some hand is not paid in full. Of two neighbours, one is such a bet if any is. */
    public static Optional<Chips> leastRounded(Rules rules) {
        return Stream.of(rules.minBet(), rules.minBet().plus(rules.chip()))
                .filter(bet -> !rules.maxBet().isLessThan(bet) && !isMultiple(rules, bet, step(rules)))
                .findFirst();
    }

    public boolean isRounded() {
        return chips > 0;
    }

    /** Returns the rules as this bet meets them. One chip has no half, so it can neither surrender nor insure. */
    public Rules offeredUnder(Rules rules) {
        return chips == 1 ? rules.with("surrender=none,insurance=no") : rules;
    }

    /** Returns a hand's profit for each chip of the first bet. A win is paid on free stakes too. */
    public Payout profit(Result result, Hand hand) {
        return profit(result.payout(), result.isWin() ? hand.bets() : hand.paidBets());
    }

    /** Returns the profit for each chip of the first bet, where a payout applies to so many times that bet. */
    public Payout profit(Payout payout, int bets) {
        if (isRounded()) {
            return Payout.of(Payouts.roundedDown(payout, bets * chips), chips);
        }
        return bets == 1 ? payout : payout.times(Payout.of(bets, 1));
    }

    /** Returns the profit of insuring, for each chip of the first bet. */
    public Payout insurance(boolean dealerBlackjack) {
        return profit(Payouts.INSURANCE_STAKE, 1).times(Payouts.insurance(dealerBlackjack));
    }

    /** Returns the number of chips whose multiples are paid in full on every hand. */
    private static BigInteger step(Rules rules) {
        List<Ratio> ratios = new ArrayList<>(List.of(rules.winPays()));
        rules.blackjackPays().ifPresent(ratios::add);
        rules.charliePays().ifPresent(ratios::add);
        rules.bonuses().values().forEach(ratios::addAll);
        BigInteger step = BigInteger.valueOf(rules.surrender() == SurrenderRule.NONE ? 1 : 2);
        for (Ratio ratio : ratios) {
            step = leastCommonMultiple(step, ratio.staked());
        }
        if (rules.payoutRule().isPresent()) {
            for (long denominator : CardKinds.find(rules)
                    .flatMap(CardKinds::payouts)
                    .map(PayoutSurvey::denominators)
                    .orElse(Set.of())) {
                step = leastCommonMultiple(step, denominator);
            }
        }
        return step;
    }

    private static BigInteger stepWithInsurance(Rules rules) {
        return leastCommonMultiple(step(rules), rules.offersInsurance() ? 2 : 1);
    }

    private static BigInteger leastCommonMultiple(BigInteger one, long other) {
        BigInteger factor = BigInteger.valueOf(other);
        return other == 1 ? one : one.multiply(factor.divide(one.gcd(factor)));
    }

    /** Returns the least bet within the limits that is a multiple of so many chips. */
    private static Optional<Chips> leastMultiple(Rules rules, BigInteger step) {
        BigInteger least = BigInteger.valueOf(inChips(rules, rules.minBet()));
        return Optional.of(least.add(least.negate().mod(step)))
                .filter(chips -> chips.compareTo(BigInteger.valueOf(inChips(rules, rules.maxBet()))) <= 0)
                .map(chips -> rules.chip().times(chips.longValue()));
    }

    private static boolean isMultiple(Rules rules, Chips bet, BigInteger step) {
        return BigInteger.valueOf(inChips(rules, bet)).mod(step).signum() == 0;
    }

    private static long inChips(Rules rules, Chips amount) {
        return amount.toHundredths() / rules.chip().toHundredths();
    }
}
