package io.blackjack.web.launcher;

import com.google.gson.JsonObject;
import com.zaxxer.hikari.HikariDataSource;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Table;
import io.blackjack.web.BlackjackServlet;
import io.blackjack.web.testing.Client;
import io.blackjack.web.testing.Crowd;
import io.blackjack.web.testing.Reply;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.eclipse.jetty.util.IO;

/** Plays against the executable jar on loopback, from this process, and fails if a move fails or is lost. */
public final class LoadBenchmark {
    private static final int TABLES = 100_000;
    private static final int CLIENTS = 64;
    private static final String TABLE = "{'rules': 'casino', 'chips': 10000000}";
    private static final Duration WARM_UP = Duration.ofSeconds(15);
    private static final Duration BARE_COMMITS = Duration.ofSeconds(5);

    private record Played(long[] nanos, int failed, boolean lost) {}

    private LoadBenchmark() {}

    /** Takes the seconds to play for. */
    public static void main(String[] args) throws Exception {
        Duration length = Duration.ofSeconds(Integer.parseInt(args[0]));
        Path folder = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "load");
        System.out.printf(
                "%d processors, Java %s, load average %.1f before the start%n",
                Runtime.getRuntime().availableProcessors(),
                Runtime.version(),
                ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
        try {
            fillAndCommit(folder.resolve("blackjack.db"));
            playOn(folder, length);
        } finally {
            IO.delete(folder);
        }
    }

    private static void fillAndCommit(Path file) throws Exception {
        String save = Table.open(Rules.casino())
                .join("Player", Chips.of(1000))
                .bet("Player", Chips.of(10))
                .deal()
                .save();
        List<String> ids = new ArrayList<>();
        try (HikariDataSource database = Database.open(file.toString())) {
            new BlackjackServlet(database).init();
            try (Connection connection = database.getConnection();
                    PreparedStatement insert =
                            connection.prepareStatement("INSERT INTO blackjack_tables VALUES (?, 3, ?, ?)")) {
                connection.setAutoCommit(false);
                // The clients' own tables make up the rest.
                while (ids.size() < TABLES - CLIENTS - 1) {
                    ids.add(UUID.randomUUID().toString().replace("-", ""));
                    insert.setString(1, ids.get(ids.size() - 1));
                    insert.setLong(2, System.currentTimeMillis());
                    insert.setString(3, save);
                    insert.executeUpdate();
                }
                connection.setAutoCommit(true);
                System.out.printf("bare SQLite commits: %,.0f a second%n", bareCommits(connection, ids, save));
            }
        }
    }

    /** The write of a move, on one thread, with no HTTP and no game. */
    private static double bareCommits(Connection connection, List<String> ids, String save) throws SQLException {
        try (PreparedStatement update = connection.prepareStatement(
                "UPDATE blackjack_tables SET version = version + 1, touched = ?, save = ? WHERE id = ?")) {
            int commits = 0;
            for (long end = after(BARE_COMMITS); System.nanoTime() < end; commits++) {
                update.setLong(1, System.currentTimeMillis());
                update.setString(2, save);
                update.setString(3, ids.get(commits % CLIENTS));
                update.executeUpdate();
            }
            return (double) commits / BARE_COMMITS.toSeconds();
        }
    }

    private static void playOn(Path folder, Duration length) throws Exception {
        try (ServerProcess server = new ServerProcess(folder, "--port", "0")) {
            Client client = server.client();
            List<String> ids = Crowd.race(CLIENTS, player -> client.open(TABLE));
            String pair = dealtAPair(client);
            measure("warming up", client, ids, WARM_UP);
            measure(CLIENTS + " clients", client, ids, length);

            Duration shorter = length.dividedBy(4);
            long end = after(shorter);
            List<CompletableFuture<Integer>> askers = Crowd.start(256, asker -> askForHints(client, pair, end));
            measure("beside 256 more that only ask for hints", client, ids, shorter);
            System.out.printf(
                    "hints given: %,d%n",
                    askers.stream().mapToInt(CompletableFuture::join).sum());
            server.errors().forEach(System.out::println);
        }
    }

    private static void measure(String title, Client client, List<String> ids, Duration length) {
        long start = System.nanoTime();
        long end = after(length);
        List<Played> played = Crowd.race(CLIENTS, player -> play(client, ids.get(player), new Random(player), end));
        double seconds = (System.nanoTime() - start) / 1e9;
        long[] nanos = played.stream()
                .flatMapToLong(each -> LongStream.of(each.nanos()))
                .sorted()
                .toArray();
        int failed = played.stream().mapToInt(Played::failed).sum();
        long lost = played.stream().filter(Played::lost).count();
        System.out.printf(
                "%s, %.0f s: %,.0f moves a second, median %.1f ms, 99th percentile %.1f ms, %d failed, %d lost%n",
                title,
                seconds,
                nanos.length / seconds,
                nanos[nanos.length / 2] / 1e6,
                nanos[nanos.length * 99 / 100] / 1e6,
                failed,
                lost);
        if (failed + lost > 0) {
            throw new IllegalStateException("Moves failed or were lost.");
        }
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
