package io.blackjack.cli.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import io.blackjack.cli.Run;
import io.blackjack.strategy.Cell;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.ChartShape;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A counter brings their own chart and indices, and is told what each figure means. */
class CountersMaterialTest {
    private static final String RULES = "2D H17 DAS NS 65% bets=25-500";

    @TempDir
    Path folder;

    @Test
    void anIndexFileIsShownAsItIsUnderstood() throws IOException {
        String book = file("book.txt", "13 vs 2: stand at -1\n16 vs 10: stand at 0\n");
        Run clean = Run.of("", "indices", "--indices", book, "--csv");
        assertThat(clean.lines()).containsExactly("hand,dealer,when,play", "hard 13,2,<-1,H", "hard 16,10,>=0,S");
        assertThat(clean.err()).contains("bare number", "other side");
        assertThat(Run.of("", "indices", "--indices", book).out())
                .contains("The file has 2 index plays.")
                .doesNotContain("Gain");
        assertThat(Run.of("", "indices", "--indices", book, "--chart", standingChart(), "--csv")
                        .out())
                .contains("hard 16,10,<0,H");
    }

    @Test
    void theCoachAndTheGamesStatisticsGoByTheSameIndices() throws IOException {
        String own = file("own.csv", "hard 16,10,>=-5,S\n");
        String log = folder.resolve("rounds.log").toString();
        Run game =
                Run.of("10\nstand\nstats\n", "--rules", "casino", "--cards", "T T 6 9", "--indices", own, "--log", log);
        assertThat(game.out()).contains("1 of 1").doesNotContain("0 of 1");
        assertThat(Run.of("", "stats", log).out()).contains("1 of 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"play --rules casino", "drill", "indices", "simulate --count hi-lo"})
    void aFileForAnotherCountIsRefusedAtTheStart(String command) throws IOException {
        String zen = file("zen.csv", "# count: zen\nhand,dealer,when,play\nhard 16,10,>=0,S\n");

        Run.command(command + " --indices " + zen).assertRefused("zen.csv", "not for hi-lo", "--count zen");
        assertThat(Run.command("indices --csv --count zen --indices " + zen).out())
                .startsWith("# count: zen\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"indices --indices", "chart --chart", "play --messages", "play --save", "panther --save", "stats"
            })
    void aFileInAnotherEncodingIsRefusedAsThat(String command) throws IOException {
        Path file =
                Files.writeString(folder.resolve("old"), "13 vs 2: stand at –1\r\n", Charset.forName("windows-1252"));

        Run.command(command + " " + file).assertRefused("not in UTF-8");
    }

    @Test
    void theCoachAndTheDrillGoByOnesOwnChart() throws IOException {
        Run game = Run.of("10\nhit\n", "--rules", "casino", "--cards", "T 9 2 9 5", "--chart", standingChart());
        assertThat(game.out()).contains("your chart says stand");
        Run drill = Run.of("s\n".repeat(5), "drill", "2D H17", "--chart", standingChart(), "--questions", "5");
        assertThat(drill.out()).contains("decks=2", "Score: 5 of 5");
        assertThat(Run.of("h\n", "drill", "--chart", standingChart(), "--questions", "1")
                        .out())
                .contains("Score: 0 of 1")
                .doesNotContain("Nothing to study");
    }

    @Test
    void theIndexDrillAsksOnlyForOnesOwnPlays() throws IOException {
        Run drill = Run.of(
                "h\n".repeat(8),
                "drill",
                "--indices",
                file("own.csv", "12,3,>=2,S\n"),
                "--questions",
                "8",
                "--seed",
                "1");
        assertThat(drill.out()).contains("your indices", "hard 12 against 3: stand from +2 up");
    }

    @Test
    void theCountDrillAlsoAsksForTheTrueCount() {
        assertThat(Run.of("99\n".repeat(3), "drill", "count", "--seed", "1", "--questions", "3")
                        .out())
                .contains("decks are left", "What is the true count", "and rounded down.");
    }

    @Test
    void aSpreadRanksThePlaysForHighCountsHigher() {
        List<String> flat =
                Run.of("", "indices", "1D", "--csv", "--top", "2000").lines();
        List<String> spread = Run.of("", "indices", "1D", "--csv", "--top", "2000", "--spread", "1-8")
                .lines();
        assertThat(spread).containsExactlyInAnyOrderElementsOf(flat);
        assertThat(playsBelowAnIndex(spread.subList(0, 21))).isLessThan(playsBelowAnIndex(flat.subList(0, 21)));
    }

    @Test
    void watchingIsReportedAsThat() {
        String[] run = {"simulate", RULES, "--count", "hi-lo", "--ramp", "-99:0,2:4", "--rounds", "2e6", "--seed", "1"};
        assertThat(Run.of("", run).out())
                .contains("Rounds played", "Bet when playing    4.000 units", "win at equal risk");
        JsonObject json = Run.of(
                        "", Stream.concat(Stream.of(run), Stream.of("--json")).toArray(String[]::new))
                .json(0);
        assertThat(json.get("averagePlayedBet").getAsDouble()).isCloseTo(4, within(1e-9));
        assertThat(json.get("playedShare").getAsDouble())
                .isCloseTo(json.get("averageBet").getAsDouble() / 4, within(1e-9))
                .isBetween(0.1, 0.4);
    }

    @Test
    void moneyIsToldFromUnits() {
        assertThat(simulate("--ramp", "1:1,3:8", "--unit", "$100").err())
                .contains("bets 800, outside the table's limits of 25 to 500");
        assertThat(simulate("--spread", "25-500").err()).contains("--spread 1-20 --unit 25");
        Run inMoney = simulate("--bankroll", "$10,000");
        assertThat(inMoney.out()).contains("with 400 units, 10,000.00 in money");
        assertThat(inMoney.err()).contains("least bet, 25");
    }

    @Test
    void theEdgeSaysWhatItAssumesAndKoWhereItStarts() {
        assertThat(Run.of("", "edge", RULES).out())
                .contains("first round after a shuffle", "blackjack simulate casino,decks=2");
        assertThat(Run.of("", "simulate", RULES, "--count", "ko", "--rounds", "1000")
                        .out())
                .contains("starts at -4");
    }

    private static Run simulate(String... options) {
        Stream<String> start = Stream.of("simulate", RULES, "--count", "hi-lo", "--rounds", "10000", "--seed", "1");
        return Run.of("", Stream.concat(start, Stream.of(options)).toArray(String[]::new));
    }

    private static long playsBelowAnIndex(List<String> lines) {
        return lines.stream().filter(line -> line.contains("<")).count();
    }

    private String standingChart() throws IOException {
        return file(
                "stand.csv",
                Chart.of(ChartShape.standard(), (row, column) -> Cell.STAND).toCsv());
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }
}
