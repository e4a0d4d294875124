package io.blackjack.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.web.testing.Client;
import io.blackjack.web.testing.Reply;
import io.blackjack.web.testing.ServletHost;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AwayTest {
    @Test
    void aSeatThatIsAwayIsPassedOverUntilItIsBack(@TempDir Path folder) {
        try (ServletHost host = new ServletHost(ServletHost.sqlite(folder))) {
            Client client = host.client();
            String id = host.openStacked("simple", "2S 8C 3S KC", "Ada", "Bo");

            client.move(id, "'move': 'away'").expect(400, "invalid");
            Reply gone = client.move(id, "'move': 'away', 'player': 'Bo'");
            client.move(id, "'move': 'away', 'player': 'Bo'").expect(422, "illegal-action");
            Reply dealt = client.move(id, "'move': 'deal'");
            Reply back = client.move(id, "'move': 'back', 'player': 'Bo'");

            assertThat(gone.at("events.0.kind")).isEqualTo("went-away");
            assertThat(dealt.at("seats.1.away")).isEqualTo("true");
            assertThat(dealt.at("seats.1.hands")).isEqualTo("[]");
            assertThat(back.at("events.0.kind")).isEqualTo("came-back");
            assertThat(back.at("seats.1.away")).isEqualTo("false");
        }
    }
}
