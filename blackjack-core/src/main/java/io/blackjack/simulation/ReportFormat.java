package io.blackjack.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.blackjack.internal.Json;
import io.blackjack.internal.Lists;
import io.blackjack.internal.Sha256;
import io.blackjack.internal.stored.JsonFields;
import io.blackjack.rules.Payout;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.run.RoundResult;
import io.blackjack.simulation.run.Seats;
import io.blackjack.simulation.run.Tally;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Writes and reads a saved report, which is one line of JSON with the settings and every cell of the tally.
 *
 * <p>Format 2 added the fields {@code spots} and {@code infiniteDeck}, and later {@code chunks}.
 */
final class ReportFormat {
    private static final int FORMAT = 2;
    private static final int MAX_LENGTH = 16 * 1024 * 1024;

    /** No chunk has a number this far from 0, and the sizes of all spans add up within a long. */
    private static final long MAX_CHUNK = 1L << 60;

    private ReportFormat() {}

    static String write(RunSettings settings, ChunkSet chunks, Tally tally) {
        List<Json> cells = new ArrayList<>();
        tally.inOrder()
                .forEach((cell, rounds) -> cells.add(new Json()
                        .with("count", cell.count())
                        .with("won", cell.result().perBet().won())
                        .with("staked", cell.result().perBet().staked())
                        .with("blackjack", cell.result().blackjack())
                        .with("rounds", rounds)));
        Seats seats = settings.seats();
        return new Json()
                .with("format", FORMAT)
                .with("spots", seats.spots())
                .with("infiniteDeck", settings.infiniteDeck())
                .with("rules", settings.rules())
                .with("seed", Long.toString(settings.seed()))
                .with("count", settings.count().map(Count::toString).orElse(""))
                .with("ramp", settings.ramp())
                .with("play", settings.strategy())
                .with("others", seats.others())
                .with(
                        "chunks",
                        Lists.map(
                                chunks.spans(),
                                span -> new Json().with("first", span.first()).with("last", span.last())))
                .with("rounds", tally.rounds())
                .withEachWritten("tallies", cells)
                .toString();
    }

    static Report read(String text) {
        return JsonFields.readStored("report", text, MAX_LENGTH, FORMAT, stored -> {
            Tally tally = new Tally();
            long roundsLeft = stored.count("rounds");
            for (JsonFields cell : stored.objects("tallies", fields -> fields)) {
                Payout perBet = Payout.of(
                        cell.whole("won", -Long.MAX_VALUE, Long.MAX_VALUE), cell.whole("staked", 1, Long.MAX_VALUE));
                long rounds = cell.whole("rounds", 1, roundsLeft);
                roundsLeft -= rounds;
                tally.record(
                        (int) cell.whole("count", -Tally.MAX_COUNT, Tally.MAX_COUNT),
                        new RoundResult(perBet, cell.flag("blackjack")),
                        rounds);
            }
            if (roundsLeft > 0) {
                throw JsonFields.wrong("rounds", "the sum of the tallies");
            }
            return new Report(readSettings(stored), readChunks(stored, tally), tally);
        });
    }

    /**
     * A report of release 0.3.0 or earlier does not say which chunks it has. It gets a negative number that follows
     * from its results, so that it is still not merged twice.
     */
    private static ChunkSet readChunks(JsonFields stored, Tally tally) {
        if (!stored.has("chunks")) {
            byte[] hash = Sha256.create().digest(tally.inOrder().toString().getBytes(UTF_8));
            long number = -1 - (ByteBuffer.wrap(hash).getLong() >>> Short.SIZE);
            return ChunkSet.between(number, number);
        }
        return ChunkSet.of(stored.objects("chunks", span -> {
            long first = span.whole("first", -MAX_CHUNK, MAX_CHUNK);
            return new ChunkSet.Span(first, span.whole("last", first, MAX_CHUNK));
        }));
    }

    private static RunSettings readSettings(JsonFields stored) {
        // The seed is saved as text, because JavaScript would round so large a number.
        String seed = stored.text("seed");
        if (!seed.matches("-?[0-9]{1,19}") || new BigInteger(seed).bitLength() >= Long.SIZE) {
            throw JsonFields.wrong("seed", "a whole number");
        }
        boolean hasSpots = stored.count("format") > 1;
        int spots = hasSpots ? (int) stored.whole("spots", 1, Seats.MAX_SPOTS) : 1;
        return new RunSettings(
                Rules.rewrite(stored.text("rules")),
                hasSpots && stored.flag("infiniteDeck"),
                Long.parseLong(seed),
                Optional.of(stored.text("count"))
                        .filter(tags -> !tags.isEmpty())
                        .map(Count::parse),
                Ramp.parse(stored.text("ramp")),
                stored.text("play"),
                new Seats((int) stored.whole("others", 0, Seats.MAX_OTHERS), spots));
    }
}
