package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import java.math.BigInteger;

/**
 * Odds such as 3:2, held in lowest terms.
 *
 * @param won how much is won
 * @param staked for how much staked
 */
public record Ratio(int won, int staked) {
    private static final int LARGEST_SIDE = 100;

    /**
     * Makes a ratio and reduces it.
     *
     * @param won how much is won, from 1 to 100
     * @param staked for how much staked, from 1 to 100
     * @throws BlackjackException {@code INVALID} if either is out of range
     */
    public Ratio {
        if (won < 1 || won > LARGEST_SIDE || staked < 1 || staked > LARGEST_SIDE) {
            throw new BlackjackException(
                    INVALID, "refusal.rules.ratio", Detail.of("ratio", won + ":" + staked), Detail.why("rule-value"));
        }
        int common = BigInteger.valueOf(won).gcd(BigInteger.valueOf(staked)).intValue();
        won /= common;
        staked /= common;
    }

    /** {@return the same odds as an exact profit} */
    public Payout toPayout() {
        return Payout.of(won, staked);
    }

    /** {@return the odds as they are written, such as {@code 3:2}} */
    @Override
    public String toString() {
        return won + ":" + staked;
    }
}
