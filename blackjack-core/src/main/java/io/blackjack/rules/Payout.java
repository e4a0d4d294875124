package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Refusal;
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
            throw Refusal.of(INVALID, "A payout is for a stake above 0, not {staked}.", staked);
        }
        long common = staked;
        for (long rest = Math.abs(won % staked); rest != 0; ) {
            long next = common % rest;
            common = rest;
            rest = next;
        }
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
     * Adds.
     *
     * @param other another payout on the same stake
     * @return the sum
     * @throws ArithmeticException if it does not fit
     */
    public Payout plus(Payout other) {
        return of(
                Math.addExact(Math.multiplyExact(won, other.staked), Math.multiplyExact(other.won, staked)),
                Math.multiplyExact(staked, other.staked));
    }

    /**
     * Multiplies.
     *
     * @param factor such as {@code Payout.of(2, 1)} for twice as much
     * @return the product
     * @throws ArithmeticException if it does not fit
     */
    public Payout times(Payout factor) {
        return of(Math.multiplyExact(won, factor.won), Math.multiplyExact(staked, factor.staked));
    }

    /** {@return a win, a draw or a loss, by the sign} */
    public Outcome outcome() {
        return won > 0 ? Outcome.WIN : won < 0 ? Outcome.LOSE : Outcome.DRAW;
    }

    /** {@return the nearest double} */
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

    /** {@return such as {@code 3:2} or {@code -1:2}} */
    @Override
    public String toString() {
        return won + ":" + staked;
    }
}
