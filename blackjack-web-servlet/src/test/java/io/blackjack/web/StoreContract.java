package io.blackjack.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.zaxxer.hikari.HikariDataSource;
import io.blackjack.testing.Promise;
import io.blackjack.web.testing.Client;
import io.blackjack.web.testing.Concurrently;
import io.blackjack.web.testing.Reply;
import io.blackjack.web.testing.ServletHost;
import io.blackjack.web.testing.TestClock;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

/** The tests that must pass on every kind of database. A subclass supplies the database. */
abstract class StoreContract {
    private static final Logger ROOT = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
    private static final Path RELEASED = Path.of("src/test/resources/released");

    private final ListAppender<ILoggingEvent> log = new ListAppender<>();
    private final List<ServletHost> hosts = new CopyOnWriteArrayList<>();
    private final TestClock clock = new TestClock();
    private String database;

    /** Returns the JDBC URL of an empty database. */
    abstract String newDatabase() throws Exception;

    /** Returns SQL that makes every later change of a stored table fail. */
    abstract String refuseUpdates();

    @BeforeEach
    void prepare() throws Exception {
        database = newDatabase();
        log.start();
        ROOT.addAppender(log);
    }

    @AfterEach
    void close() {
        hosts.forEach(ServletHost::close);
        ROOT.detachAppender(log);
    }

    @Test
    void exactlyOneCopyOfAMoveCountsWhenCopiesRaceThroughTwoServers() {
        List<Client> servers = List.of(start(10).client(), start(10).client());
        String id = servers.get(0).open("{'rules': 'vegas', 'chips': 100000}");
        for (int turn = 0; turn < 25; turn++) {
            JsonObject view = servers.get(turn % 2).getTable(id).json();
            int seed = turn;

            List<Reply> replies =
                    Concurrently.run(8, copy -> servers.get(copy % 2).moveAtRandom(id, view, new Random(seed)));

            assertThat(replies).extracting(Reply::status).containsOnly(200, 409).containsOnlyOnce(200);
            assertThat(replies)
                    .filteredOn(reply -> reply.status() == 200)
                    .extracting(Reply::view)
                    .containsExactly(servers.get(1).getTable(id).json());
        }
    }

    @Test
    void racingRequestsNeverOverfillTheStoreAndPlayGoesOn() {
        List<ServletHost> servers = List.of(start(5), start(5));

        List<Reply> replies =
                Concurrently.run(16, copy -> servers.get(copy % 2).client().post("api/tables", "{}"));

        assertThat(replies).filteredOn(reply -> reply.status() == 201).hasSize(5);
        for (Reply reply : replies) {
            if (reply.status() == 201) {
                servers.get(0).client().move(reply.at("id"), "'move': 'deal'").expect(200);
            } else {
                reply.expect(503, "store-full");
            }
        }
    }

    @Test
    void aTableExpiresThirtyDaysAfterItsLastMoveAndMakesRoom() {
        ServletHost host = start(2);
        Client client = host.client();
        String idle = client.open("{}");
        String played = client.open("{}");

        clock.pass(Duration.ofDays(29));
        client.getTable(idle).expect(200);
        client.move(played, "'move': 'deal'").expect(200);
        clock.pass(Duration.ofDays(1));

        client.getTable(idle).expect(404, "unknown-table");
        client.move(idle, 1, "'move': 'deal'").expect(404, "unknown-table");
        client.post("api/tables", "{}").expect(201);
        client.getTable(played).expect(200);
        assertThat(logged()).containsExactly("Expired tables deleted: 1");
        assertThat(host.sql("SELECT COUNT(*) FROM blackjack_changes WHERE table_id = ?", idle))
                .isEqualTo("0");
    }

    @Test
    void aServerOnAnOldBackupExpiresNothingInItsFirstDay() {
        String old = start(10).client().open("{}");
        clock.pass(Duration.ofDays(31));
        Client client = start(10).client();

        client.open("{}");
        clock.pass(Duration.ofHours(23));
        client.open("{}");
        client.getTable(old).expect(200);
        clock.pass(Duration.ofHours(1));
        client.getTable(old).expect(404, "unknown-table");
    }

