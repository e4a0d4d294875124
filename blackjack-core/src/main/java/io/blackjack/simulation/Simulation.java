package io.blackjack.simulation;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.Analysis;
import io.blackjack.engine.Kinds;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.PlayerStrategy;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/**
 * The plan for one seat to play many rounds, with enough chips and no rounding to the chip.
 *
 * <pre>{@code
 * Report report = Simulation.of(Rules.casino())
 *         .withRounds(100_000_000)
 *         .withCount(Count.hiLo(), Ramp.parse("1:1,2:4,4:8"))
 *         .run();
 * }</pre>
 *
 * <p>The work is cut into numbered chunks, each of which starts a fresh shoe from the seed and its number. So a seed
 * gives the identical report on any number of threads, and chunks can be {@linkplain #runChunk run apart} and
 * {@linkplain Report#merge merged}. A later release may deal other cards for a seed.
 */
public final class Simulation {
    static final int CHUNK = 100_000;

    private static final long MOST_ROUNDS = 1_000_000_000_000_000L;
    private static final int MOST_THREADS = 1024;

    private final Setup setup;
    private final long rounds;
    private final int threads;
    private final Optional<Chart> chart;
    private final Optional<Supplier<? extends PlayerStrategy>> strategies;

    private Simulation(
            Setup setup,
            long rounds,
            int threads,
            Optional<Chart> chart,
            Optional<Supplier<? extends PlayerStrategy>> strategies) {
        this.setup = setup;
        this.rounds = rounds;
        this.threads = threads;
        this.chart = chart;
        this.strategies = strategies;
    }

    /**
     * Plans a million rounds of basic strategy at one unit each, with seed 1, on every core.
     *
     * @param rules the table's rules; scoring other than the standard one needs a chart or a strategy, and under a
     *     payout rule of your own basic strategy is that of the keys alone
     * @return the simulation
     */
    public static Simulation of(Rules rules) {
        Setup setup = new Setup(Objects.requireNonNull(rules, "rules"), 1, Optional.empty(), Ramp.FLAT);
        int cores = Runtime.getRuntime().availableProcessors();
        return new Simulation(setup, 1_000_000, cores, Optional.empty(), Optional.empty());
    }

    /**
     * Sets the length. The error bar shrinks with its square root.
     *
     * @param rounds from 1 to 10<sup>15</sup>
     * @return the changed simulation
     * @throws BlackjackException {@code INVALID} for any other number
     */
    public Simulation withRounds(long rounds) {
        requireWithin("The number of rounds", rounds, 1, MOST_ROUNDS);
        return new Simulation(setup, rounds, threads, chart, strategies);
    }

    /**
     * Picks the cards.
     *
     * @param seed any number
     * @return the changed simulation
     */
    public Simulation withSeed(long seed) {
        return with(new Setup(setup.rules(), seed, setup.count(), setup.ramp()));
    }

    /**
     * Sets how many threads share the work, which does not change the result.
     *
     * @param threads from 1 to 1024
     * @return the changed simulation
     * @throws BlackjackException {@code INVALID} for any other number
     */
    public Simulation withThreads(int threads) {
        requireWithin("The number of threads", threads, 1, MOST_THREADS);
        return new Simulation(setup, rounds, threads, chart, strategies);
    }

    /**
     * Plays by a chart, in place of any earlier chart or strategy. Under a built-in scoring that is as fast as basic
     * strategy.
     *
     * @param chart the chart
     * @return the changed simulation
     */
    public Simulation withChart(Chart chart) {
        return new Simulation(setup, rounds, threads, Optional.of(chart), Optional.empty());
    }

    /**
     * Plays by a strategy of your own at a real table, in place of any earlier chart or strategy. The result is the
     * same on any number of threads as long as its answers depend on the decision alone.
     *
     * @param strategies is called once on each thread, for an instance that only that thread will use
     * @return the changed simulation
     */
    public Simulation withStrategy(Supplier<? extends PlayerStrategy> strategies) {
        return new Simulation(setup, rounds, threads, Optional.empty(), Optional.of(strategies));
    }

    /**
     * Keeps a count while betting one unit, to see the edge at each true count.
     *
     * @param count the tags
     * @return the changed simulation
     */
    public Simulation withCount(Count count) {
        return withCount(count, Ramp.FLAT);
    }

    /**
     * Keeps a count and bets by it. The true count is taken after any shuffle and before the deal.
     *
     * @param count the tags
     * @param ramp the bet at each true count
     * @return the changed simulation
     */
    public Simulation withCount(Count count, Ramp ramp) {
        return with(new Setup(setup.rules(), setup.seed(), Optional.of(count), Objects.requireNonNull(ramp, "ramp")));
    }

    /**
     * Plays the rounds and waits for them. If the calling thread is interrupted, the chunks under way are finished and
     * the result so far is returned, with the thread's interrupt flag set.
     *
     * @return the report
     * @throws BlackjackException {@code ILLEGAL_ACTION}, with the hand and the way to replay it, if a strategy gives an
     *     illegal answer; {@code UNSUPPORTED_SCORING} if basic strategy cannot be worked out
     */
    public Report run() {
        return run(roundsDone -> {});
    }

    /**
     * Plays the rounds as {@link #run()} does, and tells how far it is.
     *
     * @param progress is given the rounds done, on the calling thread, about ten times a second and at the end
     * @return the report
     */
    public Report run(LongConsumer progress) {
        return new Report(setup, new Crew(this).run((int) Math.min(threads, chunks()), players(), progress));
    }

    /** {@return how many independent chunks the rounds are cut into} */
    public long chunks() {
        return (rounds + CHUNK - 1) / CHUNK;
    }

    /**
     * Plays one chunk on the calling thread. The reports of all chunks merge into exactly that of {@link #run()}.
     *
     * @param chunk from 0 to {@code chunks() - 1}
     * @return its report
     * @throws BlackjackException {@code INVALID} for any other number, and otherwise as {@link #run()}
     */
    public Report runChunk(long chunk) {
        requireWithin("A chunk's number", chunk, 0, chunks() - 1);
        Tally tally = new Tally();
        play(players().get(), chunk, tally);
        return new Report(setup, tally);
    }

    /** Returns the rounds played. */
    int play(ChunkPlayer player, long chunk, Tally tally) {
        int size = (int) Math.min(CHUNK, rounds - chunk * CHUNK);
        player.play(setup.seed(), chunk, size, tally);
        return size;
    }

    private Supplier<ChunkPlayer> players() {
        Rules rules = setup.rules();
        if (strategies.isPresent()) {
            return () -> new TablePlayer(rules, strategies.get().get(), setup.count());
        }
        Chart played = chart.orElseGet(() -> Analysis.basicStrategy(rules.with("own-payout=none")));
        if (!Kinds.suffice(rules) || rules.payoutRule().isPresent() || !FastShoe.isLongEnough(rules)) {
            return () -> new TablePlayer(rules, played, setup.count());
        }
        Playbook book = new Playbook(rules, played);
        return () -> new Kernel(rules, book, new FastShoe(rules, book.faces), setup.count());
    }

    private Simulation with(Setup changed) {
        return new Simulation(changed, rounds, threads, chart, strategies);
    }

    private static void requireWithin(String what, long value, long least, long most) {
        if (value < least || value > most) {
            throw new BlackjackException(
                    INVALID, what + " is from {least} to {most}, not {value}.", least, most, value);
        }
    }
}
