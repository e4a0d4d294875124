package io.blackjack.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import io.blackjack.rules.Rules;
import io.blackjack.web.testing.Client;
import io.blackjack.web.testing.Reply;
import io.blackjack.web.testing.ServletHost;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayTest {
    @AutoClose
    static ServletHost host;

    static Client client;

    @BeforeAll
    static void start(@TempDir Path folder) {
        host = new ServletHost(ServletHost.sqlite(folder));
        client = host.client();
    }

    @Test
    void aTableOpensWithTheSimpleRulesAndOnePlayer() {
        Reply opened = client.send("POST", "api/tables", Map.of(), null).expect(201);

        assertThat(opened.at("id")).matches("[0-9a-f]{32}");
        assertThat(opened.header("Location")).isEqualTo("/casino/api/tables/" + opened.at("id"));
        assertThat(opened.header("Cache-Control")).isEqualTo("no-store");
        assertThat(opened.at("rules")).isEqualTo("simple");
        assertThat(opened.at("seats.0.player")).isEqualTo("Player");
        assertThat(opened.at("turn")).isEqualTo("null");
        assertThat(client.getTable(opened.at("id")).json()).isEqualTo(opened.view());
    }

    @Test
    void aBlackjackOnFivePaysSevenAndAHalf() {
        String id = host.openStacked("casino", "AS 9H KD 7C", "Ada");
        client.move(id, "'move': 'bet', 'amount': 5").expect(200);

        Reply dealt = client.move(id, "'move': 'DEAL'");

        assertThat(dealt.at("seats.0.chips")).isEqualTo("1007.5");
        assertThat(events(dealt, "kind"))
                .containsExactly(
                        "shuffled",
                        "bet-staked",
                        "card-dealt",
                        "card-dealt",
                        "card-dealt",
                        "hole-card-dealt",
                        "hole-card-turned",
                        "hand-settled");
        assertThat(dealt.at("events.7").replace('"', '\''))
                .isEqualTo("{'kind':'hand-settled','player':'Ada','place':1,'hand':0,'card':null,'total':null,"
                        + "'action':null,'forcedBy':null,'reason':'player-blackjack','name':null,'line':null,"
                        + "'amount':null,'chips':12.5,'net':7.5,"
                        + "'text':'Ada wins 7.50. Ada has a blackjack, 21 against the dealer's 16.'}");
    }

    @Test
    void aSideBetIsPaidByItsLineAndRepeatedWithTheBet() {
        String id = host.openStacked("casino,21+3=yes", "5H 9H KH 9C", "Ada");
        client.move(id, "'move': 'bet', 'amount': 10");
        client.move(id, "'move': 'side', 'name': '21+3', 'amount': 5");
        assertThat(client.move(id, "'move': 'side', 'name': 'lucky-ladies', 'amount': 5")
                        .at("error.details.why"))
                .isEqualTo("not-offered");
        client.move(id, "'move': 'deal'");

        assertThat(client.move(id, "'move': 'timeout'").at("seats.0.sideBets").replace('"', '\''))
                .isEqualTo("[{'name':'21+3','stake':5,'line':'flush','net':25,'spot':1}]");
        assertThat(events(client.move(id, "'move': 'rebet'"), "amount")).containsExactly("10", "5");
    }

    @Test
    void theViewPricesEachActionAndKnowsEvenMoney() {
        String id = host.openStacked("casino", "AS AH KD 7C", "Ada");
        client.move(id, "'move': 'bet', 'amount': 25");

        Reply offer = client.move(id, "'move': 'deal'");

        assertThat(offer.at("prices")).isEqualTo("{\"insure\":12.5,\"decline\":0}");
        assertThat(offer.at("evenMoney")).isEqualTo("true");
        assertThat(offer.at("labels")).isEqualTo("{\"insure\":\"even money\",\"decline\":\"decline\"}");
        assertThat(offer.at("question")).isEqualTo(offer.at("text"));
        assertThat(offer.at("house")).isEqualTo(client.get("api/presets").at("casino"));
        assertThat(offer.at("house.maxBet")).isEqualTo("1000");
        assertThat(client.get("api/presets").json().keySet())
                .containsExactlyElementsOf(Rules.presets().keySet());
    }

    @Test
    void theSimpleGameSaysHoldInItsLabelsAndItsQuestionButNotInItsText() {
        String id = host.openStacked("simple", "5S KH 4D 8C", "Ada");

        Reply dealt = client.move(id, "'move': 'deal'");

        assertThat(dealt.at("labels")).isEqualTo("{\"hit\":\"hit\",\"stand\":\"hold\"}");
        assertThat(dealt.at("question")).isEqualTo("Ada, you have 9: hit or hold?");
        assertThat(dealt.at("text")).isEqualTo("Ada, you have 9: hit or stand?");
        Reply finished = client.move(id, "'move': 'hold'");
        assertThat(List.of(finished.at("labels"), finished.at("question"))).containsExactly("{}", "null");
    }

    @Test
    void withNoPlayerABetOrAPurchaseIsForAllAndAnActionIsForWhoseTurnItIs() {
        String id = host.openStacked("casino", "TS TH 9D 8S 8H 9C", "Ada", "Bo");

        Reply bought = client.move(id, "'move': 'buy', 'amount': 50");
        assertThat(events(bought, "player")).containsExactly("Ada", "Bo");
        assertThat(bought.at("seats.1.chips")).isEqualTo("1050");
        assertThat(events(client.move(id, "'move': 'bet', 'amount': 5"), "player"))
                .containsExactly("Ada", "Bo");
        client.move(id, "'move': 'deal'");

        client.move(id, "'move': 'stand', 'player': 'Bo'").expect(422, "not-your-turn");
        assertThat(client.move(id, "'move': 'hold'").at("turn.player")).isEqualTo("Bo");
        assertThat(client.move(id, "'move': 'stand', 'player': null").at("phase"))
                .isEqualTo("finished");
    }

    @Test
    void playersComeAndGo() {
        String id = client.open("{'rules': 'vegas', 'players': []}");
        client.move(id, "'move': 'hit'").expect(422, "illegal-action");
        client.move(id, "'move': 'buy', 'amount': 1").expect(422, "illegal-action");

        client.move(id, "'move': 'join', 'player': 'Zoë 🂡; DROP TABLE blackjack_tables'");
        client.move(id, "'move': 'join', 'player': 'Bo', 'amount': 20");
        client.move(id, "'move': 'buy', 'player': 'bo', 'amount': 1");
        Reply left = client.move(id, "'move': 'leave', 'player': 'Bo'");

        assertThat(left.at("events.0.chips")).isEqualTo("-21");
        assertThat(left.at("seats.0.player")).isEqualTo("Zoë 🂡; DROP TABLE blackjack_tables");
        assertThat(left.at("seats.0.chips")).isEqualTo("1000");
    }

    @ParameterizedTest
    @CsvSource({"0.07, 0.07", "999999999999.99, 999999999999.99", "1E+3, 1000", "1.0E7, 10000000", "7.50, 7.5"})
    void anAmountIsExactAndComesBackPlain(String sent, String shown) {
        Reply opened = client.post("api/tables", "{'rules': 'casino', 'chips': " + sent + "}");

        assertThat(opened.at("seats.0.chips")).isEqualTo(shown);
    }

    @Test
    void theEventsOfManyRoundsAddUpToTheChips() {
        String id = client.open("{'rules': 'vegas', 'chips': 100000}");
        BigDecimal chips = new BigDecimal(100_000);
        Random random = new Random(1);
        Reply last = client.getTable(id);
        for (int move = 0; move < 200; move++) {
            last = client.moveAtRandom(id, last.json(), random).expect(200);
            chips = events(last, "chips").stream().map(BigDecimal::new).reduce(chips, BigDecimal::add);
        }

        assertThat(chips).isEqualByComparingTo(last.at("seats.0.chips"));
        assertThat(client.getTable(id).json()).isEqualTo(last.view());
    }

    @Test
    void tablesThatDifferOnlyInUnseenCardsAnswerAlike() {
        assertThat(answers("5S 9H 4D KC 2H 8D")).isEqualTo(answers("5S 9H 4D 2C 2H 3D"));
    }

    @Test
    void aClientCannotChooseTheCards() {
        Stream<String> saves = Stream.generate(() -> client.open("{'seed': 1, 'cards': 'AS KS QS JS'}"))
                .limit(2)
                .map(id -> host.sql("SELECT save FROM blackjack_tables WHERE id = ?", id));

        assertThat(saves).doesNotHaveDuplicates().noneMatch(save -> save.contains("AS KS"));
    }

    private static List<String> answers(String cards) {
        String id = host.openStacked("casino", cards, "Ada");
        return Stream.of(
                        client.move(id, "'move': 'bet', 'amount': 5"),
                        client.move(id, "'move': 'deal'"),
                        client.getTable(id),
                        client.hint(id),
                        client.move(id, "'move': 'split'"),
                        client.move(id, "'move': 'hit'"))
                .map(reply -> reply.text().replaceFirst("\"invite\":\"[0-9a-f]{32}\"", ""))
                .toList();
    }

    private static List<String> events(Reply reply, String field) {
        return reply.json().getAsJsonArray("events").asList().stream()
                .map(event -> event.getAsJsonObject().get(field))
                .map(JsonElement::getAsString)
                .toList();
    }
}
