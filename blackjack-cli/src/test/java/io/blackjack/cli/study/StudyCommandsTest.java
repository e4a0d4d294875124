package io.blackjack.cli.study;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cli.Run;
import io.blackjack.cli.io.TextFile;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudyCommandsTest {
    @TempDir
    Path folder;

    @Test
    void adviceIsThatOfTheAnalysisForTheCardsLeft() {
        Decision decision =
                Decision.of(Rules.casino(), Cards.parse("T 6"), Card.parse("T")).withSeen(Cards.parse("5 5 4 4"));
        assertThat(Run.command("advise --hand T,6 --dealer T --seen 5,5,4,4 --json")
                        .lines())
                .containsExactly(Analysis.advise(decision).toJson());
        assertThat(Run.command("advise --hand T,6 --dealer T --seen 5,5,4,4").out())
                .contains(
                        "10 6 (16) against 10",
                        "Best: stand for these exact cards, though basic strategy says hit",
                        "a bust (");
    }

    @Test
    void adviceCoversInsuranceAndSplitHands() {
        assertThat(Run.command("advise --hand A,K --dealer A --insurance").out())
                .contains("Best: decline", "blackjack (30.7%)");
        assertThat(Run.command("advise --rules das=no --hand 8,3 --dealer 6 --hands 2 --json")
                        .json(0)
                        .getAsJsonObject("ev")
                        .keySet())
                .containsExactly("hit", "stand");
    }

    @Test
    void textGivesTheHouseEdgeAndJsonThePlayersExpectedValue() {
        assertThat(Run.command("edge").out()).contains("House edge: 0.4029%", "loses 0.40");
        assertThat(Run.command("edge --rules simple").out()).contains("in the player's favour");
        JsonObject json = Run.command("edge --json").json(0);
        assertThat(json.get("rules").getAsString()).isEqualTo("casino");
        assertThat(json.get("ev").getAsDouble()).isCloseTo(-0.004028702361, within(1e-9));
    }

    @Test
    void theEdgeComparesRulesAndFollowsTheCardsLeft() {
        assertThat(Run.command("edge vegas --compare casino,21+3=yes --compare simple")
                        .lines())
                .map(line -> line.strip().replaceAll(" +", " "))
                .containsExactly(
                        "House edge Difference Rules",
                        "0.4590% vegas",
                        "0.5039% on a bet of 1.01, which is rounded",
                        "0.4029% -0.0561 casino,21+3=yes",
                        "0.4253% on a bet of 1.01, which is rounded",
                        "4.6210% on 21+3",
                        "-33.4926% -33.9516 simple, in the player's favour");
        assertThat(Run.command("edge --compare vegas --json").lines()).hasSize(2);
        JsonObject json = Run.command("edge decks=2,lucky-ladies=yes --seen QH,5S,5D --json")
                .json(0);
        assertThat(json.getAsJsonObject("sideBets").get("lucky-ladies").getAsDouble())
                .isCloseTo(-0.326732673267, within(1e-9));
        assertThat(json.has("assumed")).isFalse();
        Run.command("edge vegas --rules casino").assertRefused("twice");
    }

    @Test
    void theEdgeSaysWhichBetItIsFor() {
        assertThat(Run.command("edge casino,chip=1,bets=1-1").out())
                .contains("House edge: 2.6690%", "for its least, 1.");
        assertThat(Run.command("edge casino,chip=1").out()).contains("House edge: 0.4029%", "On 1, ", "2.6690%");
        assertThat(Run.command("edge casino,chip=1,bets=2-2").out()).doesNotContain("rounded");
        assertThat(Run.command("edge casino,chip=1 --json").out()).contains("\"rounded\":{\"bet\":1,\"ev\":-0.02669");
        assertThat(Run.command("simulate casino,chip=1,bets=1-1 --rounds 100").out())
                .contains("for its least, 1.");
    }

    @Test
    void aSuitThatWasNotTypedIsNamedWhereItMatters() {
        assertThat(Run.command("edge 21+3=yes --seen 5,KH").out()).contains("taken as 5S KH");
        assertThat(Run.command("edge --seen 5,KH").out()).doesNotContain("taken as");
        assertThat(Run.command("advise spanish-21 --hand 7,7 --dealer T").out()).contains("taken as 7S 7H JD");
        assertThat(Run.command("advise spanish-21 --hand 7,7 --dealer T --json")
                        .json(0)
                        .get("assumed")
                        .getAsString())
                .isEqualTo("7S 7H JD");
        assertThat(Run.command("advise spanish-21 --hand 7S,7S --dealer KD").out())
                .doesNotContain("taken as");
        assertThat(Run.command("advise spanish-21 --hand T,6 --dealer T").out()).doesNotContain("taken as");
    }

    @Test
    void rescueHasItsAdviceAndItsRows() {
        assertThat(Run.command("advise spanish-21 --hand 6,5,3 --dealer A --doubled")
                        .out())
                .contains("Best: surrender", "-1.0000");
        assertThat(Run.command("chart spanish-21").out()).contains("rescue 12");
        assertThat(Run.command("chart").out()).doesNotContain("rescue");
    }

    @Test
    void theChartThatIsPrintedCanBeSimulatedAsASpreadsheetSavesIt() throws IOException {
        String csv = Run.command("chart --csv").out();
        assertThat(csv).isEqualTo(Analysis.basicStrategy(Rules.casino()).toCsv());
        Path file = Files.writeString(folder.resolve("chart.txt"), csv.replace(',', '\t'), UTF_16);
        assertThat(Run.of("", "simulate", "--rounds", "2.5e4", "--seed", "1", "--chart", file.toString(), "--json"))
                .isEqualTo(Run.command("simulate --rounds 25000 --seed 1 --threads 1 --json"));
    }

    @Test
    void aBadChartIsRefusedByName() throws IOException {
        Path file = Files.writeString(
                folder.resolve("chart.csv"), Run.command("chart --csv").out().replace("hard 5,H", "hard 5,X"));
        Run.of("", "simulate", "--chart", file.toString()).assertRefused("chart.csv", "hard 5");
        Files.write(file, new byte[TextFile.MAX_BYTES + 1]);
        Run.of("", "simulate", "--chart", file.toString()).assertRefused("chart.csv", "1 MB");
    }

    @Test
    void aRandomSeedSurvivesJavaScriptAndRepeatsTheRun() {
        Run first = Run.command("simulate --rounds 1000 --json");
        long seed = (long) first.json(0).get("seed").getAsDouble();
        assertThat(Run.command("simulate --rounds 1000 --json --seed " + seed)).isEqualTo(first);
        assertThat(first.err()).isEmpty();
    }

    @Test
    void aReportHasItsStandardErrorAndWithACountATableByCount() {
        assertThat(Run.command("simulate --rounds 1e5 --seed 1").out())
                .contains("100,000 rounds", "seed 1", "+/- 0.003", "Blackjacks")
                .doesNotContain("True count");
        assertThat(Run.command("simulate --rounds 1e6 --seed 1 --count -1,1,1,1,1,1,0,0,0,-1 --ramp -99:0,2:8")
                        .out())
                .contains("count hi-lo", "per 100 rounds", "for a 5% risk of ruin", "+6 or more", "##|", "|##");
    }

    @Test
    void aRunWithNoBetHasNoFigureThatIsNotANumber() {
        assertThat(Run.command("simulate --rounds 1 --seed 1 --count hi-lo --ramp -99:0")
                        .out())
                .contains("makes no profit")
                .doesNotContain("NaN", "Infinity");
    }

    @ParameterizedTest
    @CsvSource({
        "16, 10 6, true",
        "soft 18, A 7, true",
        "h20, 10 10, true",
        "A7, A 7, false",
        "88, 8 8, false",
        "1010, 10 10, false",
        "pair 9, 9 9, false",
        "t6, 10 6, false",
        "AS2h, A 2, false"
    })
    void aHandIsNamedAsPlayersDo(String typed, String cards, boolean assumed) {
        Run run = Run.of("", "advise", "6D", "H17", "--hand", typed, "--dealer", "9");

        assertThat(run.out()).contains("casino,dealer=h17", "\n" + cards + " (");
        assertThat(run.out().contains("assumed to be " + cards)).isEqualTo(assumed);
    }

    @Test
    void aChartIsShownAsUnderstoodAndValuedByItsCells() throws IOException {
        String clean = Run.command("chart vegas --csv").out();
        String file = Files.writeString(
                        folder.resolve("mine"),
                        clean.replaceAll("hard [5-8].*\n", "").replace("Ds", "D"))
                .toString();

        Run shown = Run.of("", "chart", "--chart", file, "--csv");
        Run valued = Run.of("", "edge", "LS", "--chart", file);

        assertThat(shown.out()).isEqualTo(clean);
        assertThat(shown.err()).contains("hard 5, hard 6", "soft 18");
        assertThat(valued.out()).containsSubsequence("This chart", "hard 11 against A", "soft 18 against 2");
        assertThat(Run.of("", "edge", "vegas", "--chart", file, "--json")
                        .json(0)
                        .get("ev")
                        .getAsDouble())
                .isEqualTo(Analysis.expectedValue(
                        Rules.parse("vegas"), Rules.casino().shoe(), Chart.parse(clean)));
    }

    @Test
    void everyFaultOfAChartIsListed() throws IOException {
        Path file = Files.writeString(
                folder.resolve("mine"),
                Run.command("chart --csv").out().replace("Ds", "B").replace("pair A,P", "pair A,Z"));

        Run.of("", "edge", "--chart", file.toString())
                .assertRefused("2 faults", "soft 18, column 3", "and soft 18 against 6", "pair A, column 2");
    }
}
