package io.blackjack.simulation;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.internal.NormalDistribution;
import java.util.OptionalDouble;

/**
 * Says how good a game is and how risky, from the mean <i>m</i> and the variance <i>v</i> of a round's profit in
 * betting units. The risks treat the bankroll as a random walk in small steps, which is close if it holds many bets.
 */
public final class Prospects {
    /** SCORE is the profit of 100 rounds with a bankroll of 10,000 units that is bet at the best scale. */
    private static final double SCORE_SCALE = 1e6;

    private static final double MAX_BANKROLL = 1e15;

    private final double mean;
    private final double variance;

    Prospects(double mean, double variance) {
        this.mean = mean;
        this.variance = variance;
    }

    /** {@return SCORE, 10<sup>6</sup> <i>m</i><sup>2</sup> / <i>v</i>, which ranks games; empty with no profit} */
    public OptionalDouble score() {
        return variance == 0 ? OptionalDouble.empty() : ifProfitable(SCORE_SCALE * mean * mean / variance);
    }

    /** {@return N0, the rounds after which the expected profit equals one standard deviation; empty with no profit} */
    public OptionalDouble n0() {
        return ifProfitable(variance / (mean * mean));
    }

    /**
     * Sizes a bankroll for endless play at these bets.
     *
     * @param riskOfRuin the accepted chance of losing it all, above 0 and below 1, such as 0.05
     * @return the units needed; empty with no profit, since ruin is then certain
     * @throws BlackjackException {@code INVALID} for any other risk
     */
    public OptionalDouble bankroll(double riskOfRuin) {
        if (!(riskOfRuin > 0 && riskOfRuin < 1)) {
            throw new BlackjackException(INVALID, "A risk of ruin is above 0 and below 1, not {risk}.", riskOfRuin);
        }
        return ifProfitable(-variance * Math.log(riskOfRuin) / (2 * mean));
    }

    /**
     * Returns the risk of ruin in endless play at these bets.
     *
     * @param bankroll in units, above 0
     * @return the chance of losing it all; 1 with no profit
     * @throws BlackjackException {@code INVALID} for any other bankroll
     */
    public double riskOfRuin(double bankroll) {
        requireBankroll(bankroll);
        return mean > 0 ? Math.exp(-2 * mean * bankroll / variance) : 1;
    }

    /**
     * Approximates the risk of ruin within a number of rounds.
     *
     * @param bankroll in units, above 0
     * @param rounds how many are played, from 1
     * @return the chance of losing it all at some time within them
     * @throws BlackjackException {@code INVALID} for any other bankroll or number of rounds
     */
    public double tripRisk(double bankroll, long rounds) {
        requireBankroll(bankroll);
        if (rounds < 1) {
            throw new BlackjackException(INVALID, "A trip has 1 round or more, not {rounds}.", rounds);
        }
        double expected = mean * (double) rounds;
        if (variance == 0) {
            return bankroll + expected > 0 ? 0 : 1;
        }
        double deviation = Math.sqrt(variance * (double) rounds);
        double endsBroke = Math.exp(NormalDistribution.logBelow(-(bankroll + expected) / deviation));
        // The rest of the risk is to go broke on the way, on a trip that would have ended with money left. For a losing
        // game its first factor overflows where its second vanishes, so they are multiplied as logarithms.
        double brokeOnTheWay = Math.exp(
                -2 * mean * bankroll / variance + NormalDistribution.logBelow((expected - bankroll) / deviation));
        return Math.min(1, endsBroke + brokeOnTheWay);
    }

    private OptionalDouble ifProfitable(double figure) {
        return mean > 0 ? OptionalDouble.of(figure) : OptionalDouble.empty();
    }

    private static void requireBankroll(double bankroll) {
        if (!(bankroll > 0 && bankroll <= MAX_BANKROLL)) {
            throw new BlackjackException(
                    INVALID, "A bankroll is above 0 and up to 1e15 units, not {bankroll}.", bankroll);
        }
    }
}
