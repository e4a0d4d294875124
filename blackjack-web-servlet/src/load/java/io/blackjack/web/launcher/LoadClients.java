package io.blackjack.web.launcher;

import com.google.gson.JsonObject;
import io.blackjack.web.testing.Client;
import io.blackjack.web.testing.Concurrently;
import io.blackjack.web.testing.Reply;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Puts load on one server. Each client plays at a table of its own, and moves again as soon as it is answered. */
final class LoadClients {
    static final int CLIENTS = 64;
    static final int HINT_CLIENTS = 256;
    static final int BROWSERS = 1000;

    private static final int BROWSERS_PER_TABLE = 4;
    private static final String NEW_TABLE = "{'rules': 'casino', 'chips': 10000000}";

    private final Client client;
    private final List<String> ids;
    private final List<String> polledIds;
    private final String tableWithPair;

    private record ClientResult(long[] latencyNanos, int failed, boolean lost) {}

    LoadClients(Client client) {
        this.client = client;
        ids = Concurrently.run(CLIENTS, player -> client.open(NEW_TABLE));
        polledIds = Stream.concat(ids.stream(), Stream.generate(() -> client.open(NEW_TABLE)))
                .limit(BROWSERS / BROWSERS_PER_TABLE)
                .toList();
        tableWithPair = openTableWithPair(client);
    }

    /** Returns the ids of all the tables that were opened. The last of them is in the middle of a round. */
    List<String> tables() {
        return Stream.concat(polledIds.stream(), Stream.of(tableWithPair)).toList();
    }

    LoadSample play(Duration length) {
        long start = System.nanoTime();
        long end = nanoTimeAfter(length);
        List<ClientResult> played =
                Concurrently.run(CLIENTS, player -> play(client, ids.get(player), new Random(player), end));
        double seconds = (System.nanoTime() - start) / 1e9;
        int failed = played.stream().mapToInt(ClientResult::failed).sum();
        long lost = played.stream().filter(ClientResult::lost).count();
        if (failed + lost > 0) {
            throw new IllegalStateException(failed + " moves failed, and " + lost + " tables lost a move.");
        }
        return new LoadSample(
                played.stream()
                        .flatMapToLong(each -> LongStream.of(each.latencyNanos()))
                        .toArray(),
                seconds,
                0);
    }

    /** Returns only when the last hint is answered, so that none is worked out in the other side's turn. */
    LoadSample playBesideHints(Duration length) {
        long end = nanoTimeAfter(length);
        List<CompletableFuture<Integer>> askers =
                Concurrently.start(HINT_CLIENTS, asker -> askForHints(client, tableWithPair, end));
        LoadSample sample = play(length);
        return new LoadSample(
                sample.latencyNanos(),
                sample.seconds(),
                askers.stream().mapToInt(CompletableFuture::join).sum());
    }

    /** Plays while browsers poll once a second. The tables that they poll include those in play. */
    LoadSample playBesidePolls(Duration length) {
        long end = nanoTimeAfter(length);
        List<CompletableFuture<Integer>> browsers = Concurrently.start(
                BROWSERS, browser -> poll(polledIds.get(browser / BROWSERS_PER_TABLE), browser, end));
        LoadSample sample = play(length);
        return new LoadSample(
                sample.latencyNanos(),
                sample.seconds(),
                browsers.stream().mapToInt(CompletableFuture::join).sum());
    }

    private int poll(String id, int browser, long end) {
        int answered = 0;
        String tag = "\"none\"";
        for (long due = nanoTimeAfter(Duration.ofMillis(browser)); due < end; due += 1_000_000_000L) {
            LockSupport.parkNanos(due - System.nanoTime());
            Reply reply = client.send("GET", "api/tables/" + id, Map.of("If-None-Match", tag), null);
            tag = (reply.status() == 304 ? reply : reply.expect(200)).header("ETag");
            answered += System.nanoTime() < end ? 1 : 0;
        }
        return answered;
    }

    private static ClientResult play(Client client, String id, Random random, long end) {
        LongStream.Builder latencyNanos = LongStream.builder();
        JsonObject view = client.getTable(id).json();
        long expected = view.get("version").getAsLong();
        int failed = 0;
        for (long sent = System.nanoTime(); sent < end; sent = System.nanoTime()) {
            try {
                Reply reply = client.moveAtRandom(id, view, random);
                long took = System.nanoTime() - sent;
                if (reply.status() == 200) {
                    latencyNanos.add(took);
                    view = reply.view();
                    expected++;
                } else {
                    failed++;
                }
            } catch (UncheckedIOException e) {
                failed++;
            }
        }
        Reply stored = client.getTable(id);
        return new ClientResult(
                latencyNanos.build().toArray(),
                failed,
                stored.version() != expected || !stored.json().equals(view));
    }

    /** Plays until a low pair is dealt, since a hint that weighs a split takes the most work. */
    private static String openTableWithPair(Client client) {
        String id = client.open(NEW_TABLE);
        Random random = new Random(0);
        Reply last = client.getTable(id);
        while (!last.at("actions").contains("split")
                || !last.at("seats.0.hands.0.total").matches("[468]")) {
            last = client.moveAtRandom(id, last.json(), random).expect(200);
        }
        return id;
    }

    private static int askForHints(Client client, String id, long end) {
        int given = 0;
        while (System.nanoTime() < end) {
            given += client.hint(id).status() == 200 ? 1 : 0;
        }
        return given;
    }

    private static long nanoTimeAfter(Duration length) {
        return System.nanoTime() + length.toNanos();
    }
}
