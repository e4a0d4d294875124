package io.blackjack.engine;

import io.blackjack.rules.Payout;
import io.blackjack.rules.Reason;
import java.util.Optional;

/**
 * How a hand came out.
 *
 * @param payout on its whole stake; chips and expected values both come from this
 * @param bonus the key, or the name of the own rule, that set the payout in place of the usual
 */
public record Result(Reason reason, Payout payout, Optional<String> bonus) {
    public static final Result VOID = of(Reason.VOID, Payout.DRAW);

    static Result of(Reason reason, Payout payout) {
        return new Result(reason, payout, Optional.empty());
    }

    /** The profit per unit of the first bet. */
    public Payout perBet(Hand hand) {
        return hand.isDoubled() ? payout.plus(payout) : payout;
    }
}