    @Test
    void aTableFromBeforeTheStartFinishesItsRoundAndThenTakesOneNewShoe() {
        ServletHost first = start(10);
        String id = first.openStacked("casino", "T 9 T 8 AS AH AD AC", "Ada");
        first.client().move(id, "'move': 'bet', 'amount': 10");
        first.client().move(id, "'move': 'deal'");
        String oldSeed = seedOf(first);
        clock.pass(Duration.ofSeconds(1));
        Client client = start(10).client();

        assertThat(client.move(id, "'move': 'stand'").at("dealer.total")).isEqualTo("17");
        long version = client.move(id, "'move': 'rebet'").version();
        assertThat(client.move(id, "'move': 'deal'").at("events.0.kind")).isEqualTo("shuffled");
        assertThat(client.since(id, version).at("eventsComplete")).isEqualTo("true");
        String newSeed = seedOf(first);
        while (!client.getTable(id).at("phase").equals("finished")) {
            client.move(id, "'move': 'timeout'");
        }
        client.move(id, "'move': 'rebet'");
        client.move(id, "'move': 'deal'").expect(200);
        assertThat(seedOf(first)).isEqualTo(newSeed).isNotEqualTo(oldSeed);
    }

    @Test
    void keysAndEventsHoldAtAnyServer() {
        Client one = start(10).client();
        Client other = start(10).client();
        Reply opened = one.post("api/tables", "{}");
        String key = other.move(opened.at("invite"), "'move': 'join', 'player': 'Bö'")
                .at("key");

        assertThat(one.since(key, opened.version()).at("events.0.text")).isEqualTo("Bö sits down.");
    }

    @Test
    void aTableOfTheFirstSchemaGetsAnInvitationAndKeys() throws Exception {
        ServletHost host = startOnReleased(10, "web-database-0.3.0.sql");
        String id = host.sql("SELECT id FROM blackjack_tables");
        Reply view = host.client().since(id, 0);
        String player = view.at("seats.0.player");
        String key = host.client()
                .get("api/tables/" + id + "/keys")
                .json()
                .get(player)
                .getAsString();

        assertThat(view.at("eventsComplete")).isEqualTo("false");
        assertThat(host.sql("SELECT COUNT(*) - COUNT(DISTINCT invite) FROM blackjack_tables"))
                .isEqualTo("0");
        host.client()
                .move(view.at("invite"), "'move': 'join', 'player': 'Newcomer'")
                .expect(200);
        assertThat(host.client().getTable(key).at("you")).isEqualTo(player);
    }

    @Test
    void aFailedWriteIsA503ThatChangesNothingAndLogsNoSecret() {
        ServletHost host = start(10);
        String id = host.client().open("{}");
        host.sql(refuseUpdates());

        host.client().move(id, "'move': 'deal'").expect(503, "store-down");

        assertThat(host.client().getTable(id).version()).isEqualTo(1);
        assertThat(logged()).singleElement().asString().contains("frozen").doesNotContain(id, "blackjack-table", "\n");
    }

    @Test
    void aDamagedRowIsRefusedWithoutBeingQuoted() {
        ServletHost host = start(10);
        String id = host.client().open("{}");
        host.sql("UPDATE blackjack_tables SET save = replace(save, 'Player', 'Slayer')");

        Reply refused = host.client().getTable(id).expect(503, "damaged-save");

        assertThat(refused.text() + logged()).doesNotContain("Slayer").doesNotContainPattern("[0-9a-f]{32}");
    }

    @Test
    void aLaterReleasesSchemaIsRefused() {
        start(10).sql("UPDATE blackjack_schema SET version = 3");

        try (HikariDataSource pool = new HikariDataSource()) {
            pool.setJdbcUrl(database);
            assertThatThrownBy(new BlackjackServlet(pool)::init)
                    .isInstanceOf(ServletException.class)
                    .hasMessageContaining("It has schema 3");
        }
    }

