package io.blackjack.web;

import static io.blackjack.web.TestServlets.LONG_TIMEOUTS;
import static io.blackjack.web.TestServlets.SHORT_BODY_TIMEOUT;
import static io.blackjack.web.TestServlets.withTimeouts;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.web.testing.Client;
import io.blackjack.web.testing.RawConnection;
import io.blackjack.web.testing.Reply;
import io.blackjack.web.testing.ServletHost;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests what lies below the JSON: conditional requests, redirects, "100 Continue" and clients that stall. */
class HttpTest {
    /** This is more than Jetty has threads. */
    private static final int STALLED_CLIENTS = 250;

    @AutoClose
    static ServletHost host;

    static Client client;

    @BeforeAll
    static void start(@TempDir Path folder) {
        host = new ServletHost(ServletHost.sqlite(folder), pool -> withTimeouts(pool, LONG_TIMEOUTS));
        client = host.client();
    }

    @Test
    void aTableIsSentOnlyIfItHasChanged() {
        String id = client.open("{}");
        for (String path : List.of("api/tables/" + id, "", "table/app.js")) {
            String tag = client.get(path).header("ETag");
            for (String cached : List.of(tag, "\"other\", W/" + tag, "*")) {
                Reply same = client.send("GET", path, Map.of("If-None-Match", cached), null)
                        .expect(304);
                assertThat(List.of(same.header("ETag"), same.header("Content-Length")))
                        .containsExactly(tag, "");
            }
        }
        Map<String, String> before = Map.of("If-None-Match", client.getTable(id).header("ETag"));
        client.move(id, "'move': 'deal'");
        client.send("GET", "api/tables/" + id, before, null).expect(200);
        client.send("GET", "api/tables/" + "0".repeat(32), Map.of("If-None-Match", "*"), null)
                .expect(404);
    }

    @Test
    void aRedirectKeepsTheQuery() {
        assertThat(client.get("black7?a=b%20c&d").expect(302).header("Location"))
                .isEqualTo("/casino/black7/?a=b%20c&d");
    }

    @ParameterizedTest
    @CsvSource({
        "api/tables, application/json, 2, 100",
        "api/tables, application/json, 16385, 413",
        "api/tables, text/plain, 2, 415",
        "api/tables/0123456789abcdef0123456789abcdef/moves, application/json, 2, 404",
        "health, application/json, 2, 405"
    })
    void onlyAnAcceptableBodyGets100Continue(String path, String type, int length, int status) throws IOException {
        try (RawConnection connection = new RawConnection(client)) {
            assertThat(connection.offerBody(path, type, length).status()).isEqualTo(status);
        }
    }

    @Test
    void aRefusalThatLeavesABodyUnreadSaysThatTheConnectionCloses() throws IOException {
        try (RawConnection connection = new RawConnection(client)) {
            String path = URI.create(client.address()).getRawPath() + "api/tables";
            connection.send("POST " + path
                    + " HTTP/1.1\r\nHost: test\r\nContent-Type: text/plain\r\nContent-Length: 2\r\n\r\n");

            assertThat(connection.readToEnd()).contains(" 415 ", "Connection: close", "not-json");
        }
    }

    @Test
    void moreStalledClientsThanThreadsStopNobody() throws IOException {
        List<RawConnection> stalled = stallClients(client);
        try {
            client.get("health").expect(200);
            client.move(client.open("{}"), "'move': 'deal'").expect(200);

            assertThat(stalled.get(0).send("}").status())
                    .as("the first is still waited for")
                    .isEqualTo(201);
        } finally {
            for (RawConnection connection : stalled) {
                connection.close();
            }
        }
    }

    @Test
    void stalledClientsAreDroppedAfterTheTimeout(@TempDir Path folder) throws IOException {
        try (ServletHost impatient =
                new ServletHost(ServletHost.sqlite(folder), pool -> withTimeouts(pool, SHORT_BODY_TIMEOUT))) {
            for (RawConnection connection : stallClients(impatient.client())) {
                try (connection) {
                    assertThat(connection.status()).isEqualTo(408);
                    assertThat(connection.readToEnd()).contains("too-slow");
                }
            }
        }
    }

    private static List<RawConnection> stallClients(Client server) throws IOException {
        List<RawConnection> stalled = new ArrayList<>();
        for (int number = 0; number < STALLED_CLIENTS; number++) {
            stalled.add(new RawConnection(server).sendHalfABody());
        }
        return stalled;
    }
}
