package io.blackjack.web;

import static io.blackjack.web.TestServlets.LONG_TIMEOUTS;
import static io.blackjack.web.TestServlets.SHORT_BODY_AND_LOCK_TIMEOUTS;
import static io.blackjack.web.TestServlets.SHORT_IDLE_TIMEOUT;
import static io.blackjack.web.TestServlets.SHORT_OPENING_TIMEOUTS;
import static io.blackjack.web.TestServlets.withTimeouts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.blackjack.web.testing.Client;
import io.blackjack.web.testing.Concurrently;
import io.blackjack.web.testing.Postgres;
import io.blackjack.web.testing.Reply;
import io.blackjack.web.testing.ServletHost;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PostgresIT extends StoreContract {
    private static final int SHORT_WAIT_MILLIS = 750;

    /** This is three times the connections of a pool. */
    private static final int WAITING_REQUESTS = 30;

    static Postgres postgres;

    @BeforeAll
    static void startCluster(@TempDir Path folder) throws Exception {
        postgres = new Postgres(folder);
    }

    @AfterAll
    static void stopCluster() throws Exception {
        if (postgres != null) {
            postgres.stop();
        }
    }

    @Override
    String newDatabase() throws SQLException {
        return postgres.newDatabase();
    }

    @Override
    String refuseUpdates() {
        return "ALTER TABLE blackjack_tables ADD CONSTRAINT frozen CHECK (version < 2)";
    }

    @Test
    void whileTheDatabaseIsDownOnlyThePagesAreServedAndThenPlayGoesOn() throws Exception {
        Client client = start(pool -> {
                    pool.setConnectionTimeout(SHORT_WAIT_MILLIS);
                    return new BlackjackServlet(pool);
                })
                .client();
        String id = client.open("{}");
        Reply dealt = client.move(id, "'move': 'deal'");

        postgres.stop();
        try {
            client.get("health").expect(503, "store-down");
            client.move(id, dealt.version(), "'move': 'stand'").expect(503, "store-down");
            client.post("api/tables", "{}").expect(503, "store-down");
            client.get("").expect(200);
        } finally {
            postgres.start();
        }

        // The pool learns of each dead connection by trying it.
        Stream<Reply> looks = Stream.generate(() -> client.getTable(id)).limit(20);
        assertThat(looks.filter(look -> look.status() == 200).map(Reply::json).findFirst())
                .hasValue(dealt.view());
    }

    @Test
    void aRoleThatMayOnlyReadAndWriteTheTablesServes() {
        ServletHost owner = start(10);
        owner.client().get("health").expect(200);
        String schema = owner.sql("SELECT current_schema()");
        owner.sql("CREATE ROLE player_server");
        owner.sql("GRANT USAGE ON SCHEMA " + schema + " TO player_server");
        owner.sql("GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA " + schema + " TO player_server");

        try (ServletHost limited = new ServletHost(database() + "&options=-c%20role=player_server")) {
            assertThat(limited.sql("SELECT current_user")).isEqualTo("player_server");
            limited.client().move(limited.client().open("{}"), "'move': 'deal'").expect(200);
            limited.client().get("health").expect(200);
        }
    }

    @Test
    void requestsThatWaitToOpenATableHoldUpNothingElse() throws Exception {
        Client client = start(pool -> withTimeouts(pool, LONG_TIMEOUTS)).client();
        String id = client.open("{}");
        List<CompletableFuture<Reply>> opens;
        try (Connection otherServer = DriverManager.getConnection(database())) {
            otherServer.setAutoCommit(false);
            Schema.lock(otherServer);
            opens = Concurrently.start(WAITING_REQUESTS, opener -> client.post("api/tables", "{}"));

            start(10).client().move(id, "'move': 'deal'").expect(200);
            client.get("health").expect(200);
            client.move(id, "'move': 'join', 'player': 'Bo'").expect(200);

            assertThat(opens).noneMatch(CompletableFuture::isDone);
            otherServer.rollback();
        }
        opens.forEach(open -> open.join().expect(201));
    }

    @Test
    void openingGivesUpWhileTheSchemaStaysLocked() throws Exception {
        Client client =
                start(pool -> withTimeouts(pool, SHORT_OPENING_TIMEOUTS)).client();
        client.get("health").expect(200);
        try (Connection otherServer = DriverManager.getConnection(database())) {
            otherServer.setAutoCommit(false);
            Schema.lock(otherServer);

            List<Reply> opens = Concurrently.run(WAITING_REQUESTS, opener -> client.post("api/tables", "{}"));

            opens.forEach(open -> open.expect(503, "store-down"));
            otherServer.rollback();
        }
        client.open("{}");
    }

    @Test
    void movesThatWaitForALockedRowHoldUpNoOtherTable() throws Exception {
        Client client = start(pool -> withTimeouts(pool, LONG_TIMEOUTS)).client();
        String locked = client.open("{}");
        List<CompletableFuture<Reply>> moves;
        try (Connection otherClient = holding("SELECT id FROM blackjack_tables FOR UPDATE")) {
            moves = Concurrently.start(WAITING_REQUESTS, copy -> client.move(locked, 1, "'move': 'deal'"));

            for (int table = 0; table < 10; table++) {
                client.move(client.open("{}"), "'move': 'deal'").expect(200);
            }

            assertThat(moves).noneMatch(CompletableFuture::isDone);
            otherClient.rollback();
        }
        assertThat(moves.stream().map(move -> move.join().status()))
                .containsOnly(200, 409)
                .containsOnlyOnce(200);
    }

    /** The wait for the lock is longer than that for a body, which must not end it with the container's own error. */
    @ParameterizedTest
    @ValueSource(strings = {"SELECT id FROM blackjack_tables FOR UPDATE", "LOCK TABLE blackjack_tables"})
    void aMoveThatGaveUpOnALockNeverCounts(String lock) throws Exception {
        ServletHost host = start(pool -> withTimeouts(pool, SHORT_BODY_AND_LOCK_TIMEOUTS));
        String id = host.client().open("{}");
        try (Connection otherClient = holding(lock)) {
            host.client().move(id, 1, "'move': 'deal'").expect(503, "store-down");
            otherClient.rollback();
        }
        assertThat(host.sql("SELECT version FROM blackjack_tables FOR UPDATE")).isEqualTo("1");
    }

    @Test
    void aMoveThatTheDriverGaveUpOnNeverCounts() {
        try (ServletHost impatient = new ServletHost(database() + "&socketTimeout=1")) {
            String id = impatient.client().open("{}");
            impatient.sql("CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql"
                    + " AS 'BEGIN PERFORM pg_sleep(2); RETURN NEW; END'");
            impatient.sql(
                    "CREATE TRIGGER slow BEFORE UPDATE ON blackjack_tables FOR EACH ROW EXECUTE FUNCTION dawdle()");

            impatient.client().move(id, 1, "'move': 'deal'").expect(503, "store-down");
        }
        // This waits until the abandoned update has let go of the row.
        assertThat(start(10).sql("SELECT version FROM blackjack_tables FOR UPDATE"))
                .isEqualTo("1");
    }

    @Test
    void aServerThatFreezesWithTheLockIsCutOffBeforeOthersGiveUp() {
        assertThat(Timeouts.DEFAULT.idleTransaction()).isLessThan(Timeouts.DEFAULT.lock());
        ServletHost server = start(10);
        server.client().get("health").expect(200);
        try (HikariDataSource pool = new HikariDataSource()) {
            pool.setJdbcUrl(database());
            pool.setMaximumPoolSize(1);
            Sql frozenServer = new Sql(pool, SHORT_IDLE_TIMEOUT);

            // The transaction stands idle for as long as the other server waits for its lock.
            assertThatThrownBy(() -> frozenServer.inTransaction(connection -> {
                        Schema.lock(connection);
                        return server.client().open("{}");
                    }))
                    .isInstanceOf(Sql.Failure.class);
        }
        assertThat(server.sql("SELECT COUNT(*) FROM blackjack_tables")).isEqualTo("1");
    }

    /** Returns another client's connection, in a transaction that has taken a lock. */
    private Connection holding(String lock) throws SQLException {
        Connection connection = DriverManager.getConnection(database());
        connection.setAutoCommit(false);
        try (Statement sql = connection.createStatement()) {
            sql.execute(lock);
        }
        return connection;
    }

    /** Runs the whole contract again, on connections whose default isolation level is SERIALIZABLE. */
    @Nested
    class UnderSerializable extends StoreContract {
        @Override
        String newDatabase() throws SQLException {
            return postgres.newDatabase() + "&options=-c%20default_transaction_isolation=serializable";
        }

        @Override
        String refuseUpdates() {
            return PostgresIT.this.refuseUpdates();
        }
    }
}
