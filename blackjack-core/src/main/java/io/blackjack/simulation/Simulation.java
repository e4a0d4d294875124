package io.blackjack.simulation;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Nullable;
import io.blackjack.internal.Refusal;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Indices;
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
 * <p>The work is cut into numbered chunks, each of which starts afresh from the seed and its number. So a seed
 * gives the identical report on any number of threads, and chunks can be {@linkplain #runChunk run apart} and
 * {@linkplain Report#merge merged}. A later release may deal other cards for a seed.
 */
public final class Simulation {
    static final int CHUNK = 100_000;

    private static final long MOST_ROUNDS = 1_000_000_000_000_000L;
    private static final int MOST_THREADS = 1024;

    private final Rules rules;
    private final long seed;
    private final long rounds;
    private final int threads;
    private final Optional<Count> count;
    private final Ramp ramp;
    private final Seats seats;

    /** Kept, since making its tables takes longer than playing a chunk. */
    private volatile @Nullable Supplier<ChunkPlayer> players;

    private Simulation(
            Rules rules, long seed, long rounds, int threads, Optional<Count> count, Ramp ramp, Seats seats) {
        this.rules = rules;
        this.seed = seed;
        this.rounds = rounds;
        this.threads = threads;
        this.count = count;
        this.ramp = ramp;
        this.seats = seats;
    }

    /**
     * Plans a million rounds of basic strategy at one unit each, with seed 1, on every core.
     *
     * @param rules the table's rules; scoring other than the standard one needs a chart or a strategy, and under a
     *     payout rule of your own basic strategy is that of the keys alone
     * @return the simulation
     */
    public static Simulation of(Rules rules) {
        return new Simulation(
                Objects.requireNonNull(rules, "rules"),
                1,
                1_000_000,
                cores(),
                Optional.empty(),
                Ramp.FLAT,
                Seats.BASIC);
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
        return new Simulation(rules, seed, rounds, threads, count, ramp, seats);
    }

    /**
     * Picks the cards.
     *
     * @param seed any number
     * @return the changed simulation
     */
    public Simulation withSeed(long seed) {
        return new Simulation(rules, seed, rounds, threads, count, ramp, seats);
    }

    /**
     * Sets how many threads share the work, which does not change the result. A chart is never played on more threads
     * than there are cores.
     *
     * @param threads from 1 to 1024
     * @return the changed simulation
     * @throws BlackjackException {@code INVALID} for any other number
     */
    public Simulation withThreads(int threads) {
        requireWithin("The number of threads", threads, 1, MOST_THREADS);
        return new Simulation(rules, seed, rounds, threads, count, ramp, seats);
    }

    /**
     * Plays by a chart, in place of any earlier chart or strategy. Under a built-in scoring that is as fast as basic
     * strategy.
     *
     * @param chart the chart
     * @return the changed simulation
     */
    public Simulation withChart(Chart chart) {
        return with(new Seats(Optional.of(chart), Optional.empty(), seats.indices(), seats.others()));
    }

    /**
     * Plays by a strategy of your own at a real table, in place of any earlier chart or strategy. The result is the
     * same on any number of threads as long as its answers depend on the decision alone.
     *
     * @param strategies is called once on each thread, for an instance that only that thread will use
     * @return the changed simulation
     */
    public Simulation withStrategy(Supplier<? extends PlayerStrategy> strategies) {
        return with(new Seats(Optional.empty(), Optional.of(strategies), seats.indices(), seats.others()));
    }

    /**
     * Departs from the chart by the count, which is taken at each decision over every card seen by then. It needs
     * {@link #withCount}, and does not go with {@link #withStrategy}.
     *
     * @param indices the index plays
     * @return the changed simulation
     */
    public Simulation withIndices(Indices indices) {
        return with(new Seats(
                seats.chart(), seats.strategies(), Objects.requireNonNull(indices, "indices"), seats.others()));
    }

    /**
     * Seats more players before the one that is measured. They play basic strategy and never insure.
     *
     * @param others from 0 to 6
     * @return the changed simulation
     * @throws BlackjackException {@code INVALID} for any other number
     */
    public Simulation withOthers(int others) {
        requireWithin("The number of other seats", others, 0, Seats.MOST_OTHERS);
        return with(new Seats(seats.chart(), seats.strategies(), seats.indices(), others));
    }

    /**
     * Keeps a count while betting one unit, to see the edge at each count.
     *
     * @param count the tags
     * @return the changed simulation
     */
    public Simulation withCount(Count count) {
        return withCount(count, Ramp.FLAT);
    }

    /**
     * Keeps a count and bets by it. The count is taken after any shuffle and before the deal.
     *
     * @param count the tags
     * @param ramp the bet at each count
     * @return the changed simulation
     */
    public Simulation withCount(Count count, Ramp ramp) {
        return new Simulation(
                rules, seed, rounds, threads, Optional.of(count), Objects.requireNonNull(ramp, "ramp"), seats);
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
        // More threads than cores would only have more chunks to finish after an interrupt. A strategy may wait,
        // though.
        int useful = seats.strategies().isPresent() ? threads : Math.min(threads, cores());
        return new Report(setup(), new Crew(this).run((int) Math.min(useful, chunks()), players(), progress));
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
        return new Report(setup(), tally);
    }

    /** Returns the rounds played. */
    int play(ChunkPlayer player, long chunk, Tally tally) {
        int size = (int) Math.min(CHUNK, rounds - chunk * CHUNK);
        player.play(seed, chunk, size, tally);
        return size;
    }

    private Supplier<ChunkPlayer> players() {
        Supplier<ChunkPlayer> made = players;
        if (made == null) {
            made = seats.players(rules, count);
            players = made;
        }
        return made;
    }

    private Setup setup() {
        return new Setup(rules.toString(), seed, count, ramp, seats.fingerprint(rules), seats.others());
    }

    private Simulation with(Seats changed) {
        return new Simulation(rules, seed, rounds, threads, count, ramp, changed);
    }

    private static int cores() {
        return Runtime.getRuntime().availableProcessors();
    }

    private static void requireWithin(String what, long value, long least, long most) {
        if (value < least || value > most) {
            throw Refusal.of(INVALID, what + " is from {least} to {most}, not {value}.", least, most, value);
        }
    }
}
