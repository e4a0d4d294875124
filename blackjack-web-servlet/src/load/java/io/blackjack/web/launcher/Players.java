package io.blackjack.web.launcher;

import com.google.gson.JsonObject;
import io.blackjack.web.testing.Client;
import io.blackjack.web.testing.Crowd;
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

/** The clients of one server, each at a table of its own, and each moving again as soon as it is answered. */
final class Players {
    static final int CLIENTS = 64;
    static final int ASKERS = 256;
    static final int BROWSERS = 1000;

    private static final String TABLE = "{'rules': 'casino', 'chips': 10000000}";

    private final Client client;
    private final List<String> ids;
    private final List<String> watched;
    private final String pair;

    private record Played(long[] nanos, int failed, boolean lost) {}

    Players(Client client) {
        this.client = client;
        ids = Crowd.race(CLIENTS, player -> client.open(TABLE));
        watched = Stream.concat(ids.stream(), Stream.generate(() -> client.open(TABLE)))
                .limit(BROWSERS / 4)
                .toList();
        pair = dealtAPair(client);
    }

    /** The last is in the middle of a round. */
    List<String> tables() {
        return Stream.concat(watched.stream(), Stream.of(pair)).toList();
    }

    Spell play(Duration length) {
        long start = System.nanoTime();
        long end = after(length);
        List<Played> played = Crowd.race(CLIENTS, player -> play(client, ids.get(player), new Random(player), end));
        double seconds = (System.nanoTime() - start) / 1e9;
        int failed = played.stream().mapToInt(Played::failed).sum();
        long lost = played.stream().filter(Played::lost).count();
        if (failed + lost > 0) {
            throw new IllegalStateException(failed + " moves failed, and " + lost + " tables lost a move.");
        }
        return new Spell(
                played.stream()
                        .flatMapToLong(each -> LongStream.of(each.nanos()))
                        .toArray(),
                seconds,
                0);
    }

    /** Returns only when the last hint is answered, so that none is worked out in the other side's turn. */
    Spell playBesideHints(Duration length) {
        long end = after(length);
        List<CompletableFuture<Integer>> askers = Crowd.start(ASKERS, asker -> askForHints(client, pair, end));
        Spell spell = play(length);
        return new Spell(
                spell.nanos(),
                spell.seconds(),
                askers.stream().mapToInt(CompletableFuture::join).sum());
    }

    /** Four browsers watch each table, and those in play are among them. */
    Spell playBesidePolls(Duration length) {
        long end = after(length);
        List<CompletableFuture<Integer>> browsers =
                Crowd.start(BROWSERS, browser -> poll(watched.get(browser / 4), browser, end));
        Spell spell = play(length);
        return new Spell(
                spell.nanos(),
                spell.seconds(),
                browsers.stream().mapToInt(CompletableFuture::join).sum());
    }

    private int poll(String id, int browser, long end) {
        int answered = 0;
        String tag = "\"none\"";
        for (long due = after(Duration.ofMillis(browser)); due < end; due += 1_000_000_000L) {
            LockSupport.parkNanos(due - System.nanoTime());
            Reply reply = client.send("GET", "api/tables/" + id, Map.of("If-None-Match", tag), null);
            tag = (reply.status() == 304 ? reply : reply.expect(200)).header("ETag");
            answered += System.nanoTime() < end ? 1 : 0;
        }
        return answered;
    }

    private static Played play(Client client, String id, Random random, long end) {
        LongStream.Builder nanos = LongStream.builder();
        JsonObject view = client.look(id).json();
        long expected = view.get("version").getAsLong();
        int failed = 0;
        for (long sent = System.nanoTime(); sent < end; sent = System.nanoTime()) {
            try {
                Reply reply = client.moveAtRandom(id, view, random);
                long took = System.nanoTime() - sent;
                if (reply.status() == 200) {
                    nanos.add(took);
                    view = reply.view();
                    expected++;
                } else {
                    failed++;
                }
            } catch (UncheckedIOException e) {
                failed++;
            }
        }
        Reply stored = client.look(id);
        return new Played(
                nanos.build().toArray(),
                failed,
                stored.version() != expected || !stored.json().equals(view));
    }

    /** A hint that weighs a split is the dearest kind. */
    private static String dealtAPair(Client client) {
        String id = client.open(TABLE);
        Random random = new Random(0);
        Reply last = client.look(id);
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

    private static long after(Duration length) {
        return System.nanoTime() + length.toNanos();
    }
}
