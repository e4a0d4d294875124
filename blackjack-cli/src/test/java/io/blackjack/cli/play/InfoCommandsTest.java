package io.blackjack.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.Messages;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.cli.Run;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InfoCommandsTest {
    @TempDir
    Path folder;

    @Test
    void theDefaultGameBecomesACasinoInTheSameFile() throws IOException {
        Path file = folder.resolve("game");
        Run run = Run.of(
                "rules vegas\ns\ns\nRules 2D H17!\nrules\n",
                "--cards",
                "T T 9 9 9 8",
                "--players",
                "Ada,Bo",
                "--chips",
                "50",
                "--save",
                file.toString());

        assertThat(run.err()).contains("only between rounds");
        assertThat(run.out()).contains("Chips: Ada 50 and Bo 50.", "75% of the cards are dealt before a shuffle");
        assertThat(Table.restore(Files.readString(file)).rules()).hasToString("casino,decks=2,dealer=h17");
    }

    @Test
    void chipsGoAlongAndTheCardsAreNew() {
        Run run =
                Run.of("10\ns\nrules seats=1\nrules simple\nrules vegas\n", "--rules", "casino", "--cards", "T T T 9");

        assertThat(run.out().substring(run.out().indexOf("new cards:\nvegas"))).contains("Player has 1010 chips");
        assertThat(firstHand("rules casino\n10\n"))
                .isNotEqualTo(firstHand("10\n"))
                .isEqualTo(firstHand("rules casino\n10\n"));
    }

    @Test
    void chipsStayInTheSaveThroughAGameWithoutBets(@TempDir Path folder) {
        String file = folder.resolve("game").toString();
        Run.of("buy 4000\nrules simple\nquit\n", "--rules", "casino", "--save", file);

        assertThat(Run.of("s\nrules casino\n", "--save", file).out()).contains("Player has 5000 chips.\nType a bet");
    }

    @Test
    void aTableWithTooFewSeatsChangesNothing() {
        Run run = Run.of("rules seats=1\nrules\n", "--rules", "casino", "--players", "Ada,Bo");

        assertThat(run.err()).contains("no place beyond 1, and Bo sits at place 2");
        assertThat(run.out()).contains("\ncasino\n");
    }

    @Test
    void theCountHistoryStatisticsMistakesAndChartCanBeShownInAGame() {
        Run run = Run.of(
                "100\ncount\ns\nhistory\nstats\nmistakes\nchart\ncount ko\nhistory 0",
                "--rules",
                "casino",
                "--cards",
                "TS TH 6D 9C");

        assertThat(run.out())
                .containsSubsequence(
                        "By hi-lo the running count is -1 and the true count -1. The unseen cards come to 5.9 decks.",
                        "Round 1, Player: 10S 6D (16) against 10H 9C (19). Played: stand. Lost 100.",
                        "Accuracy: 0 of 1 (0%).",
                        "hard 16 against 10: hit, not stand; once, 0.63 chips",
                        "-100 |",
                        "hard 16 against 10: hit, not stand",
                        " 13-16  S  S  S  S  S  H",
                        "By ko the running count is -21.");
        assertThat(run.err()).contains("1 to 100 rounds");
    }

    @Test
    void aSeatedNameWinsOverACommand() {
        assertThat(Run.of("history 5\n", "--rules", "casino", "--players", "History")
                        .out())
                .contains("History bets 5");
    }

    @Test
    void saveKeepsTheGameFromThenOnAndOverwritesNothingElse() throws IOException {
        Path other = Files.writeString(folder.resolve("Notes"), "mine");
        Path file = folder.resolve("My Game.");
        Path copy = folder.resolve("copy");

        Run run = Run.of(
                "save\nsave " + other + "\nSAVE " + file + "\nsave " + copy + "\nbuy 1\nsave " + copy + "\nbuy 1",
                "--rules",
                "casino");

        assertThat(run.err()).contains("Give a file's name", "of that name already");
        assertThat(other).hasContent("mine");
        assertThat(Table.restore(Files.readString(file)).view().seats().get(0).chips())
                .isEqualTo(Chips.of(1002));
        assertThat(Table.restore(Files.readString(copy)).view().seats().get(0).chips())
                .isEqualTo(Chips.of(1001));
        assertThat(folder.toFile().list()).hasSize(3);
    }

    @Test
    void onlyWhatIsLegalNowIsCompleted() {
        Table table = Table.open(Rules.parse("21+3=yes"), Seed.of(1), Cards.parse("T 9 6 9"))
                .join("Ada", Chips.of(100));

        assertThat(Completions.of(table.view(), Messages.english()))
                .contains("side 21+3", "rules vegas", "bet Ada")
                .doesNotContain("hit", "deal", "rebet");
        assertThat(Completions.of(table.betAll(Chips.of(5)).deal().view(), Messages.english()))
                .contains("hit", "double", "hint")
                .doesNotContain("split", "surrender", "deal", "rules vegas");
    }

    private static String firstHand(String input) {
        return Run.of(input, "--rules", "casino", "--seed", "1")
                .out()
                .lines()
                .filter(line -> line.startsWith("  Player:"))
                .findFirst()
                .orElseThrow();
    }
}
