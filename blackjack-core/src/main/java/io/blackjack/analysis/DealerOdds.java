package io.blackjack.analysis;

import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The chances of each way that the dealer's hand can end. The totals, a blackjack and a bust add up to 1. */
public final class DealerOdds {
    private final SortedMap<Integer, Double> totals = new TreeMap<>();
    private final double blackjack;
    private final double bust;

    DealerOdds(double[] byTotal, double blackjack, double bust) {
        for (int total = 0; total < byTotal.length; total++) {
            if (byTotal[total] > 0) {
                totals.put(total, byTotal[total]);
            }
        }
        this.blackjack = blackjack;
        this.bust = bust;
    }

    /** {@return each total that the dealer can stand on, with its chance; 21 leaves out a blackjack} */
    public SortedMap<Integer, Double> totals() {
        return Collections.unmodifiableSortedMap(totals);
    }

    /** {@return the chance of a blackjack} */
    public double blackjack() {
        return blackjack;
    }

    /** {@return the chance of going above 21} */
    public double bust() {
        return bust;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof DealerOdds odds && parts().equals(odds.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    /** {@return the chances, for people to read} */
    @Override
    public String toString() {
        return totals + ", blackjack " + blackjack + ", bust " + bust;
    }

    private List<Object> parts() {
        return List.of(totals, blackjack, bust);
    }
}
