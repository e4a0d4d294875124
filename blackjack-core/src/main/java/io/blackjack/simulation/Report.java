package io.blackjack.simulation;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.engine.Counting.refuseAtInfiniteDeck;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Json;
import io.blackjack.rules.Outcome;
import io.blackjack.simulation.run.RoundResult;
import io.blackjack.simulation.run.Tally;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.Predicate;

/**
 * Holds what a simulation found. Amounts are in betting units. A round that is only watched, because the ramp bets 0,
 * still counts as a round. Every figure is derived from how often each result came at each count; with no rounds, every
 * figure is 0. With several {@linkplain #spots() spots}, amounts and shares are for all of them together.
 */
public final class Report {
    private static final double DEFAULT_RISK_OF_RUIN = 0.05;

    /** A mean that is more than so many standard errors above 0 is unlikely to be luck. */
    private static final int ERRORS_TO_SHOW_WIN = 2;

    private final RunSettings settings;
    private final ChunkSet chunks;
    private final Tally tally;

    /** How many rounds with a bet had each result. */
    private final Map<RoundResult, Long> roundsBetOn = new HashMap<>();

    private final long rounds;
    private final double ev;
    private final double variance;
    private final double averageBet;

    Report(RunSettings settings, ChunkSet chunks, Tally tally) {
        this.chunks = chunks;
        this.settings = settings;
        this.tally = tally;
        double sumOfBets = 0;
        double sumOfProfits = 0;
        double sumOfSquares = 0;
        for (Map.Entry<Tally.Cell, Long> entry : tally.inOrder().entrySet()) {
            Tally.Cell cell = entry.getKey();
            long times = entry.getValue();
            double bet = settings.ramp().bet(cell.count());
            double profit = bet * cell.result().perBet().toDouble();
            if (bet > 0) {
                roundsBetOn.merge(cell.result(), times, Long::sum);
            }
            sumOfBets += bet * settings.seats().spots() * (double) times;
            sumOfProfits += profit * (double) times;
            sumOfSquares += profit * profit * (double) times;
        }
        rounds = tally.rounds();
        ev = ratio(sumOfProfits, (double) rounds);
        variance = Math.max(0, ratio(sumOfSquares, (double) rounds) - ev * ev);
        averageBet = ratio(sumOfBets, (double) rounds);
    }

    /** {@return how many rounds were dealt} */
    public long rounds() {
        return rounds;
    }

    /** {@return the seed that repeats this run} */
    public long seed() {
        return settings.seed();
    }

