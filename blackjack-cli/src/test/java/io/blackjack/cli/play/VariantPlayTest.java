package io.blackjack.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cli.Run;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays with several spots, free stakes and an infinite deck. */
class VariantPlayTest {
    @TempDir
    Path folder;

    @Test
    void insuranceAndSideBetsAreShownAndToldWithTheirSpot() {
        Run run = play("spots=2,21+3=yes", "8S 9H AH 8D KH 7C TS 9C", "side 21+3 5;10+25;n;i;p;s;s;s");

        assertThat(run.lines())
                .containsSequence(
                        "Dealer: AH 7C (soft 18)",
                        "Player, hand 1: 8S 10S (18), bet 10, push (18 against 18)",
                        "Player, hand 2: 8D 9C (17), bet 10, lost 10 (17 against 18)",
                        "Player, 21+3: bet 5, lost 5",
                        "Player, hand 3: 9H KH (19), bet 25, won 25 (19 against 18)",
                        "Player, insurance: bet 12.50, lost 12.50",
                        "Player, 21+3: bet 5, won 25")
                .contains("  Player, hand 3: 9H KH  (19)  bet 25, insurance 12.50, 5 on 21+3");
    }

    @Test
    void enterRepeatsEverySpotAfterTheGameIsResumed() {
        String save = folder.resolve("game").toString();
        play("spots=2", "TS TH 7H 9D 9H TC  2S 3S 9S 4S 5S 8S", "10+25;s;s", "--save", save);

        assertThat(Run.of("\n", "--save", save).out())
                .contains("press Enter to bet 10+25,", "2S 4S  (6)  bet 10", "3S 5S  (8)  bet 25");
    }

    @Test
    void pontoonIsPlayedAndCountedInItsOwnWords() {
        String log = folder.resolve("log").toString();
        Run run = play("pontoon", "2S TH 3D 9C 2H 3H 4H  AS TD KS 9D", "10;twist;twist;twist;10", "--log", log);

        assertThat(run.out())
                .contains("Dealer: [hidden] [hidden]", "five-card trick", "has a pontoon")
                .doesNotContain("lackjack");
        assertThat(Run.command("stats " + log).out()).contains("1 pontoon.");
    }

    @Test
    void equalSumsOnDifferentSpotsAreNotCalledTheSameBet() {
        assertThat(play("spots=2", "", "bet 2x10 Ada;bet 20 Bo", "--players", "Ada,Bo")
                        .out())
                .contains("press Enter to bet 10+10 for Ada and 20 for Bo,");
    }

    @Test
    void helpOffersSpotsAndTheCountOnlyWhereTheRulesHaveThem() {
        assertThat(play("spots=2", "", "help").out()).contains("10+25, 2x25", "show the card count");
        assertThat(play("decks=infinite", "", "help").out()).doesNotContain("10+25", "show the card count");
    }

    @Test
    void freeStakesStandApartFromPaidOnesAndA22IsNotBust() {
        Run run = play("push-22", "8S 6H 8D KC 3S 9H 4D 2C 6C", "10;p;d;d");

        assertThat(run.lines())
                .containsSequence(
                        "Dealer: 6H KC 6C (22)",
                        "Player, hand 1: 8S 3S 9H (20), bet 10, free 10, push (20 against 22)",
                        "Player, hand 2: 8D 4D 2C (14), bet 10, free 10, push (14 against 22)");
        assertThat(run.out())
                .contains("8D 4D  (12)  free 10\n", "(20)  bet 10, free 10, doubled")
                .doesNotContain("bust");
    }

    /** At an infinite deck the other spot's cards change no odds, so a mistake costs what it does on a lone spot. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            T T 6 9 3 T 9 5     | 10+25;s;h       | T 6 3 T 9 5 | 25;h
            T T 6 9 3 T 9 5     | 10+25;s;d       | T 6 3 T 9 5 | 25;d
            8 T 6 8 3 T T T 9 5 | 10+25;p;s;s;h   | T 6 3 T 9 5 | 25;h
            T T A 9 8 9         | 10+25;n;i;s;s   | T A 8 9     | 25;i;s
            """)
    void theCoachAndStatsPriceAMistakeByItsOwnSpot(String cards, String moves, String loneCards, String loneMoves) {
        String log = folder.resolve("log").toString();
        List<String> alone = mistakes(play("decks=infinite", loneCards, loneMoves, "--coach"));

        Run coached = play("decks=infinite,spots=2", cards, moves, "--coach", "--log", log);

        assertThat(alone).hasSize(1);
        assertThat(mistakes(coached)).isEqualTo(alone);
        assertThat(mistakes(Run.of("", "stats", log))).isEqualTo(alone);
    }

    @Test
    void aMistakeOnAFreeHandIsNamedAsSuchByTheCoachAndInStats() {
        String log = folder.resolve("log").toString();

        Run coached = play("push-22,decks=infinite", "8 7 8 T T 5", "10;p;s;s", "--coach", "--log", log);

        assertThat(mistakes(coached)).singleElement().asString().contains("free hard 13 against 7");
        assertThat(mistakes(Run.of("", "stats", log))).isEqualTo(mistakes(coached));
    }

    @Test
    void aBotBetsOnSpotsAndEachAmountHasTheLimitOfATypedOne() {
        Run run = play("spots=2", "", "bet 10+25;bet 1+1000000000001;bet 1+2+3", "--json");

        assertThat(run.lines().get(1)).contains("\"nextBets\":[10,25]", "\"standingBets\":[10,25]");
        assertThat(run.lines().get(2)).contains("\"why\":\"too-large\"");
        assertThat(run.lines().get(3)).contains("\"code\":\"bad-bet\"", "\"why\":\"too-many-spots\"");
    }

    @Test
    void aCountAtAnInfiniteDeckIsRefusedBeforeAnythingIsSaved() {
        Path save = folder.resolve("game");

        play("textbook", "", "", "--count", "hi-lo", "--save", save.toString()).assertRefused("nothing to count");
        play("textbook", "", "", "--running", "0", "--lang", "de").assertRefused("nichts zu zählen");

        assertThat(save).doesNotExist();
    }

    @Test
    void aCounterWhoMovesToAnInfiniteDeckIsCoachedByBasicStrategy() {
        Run run = play("casino", "", "rules textbook;count;deal;h", "--coach", "--count", "hi-lo");

        assertThat(run.err()).contains("nothing to count");
        assertThat(run.out()).contains("Coach: Player").doesNotContain("no grade", "true count");
    }

    /** Semicolons separate the lines of input. */
    private static Run play(String rules, String cards, String input, String... more) {
        Stream<String> args = Stream.of("--seed", "1", "--rules", rules, "--cards", cards);
        return Run.of(
                input.replace(';', '\n'), Stream.concat(args, Stream.of(more)).toArray(String[]::new));
    }

    /** Returns the lines that list a kind of mistake with its cost. */
    private static List<String> mistakes(Run run) {
        return run.lines().stream().filter(line -> line.matches("  .*, not .*")).toList();
    }
}
