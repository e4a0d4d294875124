package io.blackjack.cli.grading;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.Messages;
import io.blackjack.cli.Run;
import io.blackjack.cli.io.RoundLog;
import io.blackjack.rules.Chips;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatsTest {
    @TempDir
    Path folder;

    private Path log() {
        return folder.resolve("rounds.log");
    }

    private Run play(String cards, String input, String... more) {
        Stream<String> args =
                Stream.of("--rules", "casino", "--players", "Ada", "--cards", cards, "--log", log().toString());
        return Run.of(input, Stream.concat(args, Stream.of(more)).toArray(String[]::new));
    }

    private Run stats(String... more) {
        return Run.of(
                "",
                Stream.concat(Stream.of("stats", log().toString()), Stream.of(more))
                        .toArray(String[]::new));
    }

    @Test
    void theRoundsOfSeveralRunsAddUp() {
        play("T T 6 9  A 9 K 7", "10\ns\n\n");
        play("6 5 5 T 9 2  T 9 T 8", "bet 20\ndeal\ndouble\nrebet\ndeal\n", "--json");

        assertThat(stats("--json").out())
                .isEqualTo("{\"rounds\":3,\"players\":[{\"player\":\"Ada\",\"rounds\":3,\"wins\":2,"
                        + "\"draws\":0,\"losses\":1,"
                        + "\"blackjacks\":1,\"wagered\":40,\"net\":45,\"accuracy\":0.5}]}\n");
        assertThat(stats().out())
                .contains(
                        "3 rounds.",
                        "up 45",
                        "Accuracy: 1 of 2",
                        "hard 16 against 10: hit, not stand; once, 0.06 chips");
    }

    private static int roundsIn(Path... logs) {
        String[] args = Stream.concat(
                        Stream.of("stats", "--json"), Stream.of(logs).map(Path::toString))
                .toArray(String[]::new);
        return Run.of("", args).json(0).get("rounds").getAsInt();
    }

    @Test
    void aRoundCountsOnceHoweverManyLogsHaveIt() throws IOException {
        String save = folder.resolve("game").toString();
        Path tuesday = folder.resolve("tuesday.log");
        play("T T T 9", "10\ns\n", "--save", save);
        Run.of("", "--save", save, "--log", tuesday.toString());
        Run.of("", "--save", save, "--log", tuesday.toString());
        Path joined = Files.writeString(
                folder.resolve("all.log"),
                Files.readString(tuesday) + Files.readString(log()).repeat(2));

        assertThat(List.of(
                        roundsIn(log(), tuesday),
                        roundsIn(tuesday, log()),
                        roundsIn(log(), log()),
                        roundsIn(joined),
                        roundsIn(tuesday, tuesday)))
                .containsOnly(1);
    }

    @Test
    void twoGamesWithTheSameCardsAreTwoRounds() throws IOException {
        play("T T T 9", "10\ns\n", "--seed", "1");
        Path first = Files.move(log(), folder.resolve("first.log"));
        play("T T T 9", "10\ns\n", "--seed", "1");
        play("T T T 9", "10\ns\n", "--seed", "1");

        assertThat(roundsIn(first, log())).isEqualTo(3);
    }

    @Test
    void anOlderLogCountsOnceTooAndSaysWhatItLacks() throws IOException {
        Path older = Path.of("src/test/resources/released/rounds-0.2.0.log");
        Files.copy(older, log());

        assertThat(roundsIn(older, log(), older))
                .isEqualTo(Files.readAllLines(older).size());
        assertThat(stats().out()).contains("older log");
    }

    @Test
    void whatATimeoutDidIsNotGraded() {
        play("2 T 3 9", "10\ntimeout\n");

        assertThat(stats("--json").out()).contains("\"rounds\":1", "\"accuracy\":null");
    }

    @Test
    void aSurrenderIsValuedOnTheBetThatWasMade() {
        Run.of("5\nh\n", "--rules", "vegas,chip=1", "--cards", "T T 6 9 T", "--log", log().toString());

        assertThat(stats("--json").out()).contains("\"accuracy\":1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--coach", "--indices src/test/resources/released/indices-0.3.0.csv"})
    void theGradesAreThoseThatTheCoachGave(String coach) {
        String input = "10\nn\nh\ns\nbet 5\ndeal\ny\ns\n".repeat(60) + "s\ns\n";
        Run game = Run.of(input, ("--rules vegas,decks=2,chip=1 --seed 3 --log " + log() + " " + coach).split(" "));
        List<String> graded = game.lines().stream()
                .dropWhile(line -> !line.contains("accuracy was"))
                .toList();
        String score = graded.get(0).replaceFirst(".*accuracy was ", "");

        assertThat(stats().out())
                .contains("Accuracy: " + score)
                .contains(graded.subList(1, 7))
                .doesNotContain("older log");
    }

    @Test
    void aLineCutAnywhereIsSkippedAndTheNextRunLogsOn() throws IOException {
        play("T T T 9", "10\ns\n");
        String line = Files.readString(log());

        for (int length = 1; length < line.length() - 1; length++) {
            Files.writeString(log(), line + line.substring(0, length));
            List<Object> read = new ArrayList<>();
            RoundLog.read(log(), read::add, read::add);
            assertThat(read).hasSize(2).last().asString().contains("Line 2 was cut short");
        }
        play("T T T 9", "10\ns\n");

        assertThat(stats("--json").json(0).get("rounds").getAsInt()).isEqualTo(2);
        assertThat(stats().err()).contains("skipped");
    }

    @Test
    void aLogThatAnEditorSavedReadsTheSame() throws IOException {
        play("T T T 9  9 9 9 9", "10\ns\n\ns\n");
        Run clean = stats();

        Files.writeString(log(), Files.readString(log()).replace("\n", "\r\n\r\n"), StandardCharsets.UTF_16);

        assertThat(stats()).isEqualTo(clean);
    }

    @Test
    void whatIsNoLogIsRefusedAndLeftAlone() throws IOException {
        Files.writeString(log(), "my notes\n");

        play("", "").assertRefused("not a log");
        stats().assertRefused("rounds.log", "Line 1");
        assertThat(log()).hasContent("my notes");

        Files.writeString(log(), "{\"format\":9}\n");
        stats().assertRefused("newer release");
        Files.writeString(log(), "x".repeat(3 << 20));
        stats().assertRefused("too long");
    }

    @Test
    void rulesThatCannotBeAnalysedAreCountedAndNotGraded() {
        Run.of("s\n", "--rules", "simple,scoring=6:1/7:1/8:1/9:1,678=2:1", "--log", log().toString());

        assertThat(stats("--json").out()).contains("\"rounds\":1", "\"accuracy\":null");
    }

    @Test
    void thePlotStaysSmall() {
        ProfitPlot plot = new ProfitPlot();
        IntStream.range(0, 100_001).forEach(round -> plot.add(Chips.of(round < 25_000 ? -1 : 1)));

        assertThat(plot.lines(Messages.english())).hasSize(7).allMatch(line -> line.length() <= 80);
        assertThat(plot.lines(Messages.english()).get(0)).contains("+50001").endsWith("*");
    }
}
