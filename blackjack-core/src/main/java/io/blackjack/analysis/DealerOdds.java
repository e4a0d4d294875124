package io.blackjack.analysis;

import io.blackjack.analysis.solver.DealerChances;
import java.util.SortedMap;

/** The chances of each way that the dealer's hand can end. The totals, a blackjack and a bust add up to 1. */
public final class DealerOdds {
    private final DealerChances chances;

    DealerOdds(DealerChances chances) {
        this.chances = chances;
    }

    /**
     * {@return each total that the dealer can stand on, with its chance} The chance of 21 leaves out a blackjack. Under
     * {@code dealer-22=push}, 22 is among the totals.
     */
    public SortedMap<Integer, Double> totals() {
        return chances.totals();
    }

    /** {@return the chance of a blackjack} */
    public double blackjack() {
        return chances.blackjack();
    }

    /** {@return the chance of going above 21} Under {@code dealer-22=push} it leaves out 22, which is a draw. */
    public double bust() {
        return chances.bust();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof DealerOdds odds && chances.equals(odds.chances);
    }

    @Override
    public int hashCode() {
        return chances.hashCode();
    }

    /** {@return the chances, for people to read} */
    @Override
    public String toString() {
        return totals() + ", blackjack " + blackjack() + ", bust " + bust();
    }
}
