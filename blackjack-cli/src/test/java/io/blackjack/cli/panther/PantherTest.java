package io.blackjack.cli.panther;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cli.Run;
import io.blackjack.lastpanther.ScoreSheet;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PantherTest {
    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("sheet.json");
    }

    private Run score(String input) {
        return Run.of(input, "panther", "--players", "Ada,Bo,Cy", "--save", file().toString());
    }

    private List<List<Integer>> saved() throws IOException {
        return ScoreSheet.restore(Files.readString(file())).rounds();
    }

    @Test
    void aGameIsKeptAcrossRunsToItsWinner() throws IOException {
        score("−100, +5, 0\n");
        Run run = Run.of("-100 ? -15\n0 0 -95\n", "panther", "--save", file().toString());
        assertThat(run.out()).contains("""
                Round          Ada       Bo         Cy
                    1  -100 (-100)    5 (5)      0 (0)
                    2  -100 (-200)  20 (25)  -15 (-15)
                Total         -200       25        -15
                Game over. Bo wins with 25.
                """);
        assertThat(run.err()).contains("The game is over.");
        assertThat(saved()).containsExactly(List.of(-100, 5, 0), List.of(-100, 20, -15));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -50 -50 0     | add up to -100, but must add up to -95. That is 5 too low.
            -50 -45       | Cy has no score
            -50 1.5 0     | Bo
            -50 ? ?       | Cy
            -50 5? -50    | Bo
            fix 1 0 0 -95 | There is no round 1
            fix it        | fix ROUND SCORES
            undo          | no round to take back
            """)
    void aRefusedLineChangesNothing(String line, String words) throws IOException {
        assertThat(score(line).err()).contains(words);
        assertThat(saved()).isEmpty();
    }

    @Test
    void roundsCanBeCorrectedAndTakenBack() throws IOException {
        assertThat(score("-51 6 -50\n0 0 -95\nfix 1 -50 5 ?\nundo\n").out())
                .contains("Ada's -51 is not a multiple of 5");
        assertThat(saved()).containsExactly(List.of(-50, 5, -50));
    }

    @Test
    void aRematchAsksBeforeItEndsAGame() throws IOException {
        assertThat(score("0 0 -95\nrematch\n").err()).contains("rematch now");
        assertThat(saved()).hasSize(1);
        score("rematch now\n");
        assertThat(saved()).isEmpty();
    }

    @Test
    void namesInAnyScriptLineUp() {
        String decomposed = "Zoe" + Character.toString(0x308);
        assertThat(Run.of("", "panther", "--players", decomposed + ",太郎,Bo").lines())
                .containsSequence("Round  " + decomposed + "  太郎  Bo", "Total    0     0   0");
    }

    @Test
    void itAsksForThePlayersUntilTheyWillDo() {
        Run run = Run.of("Ada,Bo\nAda, Bo, Cy, Di\n", "panther");
        assertThat(run.err()).contains("3 to 8 players");
        assertThat(run.out()).contains("Ada, Bo, Cy and Di, adding up to -110?");
    }

    @Test
    void aFileOfOtherPlayersOrAnotherEncodingIsLeftUntouched() throws IOException {
        String sheet = "{\"players\": [\"Zoë\", \"Bo\", \"Cy\"], \"rounds\": []}";
        Files.writeString(file(), sheet);
        score("").assertRefused("Zoë,Bo,Cy");
        Files.writeString(file(), sheet, StandardCharsets.ISO_8859_1);
        score("").assertRefused("UTF-8");
        assertThat(file()).hasBinaryContent(sheet.getBytes(StandardCharsets.ISO_8859_1));
    }

    @Test
    void aFileOfAnotherKindIsRefusedInPlainWords() throws IOException {
        Files.writeString(file(), "Remember the milk.");
        score("").assertRefused("This is not a Black 7 score sheet.");
        assertThat(file()).hasContent("Remember the milk.");
    }

    @Test
    void aPlayerIsRenamedByNumber() {
        Run run = score("-95 0 0\nrename Bo\nrename 2 Bo Peep\n");
        assertThat(run.err()).contains("as in rename 2 Bo");
        assertThat(run.out()).contains("Bo Peep");
    }
}
