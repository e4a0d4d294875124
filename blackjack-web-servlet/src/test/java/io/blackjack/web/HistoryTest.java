package io.blackjack.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import io.blackjack.web.testing.Client;
import io.blackjack.web.testing.Reply;
import io.blackjack.web.testing.ServletHost;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a client that polls learns of the moves that others made. */
class HistoryTest {
    private ServletHost host;
    private Client client;

    @BeforeEach
    void start(@TempDir Path folder) {
        host = new ServletHost(ServletHost.sqlite(folder));
        client = host.client();
    }

    @AfterEach
    void stop() {
        host.close();
    }

    private JsonArray playRound(String id) {
        Reply reply = client.move(id, "'move': 'deal'").expect(200);
        JsonArray events = reply.json().getAsJsonArray("events");
        while (!reply.at("phase").equals("finished")) {
            reply = client.move(id, reply.version(), "'move': 'timeout'");
            events.addAll(reply.json().getAsJsonArray("events"));
        }
        return events;
    }

    @Test
    void theEventsAfterAVersionAreThoseOfTheMovesSince() {
        String id = client.open("{'players': ['Ada', 'Bo']}");
        JsonArray events = playRound(id);
        events.addAll(playRound(id));
        Reply all = client.since(id, 2);

        assertThat(all.json().get("events")).isEqualTo(events);
        assertThat(all.at("eventsComplete")).isEqualTo("true");
        assertThat(all.json().getAsJsonArray("results")).hasSize(2);
        assertThat(client.since(id, 0).at("events.1.text")).isEqualTo("Bo sits down.");
        assertThat(client.since(id, all.version()).text())
                .contains("\"eventsComplete\":true,\"events\":[],\"results\":[]");
        assertThat(client.since(id, all.version() + 1).at("eventsComplete")).isEqualTo("false");
        assertThat(client.getTable(id).json().has("events")).isFalse();
    }

    @Test
    void oldEventsGoAndASeatsLastRoundStaysUntilItPlaysAnother() {
        String id = host.openStacked("simple", "TS TD 9H 9S 5D 8H", "Ada", "Bo");
        playRound(id);
        client.move(id, "'move': 'away', 'player': 'Bo'");
        IntStream.range(0, 10).forEach(round -> playRound(id));
        Reply late = client.since(id, 2);

        assertThat(late.at("eventsComplete")).isEqualTo("false");
        assertThat(late.at("results.0.board.2.text")).isEqualTo("Bo: 10♦ 5♦ (15), lost (15 against 17)");
        assertThat(late.at("results.1.round")).isEqualTo("8");
        assertThat(late.json().get("events").toString()).doesNotContain("\"Bo\"");

        client.move(id, "'move': 'back', 'player': 'Bo'");
        playRound(id);
        assertThat(client.since(id, 0).at("results.0.round")).isEqualTo("9");
    }

    @Test
    void aResultHasThePlayerWhoLeftAtItsEnd() {
        String id = host.openStacked("simple", "T T 9 9 5 8", "Ada", "Bo");
        client.move(id, "'move': 'deal'");
        client.move(id, "'move': 'leave', 'player': 'Bo'");
        Reply finished = client.move(id, "'move': 'hold'");

        assertThat(finished.json().getAsJsonArray("seats")).hasSize(1);
        assertThat(finished.at("results.0.seats.1.outcome")).isEqualTo("lose");
        assertThat(finished.at("events.0.text")).isEqualTo("Ada holds.");
    }

    @Test
    void aTableThatIsNeverDealtKeepsNoMoreThanItsLimit() {
        String id = client.open("{'rules': 'casino'}");
        IntStream.rangeClosed(1, 420)
                .forEach(version ->
                        client.move(id, version, "'move': 'bet', 'amount': 5").expect(200));

        assertThat(host.sql("SELECT COUNT(*) FROM blackjack_changes")).isEqualTo("400");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-1", "x", "1.5", "99999999999999999999"})
    void sinceIsAVersion(String since) {
        client.get("api/tables/" + client.open("{}") + "?since=" + since).expect(400, "invalid");
    }
}
