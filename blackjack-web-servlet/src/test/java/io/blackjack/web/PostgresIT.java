package io.blackjack.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.web.testing.Client;
import io.blackjack.web.testing.Postgres;
import io.blackjack.web.testing.Reply;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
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
}
