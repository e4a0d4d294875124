package io.blackjack.rules;

import io.blackjack.internal.ByRanks;
import java.util.Objects;
import java.util.function.Function;

/** A payout rule that is shown only a {@link RankedShowdown}, as {@link PayoutRule#byRanks} makes it. */
final class PayoutByRanks implements PayoutRule, ByRanks {
    private final Function<RankedShowdown, Payout> function;

    PayoutByRanks(Function<RankedShowdown, Payout> function) {
        this.function = Objects.requireNonNull(function, "function");
    }

    @Override
    public Payout pay(Showdown hand) {
        return function.apply(new RankedShowdown(hand));
    }

    /** {@return whether the other has the same function} */
    @Override
    public boolean equals(Object other) {
        return other instanceof PayoutByRanks rule && function.equals(rule.function);
    }

    @Override
    public int hashCode() {
        return function.hashCode();
    }
}
