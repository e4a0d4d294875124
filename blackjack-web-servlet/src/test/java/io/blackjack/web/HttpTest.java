package io.blackjack.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.web.testing.Client;
import io.blackjack.web.testing.Host;
import io.blackjack.web.testing.Reply;
import io.blackjack.web.testing.Wire;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HttpTest {
    @TempDir
    Path folder;

    @Test
    void aTableIsSentOnlyIfItHasChanged() {
        try (Host host = new Host(Host.sqlite(folder))) {
            Client client = host.client();
            String id = client.open("{}");
            for (String path : List.of("api/tables/" + id, "", "table/app.js")) {
                String tag = client.get(path).header("ETag");
                for (String held : List.of(tag, "\"other\", W/" + tag, "*")) {
                    Reply same = client.send("GET", path, Map.of("If-None-Match", held), null)
                            .expect(304);
                    assertThat(List.of(same.header("ETag"), same.header("Content-Length")))
                            .containsExactly(tag, "");
                }
            }
            Map<String, String> before = Map.of("If-None-Match", client.look(id).header("ETag"));
            client.move(id, "'move': 'deal'");
            client.send("GET", "api/tables/" + id, before, null).expect(200);
            client.send("GET", "api/tables/" + "0".repeat(32), Map.of("If-None-Match", "*"), null)
                    .expect(404);
        }
    }

    @Test
    void aRedirectKeepsTheQuery() {
        try (Host host = new Host(Host.sqlite(folder))) {
            assertThat(host.client().get("black7?a=b%20c&d").expect(302).header("Location"))
                    .isEqualTo("/casino/black7/?a=b%20c&d");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "api/tables, application/json, 2, 100",
        "api/tables, application/json, 16385, 413",
        "api/tables, text/plain, 2, 415",
        "api/tables/0123456789abcdef0123456789abcdef/moves, application/json, 2, 404",
        "health, application/json, 2, 405"
    })
    void onlyABodyThatMayBeTakenIsInvited(String path, String type, int length, int status) throws IOException {
        try (Host host = new Host(Host.sqlite(folder));
                Wire wire = new Wire(host.client())) {
            assertThat(wire.offer(path, type, length).status()).isEqualTo(status);
        }
    }

    @Test
    void aRefusalThatLeavesABodyUnreadSaysThatTheConnectionCloses() throws IOException {
        try (Host host = new Host(Host.sqlite(folder));
                Wire wire = new Wire(host.client())) {
            String path = URI.create(host.client().address()).getRawPath() + "api/tables";
            wire.send("POST " + path
                    + " HTTP/1.1\r\nHost: test\r\nContent-Type: text/plain\r\nContent-Length: 2\r\n\r\n");

            assertThat(wire.rest()).contains(" 415 ", "Connection: close", "not-json");
        }
    }

    @Test
    void moreStalledClientsThanThreadsStopNobodyAndAreDropped() throws IOException {
        try (Host host = new Host(Host.sqlite(folder))) {
            List<Wire> stalled = new ArrayList<>();
            for (int number = 0; number < 250; number++) {
                stalled.add(new Wire(host.client()).stall());
            }
            host.client().get("health").expect(200);
            host.client().move(host.client().open("{}"), "'move': 'deal'").expect(200);
            try (Wire late = stalled.remove(0)) {
                assertThat(late.send("}").status())
                        .as("the first is still waited for")
                        .isEqualTo(201);
            }
            for (Wire wire : stalled) {
                try (wire) {
                    assertThat(wire.status()).isEqualTo(408);
                    assertThat(wire.rest()).contains("too-slow");
                }
            }
        }
    }
}
