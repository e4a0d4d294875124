package io.blackjack.cli.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import io.blackjack.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the commands that study rules under free stakes and an infinite deck. */
class VariantStudyTest {
    private static final String FREE_STAKES = "push-22,decks=infinite";

    @TempDir
    Path folder;

    @Test
    void aFreeHandHasNothingToLose() {
        String advise = "advise " + FREE_STAKES + " --hand 87 --dealer T";

        JsonObject paid = Run.command(advise + " --hands 2 --json").json(0).getAsJsonObject("ev");
        JsonObject free = Run.command(advise + " --free --json").json(0).getAsJsonObject("ev");

        assertThat(paid.get("stand").getAsDouble()).isNegative();
        assertThat(free.get("stand").getAsDouble()).isPositive();
        assertThat(Run.command(advise + " --free").out()).contains("8 7 (15, free) against 10");
    }

    @Test
    void aFreeHandNeedsFreeSplitsAndComesAfterInsurance() {
        Run.command("advise --hand 87 --dealer T --free").assertRefused("free-split=yes");
        Run.command("advise push-22 --hand 87 --dealer A --free --insurance").assertRefused("before any split");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pontoon", "double-exposure"})
    void aChartWithOtherColumnsFitsTheScreenAndCanBeReadBack(String rules) throws IOException {
        Run chart = Run.command("chart " + rules);
        Path file = Files.writeString(folder.resolve("chart.txt"), chart.out());

        assertThat(chart.lines())
                .filteredOn(line -> line.matches("(hard|soft|pair) .*"))
                .isNotEmpty()
                .allMatch(line -> line.length() <= 80);
        assertThat(Run.command("chart " + rules + " --csv --chart " + file).out())
                .isEqualTo(Run.command("chart " + rules + " --csv").out());
    }

    @Test
    void aChartThatLacksABlockIsRefused() throws IOException {
        List<String> firstBlock = Run.command("chart double-exposure").lines().subList(0, 42);
        Path file = Files.write(folder.resolve("chart.txt"), firstBlock);
        Run.command("chart double-exposure --chart " + file).assertRefused("column soft 12 is missing");
    }

    @Test
    void adviceTakesAsManyOfTheDealersCardsAsAreUp() {
        assertThat(Run.command("advise pontoon --hand 15").out()).contains("against hidden cards", "five-card trick");
        assertThat(Run.command("advise double-exposure --hand 15 --dealer 14").out())
                .contains("Best: stand");
        Run.command("advise pontoon --hand 15 --dealer T").assertRefused("Leave out --dealer");
        Run.command("advise --hand 15").assertRefused("one up card");
    }

    @Test
    void aChartWithFreeRowsExplainsThemAndCanBeReadBack() throws IOException {
        Run chart = Run.command("chart " + FREE_STAKES);
        Path file = Files.writeString(folder.resolve("chart.txt"), chart.out());

        assertThat(chart.out())
                .contains("\nfree hard 5 ", "\nfree soft 21 ", "The free rows are for")
                .doesNotContain("rescue");
        assertThat(Run.of("", "edge", FREE_STAKES, "--chart", file.toString()).out())
                .contains("The chart is basic strategy in every cell.");
    }

    @Test
    void aChartWithoutFreeRowsIsComparedByItsPaidOnes() throws IOException {
        List<String> paidRows = Run.command("chart --csv " + FREE_STAKES).lines().stream()
                .filter(line -> !line.startsWith("free"))
                .toList();
        Path file = Files.write(folder.resolve("chart.csv"), paidRows);

        assertThat(Run.of("", "edge", FREE_STAKES, "--chart", file.toString()).out())
                .containsPattern("free hard 17 against 7 +S +H ")
                .containsPattern("free soft 19 against 6 +S +Ds ");
    }

    @Test
    void seenCardsChangeNothingAtAnInfiniteDeck() {
        String seen = "5S,".repeat(60) + "K";

        assertThat(Run.command("edge textbook --json --seen " + seen)
                        .json(0)
                        .get("ev")
                        .getAsDouble())
                .isCloseTo(-0.043113, within(1e-6));
        assertThat(Run.command("edge decks=infinite,21+3=yes --seen " + seen).out())
                .contains("the seen cards change no odds", "from an infinite deck")
                .doesNotContain("taken as", "that are left");
        assertThat(Run.command("advise textbook --hand 16 --dealer T --json --seen " + seen))
                .isEqualTo(Run.command("advise textbook --hand 16 --dealer T --json"));
    }

    @Test
    void suitsThatMatterAreNamedAtAnInfiniteDeck() {
        assertThat(Run.command("advise spanish-21,decks=infinite --hand 67 --dealer 5")
                        .out())
                .containsPattern("the cards are taken as 6. 7.\\.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"counts", "indices", "drill count", "drill indices"})
    void countingIsRefusedAtAnInfiniteDeck(String command) {
        Run.command(command + " --rules textbook").assertRefused("nothing to count");
    }

    @Test
    void theStrategyDrillAsksAboutFreeHandsAtAnInfiniteDeck() {
        Run drill = Run.of("s\n".repeat(40), "drill", "--rules", FREE_STAKES, "--questions", "40", "--seed", "1");

        assertThat(drill.err()).isEmpty();
        assertThat(drill.out()).contains("free 100\n", "Player, hand 2 has ").doesNotContain("Player, hand 1 has ");
    }
}
