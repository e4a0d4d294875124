package io.blackjack.engine;

import io.blackjack.rules.Payout;
import io.blackjack.rules.Reason;
import java.util.Optional;

/**
 * How a hand came out.
 *
 * @param payout the profit for each chip of the hand's stake; chips and expected values both come from it. A win is
 *     paid on the whole stake, and a loss is taken from what the player paid of it.
 * @param bonus the bonus key, or the name of the program's payout rule, that replaced the usual payout
 */
public record Result(Reason reason, Payout payout, Optional<String> bonus) {
    public static final Result VOID = of(Reason.VOID, Payout.DRAW);

    static Result of(Reason reason, Payout payout) {
        return new Result(reason, payout, Optional.empty());
    }

    public boolean isWin() {
        return payout.won() > 0;
    }
}
