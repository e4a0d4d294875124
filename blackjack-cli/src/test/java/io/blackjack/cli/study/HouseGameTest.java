package io.blackjack.cli.study;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Card values of one's own, in each command that needs exact odds. */
class HouseGameTest {
    private static final String GERMAN = "scoring=J:2/Q:3/K:4/A:11,decks=1,without=23456,hands=1";

    @TempDir
    Path folder;

    @Test
    void aChartIsWrittenReadBackAndValued() throws IOException {
        String csv = Run.of("", "chart", GERMAN, "--csv").out();
        Path file = Files.writeString(folder.resolve("mine.csv"), csv);

        assertThat(csv).startsWith("hand,J,Q,K,7,8,9,10,A\nhard 4,");
        assertThat(Run.of("", "edge", GERMAN).out()).contains("0.0244%");
        assertThat(Run.of("", "edge", GERMAN, "--chart", file.toString()).out())
                .contains("basic strategy in every cell");
        assertThat(Run.of("", "edge", "casino", "--chart", file.toString()).err())
                .contains("no column 2");
    }

    @Test
    void theCoachAndStatsNameAMistakeByItsColumn() {
        String log = folder.resolve("log").toString();
        Run played = Run.of("10\nstand\n", "--rules", GERMAN, "--cards", "J Q K 9", "--coach", "--log", log);

        assertThat(played.out()).contains("hard 6 against Q: hit, not stand");
        assertThat(Run.of("", "stats", log).out()).contains("hard 6 against Q: hit, not stand");
    }

    @Test
    void aChartOfThirteenColumnsFitsTheScreenInAGame() {
        Run played = Run.of("chart\n", "--rules", "scoring=J:11/Q:12/K:13");
        assertThat(played.lines())
                .filteredOn(line -> line.matches(".* [HSP] .*"))
                .isNotEmpty()
                .allMatch(line -> line.length() <= 80);
    }

    @Test
    void theStrategyDrillAsksAndCountingIsRefused() {
        assertThat(Run.of("hit\nquit\n", "drill", "--rules", GERMAN, "--seed", "1")
                        .out())
                .contains("Question 2 of");
        assertThat(Run.of("", "drill", "count", "--rules", GERMAN).err()).contains("standard card values");
        assertThat(Run.of("", "indices", GERMAN).err()).contains("standard card values");
    }
}
