package io.blackjack.simulation;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.engine.Counting;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.run.ChunkPlayer;
import io.blackjack.simulation.run.Chunks;
import io.blackjack.simulation.run.Seats;
import io.blackjack.simulation.run.Tally;
import io.blackjack.simulation.run.WorkerPool;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Indices;
import io.blackjack.strategy.PlayerStrategy;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/**
 * Plans and runs many rounds, to measure the results of one seat. That seat never runs out of chips. Its results
 * are those of a bet that the table pays in full, or of its least bet if there is none.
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
    private static final long DEFAULT_SEED = 1;
    private static final long DEFAULT_ROUNDS = 1_000_000;
    private static final long MAX_ROUNDS = 1_000_000_000_000_000L;
    private static final int MAX_THREADS = 1024;

    private final Rules rules;
    private final long seed;
    private final long rounds;
    private final int threads;
    private final Optional<Count> count;
    private final Ramp ramp;
    private final PlayerSettings players;

    /** This is made when first needed and then kept, since compiling the rules takes longer than playing a chunk. */
    private volatile @Nullable Supplier<ChunkPlayer> chunkPlayers;

    private Simulation(
            Rules rules,
            long seed,
            long rounds,
            int threads,
            Optional<Count> count,
            Ramp ramp,
            PlayerSettings players) {
        this.rules = rules;
        this.seed = seed;
        this.rounds = rounds;
        this.threads = threads;
        this.count = count;
        this.ramp = ramp;
        this.players = players;
    }

    /**
     * Plans a million rounds of basic strategy, with one unit on each spot that the rules allow, seed 1 and every core.
     *
     * @param rules the table's rules; scoring other than the standard one needs a chart or a strategy, and basic
     *     strategy is worked out without any payout rule of your own
     * @return the simulation
     */
    public static Simulation of(Rules rules) {
        return new Simulation(
                Objects.requireNonNull(rules, "rules"),
                DEFAULT_SEED,
                DEFAULT_ROUNDS,
                cores(),
                Optional.empty(),
                Ramp.FLAT,
                PlayerSettings.basicStrategyAlone(rules.spots()));
    }

    /**
     * Sets the number of rounds. Four times as many halve the standard error.
     *
     * @param rounds from 1 to 10<sup>15</sup>
     * @return the changed simulation
     * @throws BlackjackException {@code INVALID} for any other number
     */
    public Simulation withRounds(long rounds) {
        requireWithin("The number of rounds", rounds, 1, MAX_ROUNDS);
        return new Simulation(rules, seed, rounds, threads, count, ramp, players);
    }

    /**
     * Sets the seed from which every shoe is shuffled.
     *
     * @param seed any number
     * @return the changed simulation
     */
    public Simulation withSeed(long seed) {
        return new Simulation(rules, seed, rounds, threads, count, ramp, players);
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
        requireWithin("The number of threads", threads, 1, MAX_THREADS);
        return new Simulation(rules, seed, rounds, threads, count, ramp, players);
    }

    /**
     * Plays by a chart, in place of any earlier chart or strategy. Under a built-in scoring that is as fast as basic
     * strategy.
     *
     * @param chart the chart
     * @return the changed simulation
     */
    public Simulation withChart(Chart chart) {
        return withPlayers(players.withChart(chart));
    }

    /**
     * Plays by a strategy of your own at a real table, in place of any earlier chart or strategy. The result is the
     * same on any number of threads as long as its answers depend on the decision alone.
     *
     * @param strategies is called once on each thread, for an instance that only that thread will use
     * @return the changed simulation
     */
    public Simulation withStrategy(Supplier<? extends PlayerStrategy> strategies) {
        return withPlayers(players.withStrategies(strategies));
    }

    /**
     * Departs from the chart by the count, which is taken at each decision over every card seen by then. It needs
     * {@link #withCount}, and does not go with {@link #withStrategy}.
     *
     * @param indices the index plays
     * @return the changed simulation
     * @throws BlackjackException {@code UNSUPPORTED_RULE} at an infinite deck, unless there are no plays
     */
    public Simulation withIndices(Indices indices) {
        if (!Objects.requireNonNull(indices, "indices").plays().isEmpty()) {
            Counting.requireCountable(rules);
        }
        return withPlayers(players.withIndices(indices));
    }

    /**
     * Seats more players before the one that is measured. They play basic strategy and never insure.
     *
     * @param others from 0 to 6
     * @return the changed simulation
     * @throws BlackjackException {@code INVALID} for any other number
     */
    public Simulation withOthers(int others) {
        requireWithin("The number of other seats", others, 0, Seats.MAX_OTHERS);
        return withPlayers(players.withSeats(new Seats(others, players.seats().spots())));
    }

    /**
     * Puts the round's bet on each of so many spots, in place of those of the rule {@code spots}. The report's amounts
     * are for all of them together, and a round still counts once.
     *
     * @param spots from 1 to 3
     * @return the changed simulation
     * @throws BlackjackException {@code INVALID} for any other number
     */
    public Simulation withSpots(int spots) {
        requireWithin("The number of spots", spots, 1, Seats.MAX_SPOTS);
        return withPlayers(players.withSeats(new Seats(players.seats().others(), spots)));
    }

    /**
     * Keeps a count while betting one unit, to see the edge at each count.
     *
     * @param count the counting system
     * @return the changed simulation
     * @throws BlackjackException {@code UNSUPPORTED_RULE} at an infinite deck
     */
    public Simulation withCount(Count count) {
        return withCount(count, Ramp.FLAT);
    }

    /**
     * Keeps a count and bets by it. The count is taken after any shuffle and before the deal.
     *
     * @param count the counting system
     * @param ramp the bet at each count
     * @return the changed simulation
     * @throws BlackjackException {@code UNSUPPORTED_RULE} at an infinite deck
     */
    public Simulation withCount(Count count, Ramp ramp) {
        Counting.requireCountable(rules);
        return new Simulation(
                rules, seed, rounds, threads, Optional.of(count), Objects.requireNonNull(ramp, "ramp"), players);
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
     * Plays the rounds as {@link #run()} does, and reports its progress.
     *
     * @param progress is given the rounds done, on the calling thread, about ten times a second and at the end
     * @return the report
     */
    public Report run(LongConsumer progress) {
        // A chart keeps a core busy, so more threads would only leave more chunks to finish after an interrupt.
        // A strategy of the program's own may spend its time waiting, and gets all the threads that were asked for.
        int usefulThreads = players.strategies().isPresent() ? threads : Math.min(threads, cores());
        int workers = (int) Math.min(usefulThreads, chunks());
        Tally tally = new WorkerPool(plannedChunks()).run(workers, chunkPlayers(), progress);
        return new Report(settings(), ChunkSet.between(0, new Chunks(seed, tally.rounds()).count() - 1), tally);
    }

    /** {@return how many independent chunks the rounds are cut into} */
    public long chunks() {
        return plannedChunks().count();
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
        plannedChunks().play(chunk, chunkPlayers().get(), tally);
        return new Report(settings(), ChunkSet.between(chunk, chunk), tally);
    }

    private Chunks plannedChunks() {
        return new Chunks(seed, rounds);
    }

    private Supplier<ChunkPlayer> chunkPlayers() {
        // Two threads may both find none and compile the rules twice, which does no harm.
        Supplier<ChunkPlayer> cached = chunkPlayers;
        if (cached == null) {
            cached = players.chunkPlayers(rules, count);
            chunkPlayers = cached;
        }
        return cached;
    }

    private RunSettings settings() {
        return new RunSettings(
                rules.toString(), rules.isInfinite(), seed, count, ramp, players.fingerprint(rules), players.seats());
    }

    private Simulation withPlayers(PlayerSettings changed) {
        return new Simulation(rules, seed, rounds, threads, count, ramp, changed);
    }

    private static int cores() {
        return Runtime.getRuntime().availableProcessors();
    }

    private static void requireWithin(String what, long value, long least, long most) {
        if (value < least || value > most) {
            throw new BlackjackException(
                    INVALID, what + " is from {least} to {most}, not {value}.", least, most, value);
        }
    }
}
