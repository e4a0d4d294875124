package io.blackjack.cli.study;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.blackjack.cli.Run;
import io.blackjack.strategy.Indices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CountingCommandsTest {
    /** At one deck a counter's edge is large, so a short run is enough to show it. */
    private static final String SHORT_RUN = "simulate single-deck --seed 1 --rounds 3e5 ";

    @TempDir
    Path folder;

    private static JsonObject json(String call) {
        return JsonParser.parseString(Run.command(call + " --json").out()).getAsJsonObject();
    }

    @Test
    void countsComparesTheNamedSystemsAndYourOwn() {
        JsonObject answer = json("counts --count -1,0,0,0,1,0,0,0,0,0");
        assertThat(answer.getAsJsonArray("removal")).hasSize(10);
        assertThat(answer.getAsJsonArray("systems")).hasSize(8);
        assertThat(answer.getAsJsonArray("systems").get(0).toString())
                .startsWith("{\"name\":\"hi-lo\",\"tags\":[-1,1,")
                .contains("\"betting\":0.96");
        assertThat(Run.command("counts").out()).contains("halves", "0.993", "Removal");
    }

    @Test
    void whatIndicesPrintsIsReadBySimulate() throws IOException {
        String csv = Run.command("indices --top 3 --csv").out();
        assertThat(csv.lines())
                .containsExactly(
                        "hand,dealer,when,play", "hard 16,10,>=0,S", "insurance,A,>=3,insure", "hard 12,4,<0,H");
        Path file = Files.writeString(folder.resolve("mine.csv"), csv);
        String counted = "simulate --seed 1 --rounds 1e4 --count hi-lo --others 1";
        assertThat(json(counted + " --indices " + file).get("ev"))
                .isNotEqualTo(json(counted).get("ev"));
    }

    @Test
    void theTableOfIndicesReadsBackAsTheCsvDoes() {
        Indices fromTable = Indices.parse(Run.command("indices simple --top 3").out());

        assertThat(fromTable.plays()).hasSize(3);
        assertThat(fromTable)
                .isEqualTo(Indices.parse(
                        Run.command("indices simple --top 3 --csv").out()));
    }

    @Test
    void theBestRampIsPrintedForReuseWithItsRisks() {
        String risks = " --count hi-lo --bankroll 300 --trip 1e4 --risk 10%";
        JsonObject best = json(SHORT_RUN + "--spread 0-8" + risks);
        assertThat(json(SHORT_RUN + "--ramp " + best.get("ramp").getAsString() + risks))
                .isEqualTo(best);
        assertThat(best.get("tripRisk").getAsDouble())
                .isBetween(0.0, best.get("risk").getAsDouble());
        assertThat(Run.command(SHORT_RUN + "--spread 0-8 --unit 25" + risks).out())
                .contains("--ramp -99:0,", "SCORE", "for a 10% risk of ruin", "in money", "an approximation")
                .containsPattern("N0 +[\\d,]+00 to [\\d,]+00 rounds");
        assertThat(Run.command("simulate european --seed 1 --rounds 3e5 --count hi-lo --spread 1-1")
                        .out())
                .contains("No ramp wins");
    }

    @Test
    void anEdgeWithinItsNoiseGivesNoBankroll() {
        assertThat(Run.command("simulate --seed 2 --rounds 1e5 --count hi-lo --ramp 1:2,3:8")
                        .out())
                .contains("does not show a win", "rounds would")
                .doesNotContain("risk of ruin");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --count -1,1,1,1,1,1,1,0,0,-1              | write --count ko
            --count 1,1,1,1,1,0,0,0,-1,-1              | write --count hi-lo
            --count hi-lo --ramp 1:25,2:50,3:100       | bets 1 below +1
            --count ko --ramp -4:2,1:8                 | ''
            --count -1,1,1,1,1,1,1,0,0,-1 --running -4 | ''
            """)
    void whatWasProbablyNotMeantIsWarnedOf(String options, String warning) {
        Run run = Run.command("simulate --rounds 10 " + options);
        assertThat(run.out()).contains("Card ", "Tag ");
        assertThat(run.err()).contains(warning).hasLineCount(warning.isEmpty() ? 0 : 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --spread 1-8                          | --count hi-lo
            --count hi-lo --spread 8-1            | spread
            --count hi-lo --spread 8              | as in 1-12
            --count hi-lo --spread 1-8 --ramp 1:2 | either
            --trip 100                            | --bankroll
            --bankroll NaN                        | above 0
            --risk 5                              | below 1
            --others 7                            | 0 to 6
            """)
    void badOptionsAreRefusedBeforeTheRun(String options, String message) {
        Run run = Run.command("simulate --rounds 1e15 " + options);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }
}
