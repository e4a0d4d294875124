package io.blackjack.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.web.testing.Client;
import io.blackjack.web.testing.ServletHost;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest {
    private static final Map<String, String> JSON = Map.of("Content-Type", "application/json; charset=UTF-8");

    @AutoClose
    static ServletHost host;

    static Client client;
    static String id;
    static String moves;
    static String stored;

    @BeforeAll
    static void start(@TempDir Path folder) {
        host = new ServletHost(ServletHost.sqlite(folder));
        client = host.client();
        id = client.open("{'rules': 'casino', 'players': ['Ada'], 'chips': 100}");
        moves = "api/tables/" + id + "/moves";
        stored = everythingStored();
    }

    @AfterEach
    void nothingHasChanged() {
        assertThat(everythingStored()).isEqualTo(stored);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {" ", "null", "[]", "7", "'hit'", "{", "{} {}", "{a: 1}", "{'a': NaN}", "{'a': 1,}", "/**/{}"})
    void aBodyIsOneStrictJsonObject(String body) {
        client.post("api/tables", body).expect(400, "invalid");
        client.post(moves, body).expect(400, "invalid");
    }

    @Test
    void deepNestingAndOtherEncodingsAreRefused() {
        client.post("api/tables", "{'a': " + "[".repeat(8000) + "]".repeat(8000) + "}")
                .expect(400, "invalid");
        client.send("POST", "api/tables", JSON, "{\"players\": [\"Zoë\"]}".getBytes(ISO_8859_1))
                .expect(400, "invalid");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'rules': 'casino,deks=2'                     | invalid    | decks
            'rules': 'casino,scoring=mine'               | invalid    | aces-low
            'rules': 7                                   | invalid    | must be a string
            'players': 'Ada'                             | invalid    | list of strings
            'players': ['Ada', null]                     | invalid    | list of strings
            'players': ['']                              | invalid    | 1 to 64
            'players': ['\\u0000']                       | invalid    | control
            'players': ['Ada', 'ada']                    | name-taken | Ada
            'players': ['1','2','3','4','5','6','7','8'] | table-full | 7 seats
            'chips': -1                                  | invalid    | -1
            'chips': '100'                               | invalid    | must be a number
            'chips': 0.001                               | invalid    | decimals
            'chips': 1000000000001                       | invalid    | too large
            'chips': 1e13                                | invalid    | too large
            'chips': 1e999999999                         | invalid    | not an amount
            """)
    void aTableThatCannotBeOpenedIsA400(String fields, String code, String cause) {
        assertThat(client.post("api/tables", "{" + fields + "}")
                        .expect(400, code)
                        .at("error.message"))
                .contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'player': 'Ada'                               | 400 | invalid          | "move" is required
            'move': ['hit']                               | 400 | invalid          | must be a string
            'move': 'hint'                                | 400 | invalid          | deal
            'move': 'bet'                                 | 400 | invalid          | "amount" is required
            'move': 'bet', 'amount': 5.005                | 400 | invalid          | decimals
            'move': 'bet', 'amount': 5.000000000000000001 | 400 | invalid          | decimals
            'move': 'buy', 'amount': 0                    | 400 | invalid          | above 0
            'move': 'join'                                | 400 | invalid          | "player" is required
            'move': 'leave'                               | 400 | invalid          | "player" is required
            'move': 'bet', 'amount': -5                   | 422 | bad-bet          | 1 to 1000
            'move': 'bet', 'amount': 101                  | 422 | not-enough-chips | 100
            'move': 'bet', 'amount': 5, 'player': 'Bo'    | 422 | unknown-player   | Ada
            'move': 'join', 'player': 'ADA'               | 422 | name-taken       | Ada
            'move': 'deal'                                | 422 | illegal-action   | Bet first
            'move': 'hit'                                 | 422 | illegal-action   | Bet on the next round
            """)
    void aBadMoveSaysWhatWasWrong(String fields, int status, String code, String cause) {
        assertThat(client.move(id, fields).expect(status, code).at("error.message"))
                .contains(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"null", "'1'", "1.5", "true", "18446744073709551617"})
    void aVersionIsAWholeNumber(String version) {
        client.post(moves, "{'move': 'bet', 'amount': 5, 'version': " + version + "}")
                .expect(400, "invalid");
    }

    @ParameterizedTest
    @ValueSource(longs = {-1, 0, 2, 4_294_967_297L})
    void anotherVersionIsAConflictEvenForAnIllegalMove(long version) {
        client.move(id, version, "'move': 'bet', 'amount': 5").expect(409, "stale-version");
        client.move(id, version, "'move': 'hit'").expect(409, "stale-version");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0123456789abcdef0123456789abcdef", "nope", "1'%20OR%20'1'='1"})
    void anUnknownTableIsA404(String unknown) {
        client.getTable(unknown).expect(404, "unknown-table");
        client.hint(unknown).expect(404, "unknown-table");
        client.move(unknown, 1, "'move': 'deal'").expect(404, "unknown-table");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET     | api/tables          | POST
            GET     | api/tables/ID/moves | POST
            DELETE  | api/tables/ID       | GET, HEAD
            POST    | api/tables/ID/hint  | GET, HEAD
            TRACE   | health              | GET, HEAD
            OPTIONS | api/presets         | GET, HEAD
            PUT     | index.html          | GET, HEAD
            """)
    void aWrongMethodIsToldTheRightOne(String method, String path, String allowed) {
        assertThat(client.send(method, path.replace("ID", id), Map.of(), null)
                        .expect(405, "wrong-method")
                        .header("Allow"))
                .isEqualTo(allowed);
    }

    @Test
    void aBodyMayHave16384Bytes() {
        String move = "{'version': 1, 'move': 'deal'}";

        client.post(moves, move + " ".repeat(16_384 - move.length())).expect(422, "illegal-action");
        client.post(moves, move + " ".repeat(16_385 - move.length())).expect(413, "too-large");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text/plain", "application/x-www-form-urlencoded", "application/jsonp"})
    void aBodyMustSayThatItIsJson(String type) {
        client.send("POST", "api/tables", Map.of("Content-Type", type), "{}".getBytes(UTF_8))
                .expect(415, "not-json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bogus", "", "UTF-16", "\"a b"})
    void aCharsetIsIgnored(String charset) {
        byte[] move = "{\"version\": 1, \"move\": \"deal\"}".getBytes(UTF_8);

        client.send("POST", moves, Map.of("Content-Type", "application/json; charset=" + charset), move)
                .expect(422, "illegal-action");
    }

    private static String everythingStored() {
        return host.sql("SELECT group_concat(id || version || touched || save) FROM blackjack_tables");
    }
}
