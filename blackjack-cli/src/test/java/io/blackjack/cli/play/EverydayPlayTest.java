package io.blackjack.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a casual player types is understood, and nothing that they played is lost unsaid. */
class EverydayPlayTest {
    @TempDir
    Path folder;

    @Test
    void aYesStartsANewGameOnlyWhereNothingIsStaked() {
        assertThat(Run.of("s\ny\n", "--cards", "T 9 9 9 T 8 8 8").out()).contains("Round 2");
        assertThat(Run.of("10\ns\ny\n", "--rules", "casino", "--cards", "T 9 9 9")
                        .out())
                .doesNotContain("Round 2");
    }

    @Test
    void aRebuyIsForThoseWhoCannotBet() {
        Run run = Run.of(
                "50 10\ns\ns\nrebuy\nrebuy Bo\nrebuy 7 Bo\n",
                "--rules",
                "casino",
                "--players",
                "Ada,Bo",
                "--chips",
                "50",
                "--cards",
                "T T T 7 T 9");
        assertThat(run.lines())
                .filteredOn(line -> line.contains(" buys "))
                .containsExactly("Ada buys 50 chips.", "Bo buys 50 chips.", "Bo buys 7 chips.");
    }

    @Test
    void sideSaysHowToGetOneAndThenWhatItPays() {
        String out = Run.of("side\nrules 21+3\nside\n", "--rules", "spanish-21").out();
        assertThat(out)
                .containsSubsequence(
                        "type rules 21+3",
                        "spanish-21,21+3=yes",
                        "A flush pays 5:1",
                        "A flush pays 5:1",
                        "side 21+3 5");
    }

    @Test
    void anAbsentPlayerIsNamedAndPassedOver() {
        String out = Run.of("away Bo\n10\n", "--rules", "casino", "--players", "Ada,Bo", "--cards", "T 9 9 9")
                .out();
        assertThat(out).contains("type back Bo", "Ada, you have 19");
    }

    @ParameterizedTest
    @ValueSource(strings = {"casino", "spanish-21", "push-22"})
    void theChartFitsOneScreen(String rules) {
        List<String> before = Run.of("", "--rules", rules).lines();
        List<String> chart = new ArrayList<>(Run.of("chart\n", "--rules", rules).lines());
        chart.removeAll(before);
        assertThat(chart)
                .hasSizeBetween(10, 23)
                .allMatch(line -> line.length() <= 80)
                .anyMatch(line -> line.startsWith(" 5-"));
    }

    @Test
    void leavingAnUnsavedGameSaysSoAndASaveSaysHowToResume() {
        assertThat(Run.of("s\n", "--seed", "1").out()).contains("was not saved");
        String file = folder.resolve("my game").toString();
        assertThat(Run.of("s\nsave " + file + "\n", "--seed", "1").out())
                .contains("blackjack --save '" + file + "'")
                .doesNotContain("was not saved");
    }

    @Test
    void aScoreSheetCanBeSavedLateAndNamesNeedNoCommas() {
        assertThat(Run.of("Ada Bo Cy\n-50 5 ?\n", "panther").out()).contains("Ada, Bo and Cy", "was not saved");
        String file = folder.resolve("sheet").toString();
        assertThat(Run.of("Ada Bo Cy\nsave " + file + "\n-50 5 ?\n", "panther").out())
                .contains("blackjack panther --save " + file)
                .doesNotContain("was not saved");
        assertThat(Run.of("", "panther", "--save", file).out()).contains("Round 2");
    }

    @Test
    void concentrationTakesTheRowFirstToo() {
        String[] game = {"concentration", "--pairs", "2", "--seed", "1"};
        assertThat(Run.of("1a 2b\n1b2a\n", game)).isEqualTo(Run.of("a1 b2\nb1a2\n", game));
    }

    @Test
    void aRoundThatWasSavedButNotLoggedIsLoggedOnceOnResuming() throws IOException {
        Path log = folder.resolve("log");
        String[] game = {"--save", folder.resolve("game").toString(), "--log", log.toString()};
        Run.of("s\n\ns\n", "--cards", "T T 6 9  T 9 8 8", game[0], game[1], game[2], game[3]);
        Run whole = Run.of("", "stats", "--json", log.toString());
        Files.write(log, Files.readAllLines(log).subList(0, 1));
        Run.of("", game);
        Run.of("", game);
        assertThat(Files.readAllLines(log)).hasSize(2);
        assertThat(Run.of("", "stats", "--json", log.toString())).isEqualTo(whole);
    }

    @Test
    void aDamagedLineIsNotPassedOffAsCutShort() throws IOException {
        Path log = folder.resolve("log\033[2J");
        Run.of("s\n", "--seed", "1", "--log", log.toString());
        String round = Files.readString(log).strip();
        for (String damaged : List.of(
                round.replaceFirst("}", ""),
                round.replace(",\"seats\"", "\"seats\"") + "x",
                round.replaceFirst("\"simple\"", "\"simple"))) {
            Files.writeString(log, damaged + "\n");
            Run.of("", "stats", log.toString()).assertRefused("Line 1 is not a round");
        }
        Files.writeString(log, round.substring(0, 50));
        assertThat(Run.of("", "stats", log.toString()).err())
                .contains("cut short")
                .doesNotContain("\033");
    }

    @Test
    void severalLogsShowTheAccuracyInEach() {
        String monday = folder.resolve("monday").toString();
        String friday = folder.resolve("friday").toString();
        Run.of("10\ns\n", "--rules", "casino", "--cards", "2 9 3 9", "--log", monday);
        Run.of("10\ns\n", "--rules", "casino", "--cards", "T 9 T 9", "--log", friday);
        assertThat(Run.of("", "stats", monday, friday).out())
                .containsSubsequence("monday:", "0 of 1", "friday:", "1 of 1");
        assertThat(Run.of("", "stats", monday, friday, "--json").json(0).getAsJsonArray("files"))
                .hasSize(2);
    }
}
