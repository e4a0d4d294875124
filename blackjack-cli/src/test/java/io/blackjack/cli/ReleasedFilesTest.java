package io.blackjack.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.analysis.Analysis;
import io.blackjack.lastpanther.ScoreSheet;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Indices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Opens the files that the console of a release wrote. {@link ReleasedJsonTest} has the saved game and the log. */
class ReleasedFilesTest {
    private static final Path RELEASED = Path.of("src/test/resources/released");

    @ParameterizedTest
    @CsvSource({"chart-0.2.0.csv, spanish-21, rescue 12", "chart-0.3.0.csv, push-22, free hard 5"})
    void aChartInCsvIsReadCellForCell(String name, String rules, String row) throws IOException {
        Path file = RELEASED.resolve(name);

        Run run = Run.of("", "chart", rules, "--chart", file.toString(), "--csv");

        assertThat(run.lines()).isEqualTo(Files.readAllLines(file)).anyMatch(line -> line.startsWith(row));
        assertThat(run.err()).isEmpty();
    }

    @Test
    void aChartAsItWasPrintedIsReadCellForCell() {
        Run run = Run.of(
                "",
                "chart",
                "vegas",
                "--chart",
                RELEASED.resolve("chart-0.2.0.txt").toString(),
                "--csv");

        assertThat(run.out())
                .isEqualTo(Analysis.basicStrategy(Rules.parse("vegas")).toCsv());
        assertThat(run.err()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"indices-0.2.0.csv", "indices-0.2.0.txt"})
    void anIndexFileIsReadLineForLine(String name) throws IOException {
        Indices indices = Indices.parse(Files.readString(RELEASED.resolve(name)));

        assertThat(indices.toCsv()).isEqualTo(Files.readString(RELEASED.resolve("indices-0.2.0.csv")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"indices-0.3.0.csv", "indices-0.3.0.txt"})
    void anIndexFileKeepsItsMeaningBesideTheChart(String name) throws IOException {
        Run run = Run.command("indices vegas --csv --indices " + RELEASED.resolve(name));

        assertThat(run.out()).isEqualTo(Files.readString(RELEASED.resolve("indices-0.3.0.csv")));
    }

    @Test
    void aScoreSheetIsResumed(@TempDir Path folder) throws IOException {
        Path copy = Files.copy(RELEASED.resolve("sheet-0.2.0.json"), folder.resolve("sheet.json"));

        Run run = Run.of("0 0 -95\n", "panther", "--save", copy.toString());

        assertThat(run.err()).isEmpty();
        ScoreSheet sheet = ScoreSheet.restore(Files.readString(copy));
        assertThat(sheet.players()).containsExactly("Ada", "Zoë", "Cy");
        assertThat(sheet.rounds()).containsExactly(List.of(-50, 5, -50), List.of(0, -100, 5), List.of(0, 0, -95));
    }
}