    /** {@return on how many spots the round's bet was placed} */
    public int spots() {
        return settings.seats().spots();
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

    /** {@return the mean initial bet of a round: without a ramp, 1 for each spot} */
    public double averageBet() {
        return averageBet;
    }

    /** {@return the share of the rounds that were bet on, which is 1 unless the ramp bets 0 at some counts} */
    public double playedShare() {
        return ratio(
                (double)
                        roundsBetOn.values().stream().mapToLong(Long::longValue).sum(),
                (double) rounds);
    }

    /** {@return the average bet in units of only those rounds that were bet on} */
    public double averagePlayedBet() {
        return ratio(averageBet, playedShare());
    }

    /** {@return the player's profit per unit of initial bet: {@link #ev()} divided by {@link #averageBet()}} */
    public double edge() {
        return ratio(ev, averageBet);
    }

    /** {@return the share of the rounds bet on that made a profit} */
    public double winShare() {
        return share(result -> result.perBet().outcome() == Outcome.WIN);
    }

    /** {@return the share of the rounds bet on that came out even} */
    public double drawShare() {
        return share(result -> result.perBet().outcome() == Outcome.DRAW);
    }

    /** {@return the share of the rounds bet on that made a loss} */
    public double lossShare() {
        return share(result -> result.perBet().outcome() == Outcome.LOSE);
    }

    /** {@return the share of the rounds bet on in which the player had any blackjack, paid or drawn} */
    public double blackjackShare() {
        return share(RoundResult::blackjack);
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
     * Returns the prospects if the true mean differs from the measured one. They are far less certain than the mean.
     *
     * @param standardErrors how far the true mean is above the measured one: -2 and 2 give the usual range
     * @return the figures for that mean
     */
    public Prospects prospects(double standardErrors) {
        return new Prospects(ev + standardErrors * standardError(), variance);
    }

    /** {@return whether the mean is more than two standard errors above 0, so that it is unlikely to be luck} */
    public boolean showsWin() {
        return ev > ERRORS_TO_SHOW_WIN * standardError() && variance > 0;
    }

    /** {@return about how many rounds would show a win, if the true mean is what was measured; empty with no profit} */
    public OptionalDouble roundsToShowWin() {
        // After N0 rounds the mean is one standard error, and the error shrinks with the square root of the rounds.
        OptionalDouble n0 = n0();
        return n0.isPresent() ? OptionalDouble.of(ERRORS_TO_SHOW_WIN * ERRORS_TO_SHOW_WIN * n0.getAsDouble()) : n0;
    }

    /** {@return what was bet on each spot at each count} */
    public Ramp ramp() {
        return settings.ramp();
    }

    /**
     * Returns the report of the same rounds with other bets. Bets do not change the cards, so it is exactly what a new
     * run with those bets would give.
     *
     * @param ramp the bet at each count
     * @return the report with those bets
     * @throws BlackjackException {@code UNSUPPORTED_RULE} at an infinite deck
     */
    public Report withRamp(Ramp ramp) {
        refuseAtInfiniteDeck(settings.infiniteDeck());
        return new Report(settings.withRamp(ramp), chunks, tally);
    }

    /**
     * Finds the ramp with the highest SCORE on these rounds. Its bets are whole, lie within a spread, and never fall as
     * the count rises. Counts with under 0.5% of the rounds are pooled with their neighbours. The ramp is fitted to the
     * luck of these rounds too, so after a short run it looks better than it is.
     *
     * @param least the lowest bet; with 0, rounds may be watched
     * @param most the highest bet, from 1 to 99999
     * @return the ramp, for {@link #withRamp}; empty if none makes a profit
     * @throws BlackjackException {@code INVALID} for any other spread; {@code UNSUPPORTED_RULE} at an infinite deck
     */
    public Optional<Ramp> bestRamp(int least, int most) {
        refuseAtInfiniteDeck(settings.infiniteDeck());
        if (least < 0 || most < Math.max(1, least) || most > Ramp.MAX_UNITS) {
            throw new BlackjackException(
                    INVALID,
                    "A spread runs from 0 units or more up to 99999, as 1-12 does. {least}-{most} does not.",
                    least,
                    most);
        }
        return new RampFit(tally).best(least, most);
    }

    /**
     * Picks out the rounds that began at some counts, as if one unit had been bet on each spot. Its {@link #rounds()}
     * give their frequency, and its {@link #edge()} their edge. Counts beyond 100 either way are tallied as 100;
     * without a count, every round is at 0.
     *
     * @param lowest the lowest count to take
     * @param highest the highest count to take
     * @return the report of those rounds
     * @throws BlackjackException {@code UNSUPPORTED_RULE} at an infinite deck
     */
    public Report atTrueCounts(int lowest, int highest) {
        refuseAtInfiniteDeck(settings.infiniteDeck());
        return new Report(settings.withRamp(Ramp.FLAT), chunks, tally.between(lowest, highest));
    }

    /**
     * Joins the reports of different chunks of one simulation. The order makes no difference.
     *
     * @param other a report of other chunks
     * @return the report of both
     * @throws BlackjackException {@code INVALID} if they share rounds, or if their rules, seeds, counts, ramps, charts,
     *     indices, spots or other seats differ. Strategies of your own cannot be told apart.
     */
    public Report merge(Report other) {
        if (spots() != other.spots()) {
            throw new BlackjackException(INVALID, "Only reports with the same number of spots can be merged.");
        }
        if (!settings.equals(other.settings)) {
            throw new BlackjackException(
                    INVALID,
                    "Only reports with the same rules, seed, count, ramp, chart, indices and other seats can be"
                            + " merged.");
        }
        if (chunks.overlaps(other.chunks) && tally.sharesACountWith(other.tally)) {
            throw new BlackjackException(
                    INVALID, "The reports share rounds, which would then count twice. Merge each chunk once.");
        }
        return new Report(
                settings, chunks.plus(other.chunks), new Tally().add(tally).add(other.tally));
    }

    /** {@return the whole report as one line of ASCII, which {@link #restore} reads back in any later release} */
    public String save() {
        return ReportFormat.write(settings, chunks, tally);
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
        return toJson(DEFAULT_RISK_OF_RUIN, OptionalDouble.empty(), OptionalLong.empty());
    }

    /**
     * Writes the main figures as the console does. A figure that does not exist, such as N0 with no profit, is null.
     *
     * @param riskOfRuin the accepted risk, for which the field {@code bankroll} is sized
     * @param bankroll a bankroll in units, whose risk of ruin is the field {@code risk}
     * @param trip a number of rounds, over which that bankroll's risk is the field {@code tripRisk}
     * @return one line of JSON
     * @throws BlackjackException {@code INVALID} for what {@link Prospects} refuses
     */
    public String toJson(double riskOfRuin, OptionalDouble bankroll, OptionalLong trip) {
        Prospects prospects = prospects();
        Optional<Double> units = boxed(bankroll);
        Optional<Double> unitsOnTrip = trip.isPresent() ? units : Optional.empty();
        return new Json()
                .with("rounds", rounds)
                .with("seed", seed())
                .with("ev", ev)
                .with("standardError", standardError())
                .with("standardDeviation", standardDeviation())
                .with("averageBet", averageBet)
                .with("playedShare", playedShare())
                .with("averagePlayedBet", averagePlayedBet())
                .with("ramp", Optional.of(ramp()).filter(ramp -> !ramp.equals(Ramp.FLAT)))
                .with("score", boxed(prospects.score()))
                .with("n0", boxed(n0()))
                .with("bankroll", boxed(bankroll(riskOfRuin)))
                .with("risk", units.map(prospects::riskOfRuin))
                .with("tripRisk", unitsOnTrip.map(amount -> prospects.tripRisk(amount, trip.getAsLong())))
                .toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Report report
                && settings.equals(report.settings)
                && chunks.equals(report.chunks)
                && tally.equals(report.tally);
    }

    @Override
    public int hashCode() {
        return Objects.hash(settings, tally);
    }

    /** {@return the same as {@link #toJson()}} */
    @Override
    public String toString() {
        return toJson();
    }

    private double share(Predicate<RoundResult> wanted) {
        long part = 0;
        long whole = 0;
        for (Map.Entry<RoundResult, Long> entry : roundsBetOn.entrySet()) {
            part += wanted.test(entry.getKey()) ? entry.getValue() : 0;
            whole += entry.getValue();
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
