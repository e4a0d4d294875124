package io.blackjack.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.blackjack.web.testing.Client;
import io.blackjack.web.testing.Crowd;
import io.blackjack.web.testing.Host;
import io.blackjack.web.testing.Postgres;
import io.blackjack.web.testing.Reply;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PostgresIT extends StoreContract {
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
    void whileTheDatabaseIsDownAllButThePagesAre503AndThenPlayGoesOn() throws Exception {
        Client client = start(10).client();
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
        Stream<Reply> looks = Stream.generate(() -> client.look(id)).limit(20);
        assertThat(looks.filter(look -> look.status() == 200).map(Reply::json).findFirst())
                .hasValue(dealt.view());
    }

    @Test
    void whileTheSchemaIsLockedOpeningGivesUpAndAllElseGoesOn() throws Exception {
        String database = postgres.newDatabase();
        try (Host host = new Host(database);
                Connection frozen = DriverManager.getConnection(database)) {
            Client client = host.client();
            String id = client.open("{}");
            frozen.setAutoCommit(false);
            Schema.lock(frozen);
            List<CompletableFuture<Reply>> opens = Crowd.start(30, opener -> client.post("api/tables", "{}"));
            try (Host started = new Host(database)) {
                started.client().move(id, "'move': 'deal'").expect(200);
            }
            client.get("health").expect(200);
            client.move(id, "'move': 'join', 'player': 'Bo'").expect(200);
            opens.forEach(open -> open.join().expect(503, "store-down"));
            frozen.rollback();
            client.open("{}");
        }
    }

    @Test
    void aServerThatFreezesWithTheLockIsCutOff() throws Exception {
        String database = postgres.newDatabase();
        try (Host host = new Host(database);
                HikariDataSource pool = new HikariDataSource()) {
            host.client().get("health").expect(200);
            pool.setJdbcUrl(database);
            assertThatThrownBy(() -> new Sql(pool).inTransaction(connection -> {
                        Schema.lock(connection);
                        return host.client().open("{}");
                    }))
                    .isInstanceOf(Sql.Failure.class);
            assertThat(host.sql("SELECT COUNT(*) FROM blackjack_tables")).isEqualTo("1");
        }
    }

    /** The whole contract again. */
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
