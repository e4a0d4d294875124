package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import java.math.BigInteger;

/** An exact profit for each chip staked, as a fraction: 3/2 for a blackjack, -1/2 for a surrender. */
public final class Payout implements Comparable<Payout> {
    /** The stake is lost. */
    public static final Payout LOSS = new Payout(-1, 1);

    /** The stake comes back. */
    public static final Payout DRAW = new Payout(0, 1);

    /** The stake comes back with as much again. */
    public static final Payout EVEN = new Payout(1, 1);

    private final long won;
    private final long staked;

    private Payout(long won, long staked) {
        this.won = won;
        this.staked = staked;
    }

    /**
     * Makes a payout, in lowest terms.
     *
     * @param won how much is won; negative for a loss
     * @param staked for how much staked, above 0
     * @return the payout
     * @throws BlackjackException {@code INVALID} if nothing is staked
     */
    public static Payout of(long won, long staked) {
        if (staked < 1) {
            throw new BlackjackException(INVALID, "A payout is for a stake above 0, not {staked}.", staked);
        }
        if (staked == 1) {
            return new Payout(won, 1);
        }
        long common = greatestCommonDivisor(staked, Math.abs(won % staked));
        return new Payout(won / common, staked / common);
    }

    /** {@return the fraction's numerator} */
    public long won() {
        return won;
    }

    /** {@return the fraction's denominator, above 0} */
    public long staked() {
        return staked;
    }

    /**
     * Adds another payout to this one.
     *
     * @param other another payout on the same stake
     * @return the sum
     * @throws ArithmeticException if the numerator or the denominator overflows
     */
    public Payout plus(Payout other) {
        long common = greatestCommonDivisor(staked, other.staked);
        return of(
                Math.addExact(
                        Math.multiplyExact(won, other.staked / common), Math.multiplyExact(other.won, staked / common)),
                Math.multiplyExact(staked, other.staked / common));
    }

    /**
     * Multiplies this payout by a fraction.
     *
     * @param factor a fraction, such as {@code Payout.of(2, 1)} for twice as much
     * @return the product
     * @throws ArithmeticException if the numerator or the denominator overflows
     */
    public Payout times(Payout factor) {
        return of(Math.multiplyExact(won, factor.won), Math.multiplyExact(staked, factor.staked));
    }

    /** {@return a win if the profit is above 0, a loss if it is below, and otherwise a draw} */
    public Outcome outcome() {
        if (won == 0) {
            return Outcome.DRAW;
        }
        return won > 0 ? Outcome.WIN : Outcome.LOSE;
    }

    /** {@return the fraction as a {@code double}} */
    public double toDouble() {
        return (double) won / (double) staked;
    }

    @Override
    public int compareTo(Payout other) {
        return BigInteger.valueOf(won)
                .multiply(BigInteger.valueOf(other.staked))
                .compareTo(BigInteger.valueOf(other.won).multiply(BigInteger.valueOf(staked)));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Payout payout && won == payout.won && staked == payout.staked;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(won * 1009 + staked);
    }

    /** {@return the payout as odds, such as {@code 3:2} or {@code -1:2}} */
    @Override
    public String toString() {
        return won + ":" + staked;
    }

    private static long greatestCommonDivisor(long larger, long smaller) {
        return smaller == 0 ? larger : greatestCommonDivisor(smaller, larger % smaller);
    }
}
