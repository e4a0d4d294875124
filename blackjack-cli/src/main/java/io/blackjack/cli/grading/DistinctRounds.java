package io.blackjack.cli.grading;

import io.blackjack.cli.io.LoggedRound;
import io.blackjack.cli.io.LoggedRound.Played;
import io.blackjack.cli.io.LoggedRound.Recovered;
import io.blackjack.cli.io.RoundLog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/**
 * Reads logs, and passes each round on once, however many of them have it. A log may be named twice or copied, and a
 * resumed game adds its last round to a log that lacks it. Rounds of two games may have the very same cards, so cards
 * are compared only for the lines that nothing else identifies.
 *
 * <p>It keeps eight bytes for each seat of each round.
 */
public final class DistinctRounds {
    /** Which of a run's rounds were seen, as one bit for each of 64 numbers in a row. */
    private final Map<Played, Long> playedByBlock = new HashMap<>();

    /** The sorted fingerprints of each log that has been read. */
    private final List<long[]> earlierLogs = new ArrayList<>();

    /** These wait until every log is read, since the round as it was played may come in a later one. */
    private final List<RecoveredRound> recovered = new ArrayList<>();

    private record RecoveredRound(LoggedRound line, Consumer<LoggedRound> rounds) {}

    public void read(Path file, Consumer<LoggedRound> rounds, Consumer<String> warnings) {
        LongStream.Builder fingerprints = LongStream.builder();
        RoundLog.read(
                file,
                line -> {
                    if (line.origin() instanceof Recovered) {
                        recovered.add(new RecoveredRound(line, rounds));
                    } else if (line.origin() instanceof Played played ? isNew(played) : !isInAnEarlierLog(line)) {
                        LongStream.of(line.fingerprints()).forEach(fingerprints);
                        rounds.accept(line);
                    }
                },
                warnings);
        earlierLogs.add(fingerprints.build().sorted().toArray());
    }

    /** Passes on the recovered rounds that no log has in any other way. */
    public void finish() {
        Set<Long> passedOn = new HashSet<>();
        for (RecoveredRound round : recovered) {
            List<Long> fingerprints =
                    LongStream.of(round.line().fingerprints()).boxed().toList();
            if (!isInAnEarlierLog(round.line()) && Collections.disjoint(passedOn, fingerprints)) {
                passedOn.addAll(fingerprints);
                round.rounds().accept(round.line());
            }
        }
    }

    private boolean isNew(Played played) {
        Played block = new Played(played.run(), played.number() / Long.SIZE);
        long bit = 1L << (played.number() % Long.SIZE);
        long seen = playedByBlock.getOrDefault(block, 0L);
        playedByBlock.put(block, seen | bit);
        return (seen & bit) == 0;
    }

    private boolean isInAnEarlierLog(LoggedRound line) {
        return !earlierLogs.isEmpty()
                && LongStream.of(line.fingerprints())
                        .anyMatch(seat -> earlierLogs.stream().anyMatch(log -> Arrays.binarySearch(log, seat) >= 0));
    }
}
