package io.blackjack.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.web.testing.Client;
import io.blackjack.web.testing.Reply;
import io.blackjack.web.testing.ServletHost;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpotsTest {
    @AutoClose
    static ServletHost host;

    @BeforeAll
    static void start(@TempDir Path folder) {
        host = new ServletHost(ServletHost.sqlite(folder));
    }

    @Test
    void eachAmountIsASpotWithItsOwnHintAndIsRepeated() {
        Client client = host.client();
        String id = host.openStacked("spots=2", "TS TH 7H 9D 9H TC", "Ada");

        Reply placed = client.move(id, "'move': 'bet', 'player': 'Ada', 'amounts': [1E+1, 25]");
        client.move(id, "'move': 'deal'").expect(200);
        client.move(id, "'move': 'stand'").expect(200);
        Reply hint = client.hint(id).expect(200);
        Reply finished = client.move(id, "'move': 'stand'");

        double chipsByStanding = 25 * Double.parseDouble(hint.at("ev.stand"));
        assertThat(placed.at("seats.0.nextBets")).isEqualTo("[10,25]");
        assertThat(hint.at("values")).contains(String.format(Locale.ROOT, "stand %+.2f", chipsByStanding));
        assertThat(finished.at("seats.0.hands.1.spot")).isEqualTo("2");
        assertThat(finished.at("seats.0.hands.1.net")).isEqualTo("25");
        assertThat(finished.at("seats.0.standingBets")).isEqualTo("[10,25]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'amount': 5, 'amounts': [5]    | 400 | invalid          | Send only one
            'amounts': null                | 400 | invalid          | is required
            'amounts': 10                  | 400 | invalid          | a list of numbers
            'amounts': [10, '25']          | 400 | invalid          | a list of numbers
            'amounts': [10, null]          | 400 | invalid          | a list of numbers
            'amounts': [10, 0.001]         | 400 | invalid          | decimals
            'amounts': []                  | 422 | bad-bet          | above 0
            'amounts': [10, 0]             | 422 | bad-bet          | above 0
            'amounts': [1, 2, 3]           | 422 | bad-bet          | 2 spots at most
            'amounts': [600, 600]          | 422 | not-enough-chips | 1000
            """)
    void aBadListIsRefusedWithItsCause(String fields, int status, String code, String words) {
        String id = host.client().open("{'rules': 'spots=2'}");

        Reply refused = host.client().move(id, "'move': 'bet', " + fields).expect(status, code);

        assertThat(refused.at("error.message")).contains(words);
    }
}
