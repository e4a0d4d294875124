package io.blackjack.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.cli.Run;
import io.blackjack.cli.io.Layout;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Table;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonPlayTest {
    private static String code(JsonObject answer) {
        return answer.getAsJsonObject("error").get("code").getAsString();
    }

    @Test
    void eachLineThatIsNotBlankGetsTheTablesView() {
        Table seated =
                Table.open(Rules.casino(), Seed.of(7), Cards.parse("T 9 8 7")).join("Player", Chips.of(1000));
        Table bet = seated.betAll(Chips.of(5));
        Run run = Run.of(
                "BET 5\r\n\n  \ndeal\nhold\nquit\ndeal\n",
                "--json",
                "--rules",
                "casino",
                "--seed",
                "7",
                "--cards",
                "T 9 8 7");
        assertThat(run.lines())
                .containsExactlyElementsOf(
                        Stream.of(seated.apply(), bet, bet.deal(), bet.deal().play("Player", Action.STAND))
                                .map(table -> table.toJson())
                                .toList());
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "\"twist\\, invalid",
        "25, invalid",
        "hit me, invalid",
        "seat any 900 Bo, invalid",
        "cash-out 5 Player, invalid",
        "void, invalid",
        "buy 1000000000001, invalid",
        "rebet, bad-bet",
        "timeout, illegal-action",
        "hit, illegal-action",
        "hint, illegal-action",
        "bet 5 Bo, unknown-player",
        "bet 5000, bad-bet",
        "bet 500, not-enough-chips",
        "join player, name-taken"
    })
    void aRefusalHasACodeAndChangesNothing(String line, String code) {
        Run run = Run.of(line + "\nbet 5", "--json", "--rules", "casino", "--chips", "100");
        assertThat(code(run.json(1))).isEqualTo(code);
        assertThat(run.json(2).get("version").getAsInt())
                .isEqualTo(run.json(0).get("version").getAsInt() + 1);
    }

    @Test
    void joiningBringsTheChipsAndBuyingIsForEverySeat() {
        Run run = Run.of("join Zoë B\nbuy 5\nbuy 1 zoë b", "--json", "--rules", "casino", "--chips", "20");
        assertThat(run.json(3).getAsJsonArray("seats"))
                .map(seat -> seat.getAsJsonObject().get("player").getAsString() + " "
                        + seat.getAsJsonObject().get("chips"))
                .containsExactly("Player 25", "Zoë B 26");
    }

    @Test
    void aTimeoutStandsAndARebetRepeats() {
        Run run = Run.of(
                "bet 5\ndeal\ntimeout\nrebet\nbet 500",
                "--json",
                "--rules",
                "casino",
                "--cards",
                "T 9 8 9",
                "--chips",
                "9");
        assertThat(run.json(3).get("phase").getAsString()).isEqualTo("finished");
        assertThat(run.lines().get(4)).contains("\"nextBet\":5", "\"amount\":5", "Player bets 5");
        assertThat(run.json(5).getAsJsonObject("error").get("details"))
                .hasToString("{\"needs\":500,\"player\":\"Player\",\"has\":9,\"why\":\"bet\"}");
    }

    @Test
    void aTerminalGetsNoColourAndNoPrompt() {
        InputStream input = new ByteArrayInputStream("deal\nquit\n".getBytes(UTF_8));
        Run run = Run.on(Run.FULL_TERMINAL, input, "--json", "--cards", "AH 9H 6D 7D");
        assertThat(run.out()).hasLineCount(2).doesNotContain("\033", "> ");
    }

    @Test
    void anEmptyTableRefusesPlay() {
        Run run = Run.of("leave Player\nhit\nbuy 5\ndeal", "--json", "--rules", "casino");
        assertThat(Stream.of(2, 3, 4).map(run::json).map(JsonPlayTest::code)).containsOnly("illegal-action");
    }

    @Test
    void aLineAbove64KilobytesGetsOneRefusal() {
        String longest = Layout.padEnd("deal", 65_536);
        Run run = Run.of(longest + " \n" + "é".repeat(1_000_000) + "\n" + longest, "--json");
        assertThat(run.lines()).hasSize(4);
        assertThat(run.lines().subList(1, 3)).allMatch(line -> line.contains("64 kB"));
        assertThat(run.json(3).get("round").getAsInt()).isOne();
    }

    @Test
    void bytesThatAreNotUtf8AreRefusedAndAByteOrderMarkIsNot() {
        InputStream input = new SequenceInputStream(
                new ByteArrayInputStream((Character.toString(0xFEFF) + "deal\n").getBytes(UTF_8)),
                new ByteArrayInputStream("join Zoë\n".getBytes(StandardCharsets.ISO_8859_1)));
        Run run = Run.on(TerminalStyle.PIPE, input, "--json");
        assertThat(run.json(1).get("round").getAsInt()).isOne();
        assertThat(run.lines().get(2)).contains("invalid", "UTF-8");
    }

    @Test
    void aHintIsAdviceAndTheCoachKeepsToStandardError() {
        Run run = Run.of("bet 5\ndeal\nhint\nstand", "--json", "--coach", "--rules", "casino", "--cards", "T T 6 9");
        assertThat(run.lines()).hasSize(5);
        assertThat(run.json(3).get("best").getAsString()).isEqualTo("hit");
        assertThat(run.err()).contains("hit was better");
    }
}