    @Test
    void serversMayStartTogetherOnAnEmptyDatabase() {
        List<ServletHost> servers = Concurrently.run(4, server -> start(10));

        servers.forEach(server -> server.client().open("{}"));
        assertThat(servers.get(0).sql("SELECT COUNT(*) FROM blackjack_schema")).isEqualTo("1");
    }

    @Test
    void theDatabaseOfTheFirstReleasePlaysOnIdentically() throws Exception {
        ServletHost host = startOnReleased(10, "web-database-0.1.0.sql");
        String id = host.sql("SELECT id FROM blackjack_tables");

        for (JsonObject exchange : recorded("web-play-0.1.0.jsonl")) {
            Reply reply = host.client().post("api/tables/" + id + "/moves", "" + exchange.get("request"));
            assertThat(new Promise(exchange.get("answer")).breaches(reply.json()))
                    .as("%s", exchange.get("request"))
                    .isEmpty();
        }
    }

    @Test
    void theAnswersOfTheFirstReleaseStillHold() throws Exception {
        // The recording fills a store of this size.
        ServletHost host = startOnReleased(26, "web-database-0.1.0.sql", "web-tables-0.1.0.sql");

        recorded("web-api-0.1.0.jsonl").forEach(new Replay(host)::play);
    }

    @Test
    void theDatabaseAndTheAnswersOfTheSecondReleaseStillHold() throws Exception {
        ServletHost host = startOnReleased(10, "web-database-0.2.0.sql");

        recorded("web-api-0.2.0.jsonl").forEach(new Replay(host)::play);
    }

    @Test
    void theDatabaseAndTheAnswersOfTheThirdReleaseStillHold() throws Exception {
        ServletHost host = startOnReleased(10, "web-database-0.3.0.sql");

        recorded("web-api-0.3.0.jsonl").forEach(new Replay(host)::play);
    }

    /** Returns the JDBC URL of this test's database. */
    String database() {
        return database;
    }

    ServletHost start(int maxTables) {
        return start(pool -> TestServlets.withClock(pool, maxTables, clock));
    }

    /** Starts one more server on this test's database. It is stopped after the test. */
    ServletHost start(Function<HikariDataSource, BlackjackServlet> servlet) {
        ServletHost host = new ServletHost(database, servlet);
        hosts.add(host);
        return host;
    }

    /**
     * Starts a server on a database that a release left, at a time when its tables keep their shoes and do not expire.
     */
    private ServletHost startOnReleased(int maxTables, String... dumps) throws Exception {
        try (Connection connection = DriverManager.getConnection(database);
                Statement sql = connection.createStatement()) {
            for (String dump : dumps) {
                for (String statement : Files.readString(RELEASED.resolve(dump)).split(";\n")) {
                    sql.execute(statement);
                }
            }
        }
        return start(pool -> TestServlets.withClock(pool, maxTables, InstantSource.fixed(Instant.EPOCH)));
    }

    private List<String> logged() {
        // The server's threads add to the list under this lock.
        synchronized (log) {
            return log.list.stream().map(ILoggingEvent::getFormattedMessage).toList();
        }
    }

    private static String seedOf(ServletHost host) {
        return host.sql("SELECT save FROM blackjack_tables")
                .lines()
                .filter(line -> line.startsWith("seed "))
                .findFirst()
                .orElseThrow();
    }

    private static List<JsonObject> recorded(String name) throws IOException {
        List<String> lines = Files.readAllLines(RELEASED.resolve(name));
        assertThat(lines).hasSizeGreaterThan(20);
        // The changelog's upgrade step is to send no field that a move does not take.
        return lines.stream()
                .map(line -> line.replaceFirst(",\"remark\":\"[^\"]*\"", ""))
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }
}
