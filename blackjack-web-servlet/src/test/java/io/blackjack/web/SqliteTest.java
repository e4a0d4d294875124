package io.blackjack.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.web.testing.Reply;
import io.blackjack.web.testing.ServletHost;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteTest extends StoreContract {
    @TempDir
    Path folder;

    @Override
    String newDatabase() {
        return ServletHost.sqlite(folder);
    }

    @Override
    String refuseUpdates() {
        return "CREATE TRIGGER frozen BEFORE UPDATE ON blackjack_tables BEGIN SELECT RAISE(ABORT, 'frozen'); END";
    }

    @Test
    void aFullDiskIsA503UntilThereIsRoomAgain() {
        try (ServletHost host = new ServletHost(ServletHost.sqlite(folder) + "&max_page_count=40")) {
            String first = host.client().open("{}");

            Reply refused = Stream.generate(() -> host.client().post("api/tables", "{}"))
                    .limit(200)
                    .filter(reply -> reply.status() != 201)
                    .findFirst()
                    .orElseThrow();

            refused.expect(503, "store-down");
            host.client().get("health").expect(503, "store-down");
            host.sql("DELETE FROM blackjack_tables WHERE id <> ?", first);
            host.sql("DELETE FROM blackjack_changes");
            host.client().get("health").expect(200);
            assertThat(host.client().move(first, "'move': 'deal'").version()).isEqualTo(2);
            host.client().open("{}");
        }
    }
}
