package io.blackjack.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cli.Run;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays with friends at one terminal of 80 by 24. */
class SharedScreenTest {
    @Test
    void theDealerAndEveryResultAreOnTheLastScreen() {
        String input = "25\np\np\np\ns\ns\ns\ns\np\ns\ns\ns\n";
        Run run = Run.on(
                Run.FULL_TERMINAL,
                new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)),
                "--rules",
                "casino",
                "--players",
                "Ada,Bo,Cy",
                "--cards",
                "8 9 T 6 8 9 T T 8 8 T T T T T T K");

        List<String> lines =
                run.out().substring(0, run.out().lastIndexOf("> ")).lines().toList();
        assertThat(String.join("\n", lines.subList(lines.size() - 11, lines.size())))
                .contains(
                        "Dealer: 6", "Ada, hand 4: ", "Bo, hand 2: ", "Cy: ", "Chips: Ada 1100, Bo 1050 and Cy 1025.");
    }

    @Test
    void theChipsAndTheQuestionAreNotRepeated() {
        String out = play("rules;help;25;hint;chart;nonsense").out();

        assertThat(out)
                .containsOnlyOnce("Chips: ")
                .containsOnlyOnce("Type a bet")
                .containsOnlyOnce("Ada, you have");
    }

    @Test
    void enterAsksAgainInARound() {
        assertThat(play("25;;q").lines())
                .filteredOn(line -> line.startsWith("Ada, you have"))
                .hasSize(2);
    }

    @Test
    void whatIsDoneForAllIsSaidOnce() {
        assertThat(play("buy 100;bet 20;side 21+3 5;bet 5 10 15").lines())
                .containsSubsequence(
                        "Ada, Bo and Cy each buy 100 in chips.",
                        "Ada, Bo and Cy each bet 20 on the next round.",
                        "Ada, Bo and Cy each bet 5 on 21+3.",
                        "Bo bets 10 on the next round.");
    }

    @Test
    void aTimeoutOnSeveralHandsIsSaidOnce() {
        Run run = Run.of("5+5+5\ntimeout\n", "--rules", "spots=3", "--cards", "T T T 6 7 8 9 T");

        assertThat(run.out()).containsOnlyOnce("has timed out, and stands.").contains("hand 3: ", "1 round finished");
    }

    @ParameterizedTest
    @ValueSource(strings = {"25;s;away Bo", "25;s;Bo away", "25;bo, afk!;s"})
    void nobodyWaitsForAPlayerWhoIsAway(String input) {
        Run run = play(input);

        assertThat(run.err()).isEmpty();
        assertThat(run.out().substring(run.out().indexOf("Bo is away")))
                .containsSubsequence("Bo has timed out, and stands.", "Cy, you have")
                .doesNotContain("Bo, you have");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            away Bo;Bo back | Bo is back.
            Bo leave        | Bo leaves with 1000 chips.
            Bo: buy 50      | Bo buys 50 chips.
            bet 5;Bo sit out | Bo sits out.
            help            | stand for a player who does not answer
            """)
    void aNameMayStandBeforeItsCommand(String input, String told) {
        assertThat(play(input).out()).contains(told);
    }

    private static Run play(String input) {
        return Run.of(
                input.replace(';', '\n') + "\n",
                "--rules",
                "casino,21+3",
                "--players",
                "Ada,Bo,Cy",
                "--cards",
                "T T T 6 7 8 9 T");
    }
}
