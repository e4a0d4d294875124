package io.blackjack.simulation;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Json;
import io.blackjack.internal.Refusal;
import io.blackjack.rules.Outcome;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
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
        return prospects().n0();
    }

    /**
     * Sizes a bankroll for endless play at these bets, by the diffusion approximation.
     *
     * @param riskOfRuin the accepted chance of losing it all, above 0 and below 1, such as 0.05
     * @return the units needed; empty with no profit, since ruin is then certain
     * @throws BlackjackException {@code INVALID} for any other risk
     */
    public OptionalDouble bankroll(double riskOfRuin) {
        return prospects().bankroll(riskOfRuin);
    }

    /** {@return SCORE, N0, bankrolls and risks, if the true mean is just what was measured} */
    public Prospects prospects() {
        return prospects(0);
    }

    /**
     * Gives one end of the range of those figures. They move far more than the mean does.
     *
     * @param standardErrors how far the true mean is above the measured one: -2 and 2 give the usual range
     * @return the figures for that mean
     */
    public Prospects prospects(double standardErrors) {
        return new Prospects(ev + standardErrors * standardError(), variance);
    }

    /** {@return whether the mean is more than two standard errors above 0, so that it is unlikely to be luck} */
    public boolean showsWin() {
        return ev > 2 * standardError() && variance > 0;
    }

    /** {@return about how many rounds would show a win, if the true mean is what was measured; empty with no profit} */
    public OptionalDouble roundsToShowWin() {
        return n0().isPresent() ? OptionalDouble.of(4 * n0().getAsDouble()) : OptionalDouble.empty();
    }

    /** {@return what was bet at each count} */
    public Ramp ramp() {
        return setup.ramp();
    }

    /**
     * Bets otherwise on the same rounds. Bets do not change the cards, so that is just what a run would give.
     *
     * @param ramp the bet at each count
     * @return the report with those bets
     */
    public Report withRamp(Ramp ramp) {
        return new Report(setup.with(ramp), tally);
    }

    /**
     * Finds the bets with the highest SCORE on these rounds: whole, within a spread, and never falling as the count
     * rises. Counts with under 0.5% of the rounds are pooled with their neighbours. The fit flatters a short run.
     *
     * @param least the lowest bet; with 0, rounds may be watched
     * @param most the highest, from 1 to 99999
     * @return the ramp, for {@link #withRamp}; empty if none makes a profit
     * @throws BlackjackException {@code INVALID} for any other spread
     */
    public Optional<Ramp> bestRamp(int least, int most) {
        if (least < 0 || most < Math.max(1, least) || most > Ramp.MOST_UNITS) {
            throw Refusal.of(
                    INVALID,
                    "A spread runs from 0 units or more up to 99999, as 1-12 does. {least}-{most} does not.",
                    least,
                    most);
        }
        return new RampFit(tally).best(least, most);
    }

    /**
     * Picks out the rounds that began at some counts, as if one unit had been bet on each. Its {@link #rounds()}
     * give their frequency, and its {@link #ev()} their edge. Counts beyond 100 either way are tallied as 100; without
     * a count, every round is at 0.
     *
     * @param lowest the lowest count to take
     * @param highest the highest
     * @return the report of those rounds
     */
    public Report atTrueCounts(int lowest, int highest) {
        return new Report(setup.with(Ramp.FLAT), tally.between(lowest, highest));
    }

    /**
     * Joins the reports of different chunks of one simulation. The order makes no difference.
     *
     * @param other a report of other chunks
     * @return the report of both
     * @throws BlackjackException {@code INVALID} if their rules, seeds, counts, ramps, charts, indices or other
     *     seats differ. Strategies of your own cannot be told apart.
     */
    public Report merge(Report other) {
        if (!setup.equals(other.setup)) {
            throw new BlackjackException(
                    INVALID,
                    "Only reports with the same rules, seed, count, ramp, chart, indices and other seats can be"
                            + " merged.");
        }
        return new Report(setup, new Tally().add(tally).add(other.tally));
    }

    /** {@return the whole report as one line of ASCII, which {@link #restore} reads back in any later release} */
    public String save() {
        return ReportFormat.write(setup, tally);
    }

    /**
     * Reads a report, such as that of chunks run on another machine.
     *
     * @param saved what {@link #save()} wrote
     * @return an equal report
     * @throws BlackjackException {@code DAMAGED_SAVE} for other text; {@code NEWER_SAVE} for a later format
     */
    public static Report restore(String saved) {
        return ReportFormat.read(saved);
    }

    /**
     * {@return the main figures as one line of JSON, with the bankroll for a 5% risk; later releases may add fields}
     */
    public String toJson() {
        return toJson(0.05, OptionalDouble.empty(), OptionalLong.empty());
    }

    /**
     * Writes the main figures as the console does, with null for those that there are none of.
     *
     * @param riskOfRuin gives the field {@code bankroll}
     * @param bankroll gives {@code risk}
     * @param trip in rounds; with a bankroll it gives {@code tripRisk}
     * @return one line of JSON
     * @throws BlackjackException {@code INVALID} for what {@link Prospects} refuses
     */
    public String toJson(double riskOfRuin, OptionalDouble bankroll, OptionalLong trip) {
        Prospects prospects = prospects();
        Optional<Double> units = boxed(bankroll);
        return new Json()
                .with("rounds", rounds)
                .with("seed", seed())
                .with("ev", ev)
                .with("standardError", standardError())
                .with("standardDeviation", standardDeviation())
                .with("averageBet", averageBet)
                .with("ramp", Optional.of(ramp()).filter(ramp -> !ramp.equals(Ramp.FLAT)))
                .with("score", boxed(prospects.score()))
                .with("n0", boxed(n0()))
                .with("bankroll", boxed(bankroll(riskOfRuin)))
                .with("risk", units.map(prospects::riskOfRuin))
                .with(
                        "tripRisk",
                        units.filter(known -> trip.isPresent())
                                .map(known -> prospects.tripRisk(known, trip.getAsLong())))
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

    private static Optional<Double> boxed(OptionalDouble figure) {
        return figure.isPresent() ? Optional.of(figure.getAsDouble()) : Optional.empty();
    }

    private static double ratio(double part, double whole) {
        return whole == 0 ? 0 : part / whole;
    }
}
