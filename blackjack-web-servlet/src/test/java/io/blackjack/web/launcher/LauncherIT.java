package io.blackjack.web.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.blackjack.web.testing.Client;
import io.blackjack.web.testing.Concurrently;
import io.blackjack.web.testing.RawConnection;
import io.blackjack.web.testing.Reply;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LauncherIT {
    @TempDir
    Path folder;

    @Test
    void theJarServesFromAnyFolderWithoutAWarning() throws IOException {
        ServerProcess server = new ServerProcess(folder, "--port", "0", "--db", "my #1 100%?.db", "--max-tables", "1");
        try (server) {
            Client client = server.client();

            client.get("").expect(200);
            client.get("black7/core.js").expect(200);
            assertThat(client.get("health").expect(200).header("Server")).isEmpty();
            client.move(client.open("{}"), "'move': 'deal'").expect(200);
            client.post("api/tables", "{}").expect(503, "store-full");
        }
        assertThat(server.errors()).isEmpty();
        assertThat(folder.resolve("my #1 100%?.db")).isNotEmptyFile();
    }

    @Test
    void jettysOwnRefusalsAreJsonAndLogNoTableId() throws IOException {
        try (ServerProcess server = new ServerProcess(folder, "--port", "0")) {
            Client client = server.client();
            String id = client.open("{}");

            client.getTable(id + "/%2e%2e/hint").expect(400, "invalid");
            client.getTable(id + "%00").expect(400, "invalid");
            client.getTable(id + "?" + "a".repeat(9000)).expect(414, "invalid");
            client.send("PUT", "api//tables", Map.of(), null).expect(400, "invalid");

            assertThat(server.errors()).noneMatch(line -> line.contains(id));
        }
    }

    @Test
    void everyAnsweredMoveSurvivesAKillInMidPlay() throws Exception {
        List<String> ids;
        List<CompletableFuture<JsonObject>> answered;
        try (ServerProcess server = new ServerProcess(folder, "--port", "0")) {
            Client client = server.client();
            ids = Stream.generate(() -> client.open("{'rules': 'vegas', 'chips': 100000}"))
                    .limit(8)
                    .toList();
            CountDownLatch moves = new CountDownLatch(400);
            answered = Concurrently.start(ids.size(), player -> playUntilCutOff(client, ids.get(player), moves));
            moves.await();
            server.kill();
        }
        List<JsonObject> views = answered.stream().map(CompletableFuture::join).toList();

        try (ServerProcess server = new ServerProcess(folder, "--port", "0")) {
            Client client = server.client();
            assertThat(ids).zipSatisfy(views, (id, last) -> {
                Reply kept = client.getTable(id).expect(200);
                // One more move may have been stored, and its answer cut off.
                if (kept.version() != last.get("version").getAsLong() + 1) {
                    assertThat(kept.json()).isEqualTo(last);
                }
                client.moveAtRandom(id, kept.json(), new Random(1)).expect(200);
            });
        }
    }

    @Test
    void aRequestInFlightIsAnsweredAfterSigterm() throws Exception {
        try (ServerProcess server = new ServerProcess(folder, "--port", "0")) {
            Client client = server.client();
            try (RawConnection connection = new RawConnection(client).sendHalfABody()) {
                server.terminate();
                while (isServing(client)) {
                    Thread.sleep(20);
                }
                assertThat(connection.send("}").status()).isEqualTo(201);
            }
            assertThat(server.exitStatus()).isEqualTo(143);
            assertThat(server.errors()).isEmpty();
        }
    }

    @Test
    void anUnusableTemporaryFolderIsReportedInOneLine() throws IOException {
        List<String> missingFolder = List.of("-Djava.io.tmpdir=" + folder.resolve("missing"));
        try (ServerProcess server = new ServerProcess(folder, missingFolder, "--port", "0")) {
            assertThat(server.exitStatus()).isEqualTo(2);
            assertThat(server.errors()).singleElement().asString().contains("temporary folder", "-Dorg.sqlite.tmpdir");
        }
    }

    @Test
    void aTakenPortIsReportedInOneLineAndLeavesNoDatabase() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            assertFails(1, "Cannot listen on 127.0.0.1:" + taken.getLocalPort(), "--port", "" + taken.getLocalPort());
        }
        assertThat(folder.resolve("blackjack.db")).doesNotExist();
    }

    @Test
    void aFileThatIsNoDatabaseIsLeftAsItWas() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "Remember the milk.\n".repeat(50));

        assertFails(2, "not a database", "--port", "0", "--db", "notes.txt");

        assertThat(notes).hasContent("Remember the milk.\n".repeat(50));
    }

    @Test
    void aMissingFolderIsReportedInOneLine() throws IOException {
        assertFails(2, "missing/tables.db: its folder is missing", "--port", "0", "--db", "missing/tables.db");
    }

    @Test
    void theDriverOfPostgresDoesNotPrintAMalformedUrl() throws Exception {
        String url = "jdbc:postgresql://127.0.0.1:port/tables?password=hunter2";
        try (ServerProcess server = ServerProcess.withPostgresDriver(folder, "--port", "0", "--db", url)) {
            assertThat(server.exitStatus()).isEqualTo(2);
            assertThat(server.errors())
                    .singleElement()
                    .asString()
                    .contains("malformed")
                    .doesNotContain("hunter2");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --db postgresql://ada:hunter2@127.0.0.1/tables                     | neither a file nor a JDBC URL
            --db=postgres://127.0.0.1/tables?password=hunter2                  | neither a file nor a JDBC URL
            --db JDBC:postgresql://127.0.0.1/tables?password=hunter2           | neither a file nor a JDBC URL
            --db ada:hunter2@127.0.0.1/tables                                  | neither a file nor a JDBC URL
            --db host=127.0.0.1;Password=hunter2                               | neither a file nor a JDBC URL
            --db jdbc:postgresql://ada:hunter2@127.0.0.1:1/tables              | not where they belong
            --db jdbc:postgresql://127.0.0.1:1/tables&password=hunter2         | not where they belong
            --db jdbc:postgresql://127.0.0.1:1/tables?user=ada;password=hunter2 | not where they belong
            --db jdbc:postgresql://127.0.0.1:1/tables?user=ada?password=hunter2 | not where they belong
            --db jdbc:other:ada/hunter2@tables --port 0                        | jdbc:other:...: no JDBC driver
            --db jdbc:postgresql:tables?password=hunter2 --backup copy.db      | pg_dump
            --bd jdbc:postgresql:tables?password=hunter2                       | Unknown option
            --port=postgresql://ada:hunter2@127.0.0.1/tables                   | --port
            postgresql://ada:hunter2@127.0.0.1/tables                          | Unmatched argument
            """)
    void noPasswordIsPrinted(String arguments, String cause) {
        assertThat(refusalOf(arguments)).contains(cause).doesNotContain("hunter2");
    }

    @ParameterizedTest
    @CsvSource({"--port 65536, 0 to 65535", "--port 0 --max-tables 0, at least 1", "--seed 1, --seed"})
    void aWrongOptionIsReportedInOneLine(String arguments, String cause) {
        assertThat(refusalOf(arguments)).contains(cause);
    }

    /** Returns the one line that refuses some arguments. They start no server, so they need no process. */
    private static String refusalOf(String arguments) {
        ByteArrayOutputStream errors = new ByteArrayOutputStream();

        int status = Launcher.run(new PrintStream(errors, true, UTF_8), arguments.split(" "));

        assertThat(status).isEqualTo(2);
        assertThat(errors.toString(UTF_8)).hasLineCount(1);
        return errors.toString(UTF_8);
    }

    private void assertFails(int status, String cause, String... arguments) throws IOException {
        try (ServerProcess server = new ServerProcess(folder, arguments)) {
            assertThat(server.exitStatus()).isEqualTo(status);
            assertThat(server.errors()).singleElement().asString().contains(cause);
        }
    }

    private static boolean isServing(Client client) {
        try {
            return client.get("health").status() == 200;
        } catch (UncheckedIOException refused) {
            return false;
        }
    }

    private static JsonObject playUntilCutOff(Client client, String id, CountDownLatch moves) {
        Random random = new Random(1);
        JsonObject view = client.getTable(id).json();
        try {
            while (true) {
                view = client.moveAtRandom(id, view, random).expect(200).view();
                moves.countDown();
            }
        } catch (UncheckedIOException cutOff) {
            return view;
        }
    }
}
