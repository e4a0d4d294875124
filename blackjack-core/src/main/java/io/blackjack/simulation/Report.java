package io.blackjack.simulation;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Json;
import io.blackjack.rules.Outcome;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Predicate;

/**
 * What a simulation found. Amounts are in betting units, and watched rounds count as rounds. It holds whole-number
 * tallies and derives every figure from them; with no rounds, every figure is 0.
 */
public final class Report {
    private final Setup setup;
    private final Tally tally;
    private final Map<Net, Long> betOn = new HashMap<>();
    private final long rounds;
    private final double ev;
    private final double variance;
    private final double averageBet;

    Report(Setup setup, Tally tally) {
        this.setup = setup;
        this.tally = tally;
        long all = 0;
        double staked = 0;
        double won = 0;
        double squares = 0;
        for (Map.Entry<Tally.Cell, Long> cell : tally.inOrder().entrySet()) {
            long times = cell.getValue();
            double bet = setup.ramp().bet(cell.getKey().count());
            double net = bet * cell.getKey().net().perBet().toDouble();
            betOn.merge(cell.getKey().net(), bet > 0 ? times : 0, Long::sum);
            all += times;
            staked += bet * (double) times;
            won += net * (double) times;
            squares += net * net * (double) times;
        }
        rounds = all;
        ev = ratio(won, (double) all);
        variance = Math.max(0, ratio(squares, (double) all) - ev * ev);
        averageBet = ratio(staked, (double) all);
    }

    /** {@return how many rounds were dealt} */
    public long rounds() {
        return rounds;
    }

    /** {@return the seed that repeats this run} */
    public long seed() {
        return setup.seed();
    }

    /** {@return the mean profit of a round} */
    public double ev() {
        return ev;
    }

    /** {@return the error bar: the true value is within two of these of {@link #ev()} about 95 times in 100} */
    public double standardError() {
        return Math.sqrt(ratio(variance, (double) rounds));
    }

    /** {@return the standard deviation of one round's profit} */
    public double standardDeviation() {
        return Math.sqrt(variance);
    }

    /** {@return the mean initial bet: 1 without a ramp} */
    public double averageBet() {
        return averageBet;
    }

    /** {@return the player's profit per unit of initial bet: {@link #ev()} divided by {@link #averageBet()}} */
    public double edge() {
        return ratio(ev, averageBet);
    }

    /** {@return the share of the rounds bet on that made a profit} */
    public double winShare() {
        return share(net -> net.perBet().outcome() == Outcome.WIN);
    }

    /** {@return the share of the rounds bet on that came out even} */
    public double drawShare() {
        return share(net -> net.perBet().outcome() == Outcome.DRAW);
    }

    /** {@return the share of the rounds bet on that made a loss} */
    public double lossShare() {
        return share(net -> net.perBet().outcome() == Outcome.LOSE);
    }

    /** {@return the share of the rounds bet on in which the player had a blackjack, paid or drawn} */
    public double blackjackShare() {
        return share(Net::blackjack);
    }

    /** {@return N0, the rounds after which the expected profit equals one standard deviation; empty with no profit} */
    public OptionalDouble n0() {
        return ev > 0 ? OptionalDouble.of(variance / (ev * ev)) : OptionalDouble.empty();
    }

    /**
     * Sizes a bankroll for endless play at these bets, by the diffusion approximation.
     *
     * @param riskOfRuin the accepted chance of losing it all, above 0 and below 1, such as 0.05
     * @return the units needed; empty with no profit, since ruin is then certain
     * @throws BlackjackException {@code INVALID} for any other risk
     */
    public OptionalDouble bankroll(double riskOfRuin) {
        if (!(riskOfRuin > 0 && riskOfRuin < 1)) {
            throw new BlackjackException(INVALID, "A risk of ruin is above 0 and below 1, not {risk}.", riskOfRuin);
        }
        return ev > 0 ? OptionalDouble.of(-variance * Math.log(riskOfRuin) / (2 * ev)) : OptionalDouble.empty();
    }

    /**
     * Picks out the rounds that began at some true counts, as if one unit had been bet on each. Its {@link #rounds()}
     * give their frequency, and its {@link #ev()} their edge. Counts beyond 100 either way are tallied as 100; without
     * a count, every round is at 0.
     *
     * @param lowest the lowest true count to take
     * @param highest the highest
     * @return the report of those rounds
     */
    public Report atTrueCounts(int lowest, int highest) {
        Setup flat = new Setup(setup.rules(), setup.seed(), setup.count(), Ramp.FLAT);
        return new Report(flat, tally.between(lowest, highest));
    }

    /**
     * Joins the reports of different chunks of one simulation. The order makes no difference.
     *
     * @param other a report of other chunks
     * @return the report of both
     * @throws BlackjackException {@code INVALID} if their rules, seeds, counts or ramps differ
     */
    public Report merge(Report other) {
        if (!setup.equals(other.setup)) {
            throw new BlackjackException(
                    INVALID, "Only reports with the same rules, seed, count and ramp can be merged.");
        }
        return new Report(setup, new Tally().add(tally).add(other.tally));
    }

    /** {@return the main figures as one line of JSON, as the console gives it; later releases may add fields} */
    public String toJson() {
        return new Json()
                .with("rounds", rounds)
                .with("seed", seed())
                .with("ev", ev)
                .with("standardError", standardError())
                .with("standardDeviation", standardDeviation())
                .with("averageBet", averageBet)
                .toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Report report && setup.equals(report.setup) && tally.equals(report.tally);
    }

    @Override
    public int hashCode() {
        return Objects.hash(setup, tally);
    }

    /** {@return the same as {@link #toJson()}} */
    @Override
    public String toString() {
        return toJson();
    }

    private double share(Predicate<Net> wanted) {
        long part = 0;
        long whole = 0;
        for (Map.Entry<Net, Long> net : betOn.entrySet()) {
            part += wanted.test(net.getKey()) ? net.getValue() : 0;
            whole += net.getValue();
        }
        return ratio((double) part, (double) whole);
    }

    private static double ratio(double part, double whole) {
        return whole == 0 ? 0 : part / whole;
    }
}
