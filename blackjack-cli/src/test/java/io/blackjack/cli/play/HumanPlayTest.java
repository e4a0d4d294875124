package io.blackjack.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cli.Run;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HumanPlayTest {
    private static Run play(String rules, String cards, String input, String... more) {
        Stream<String> args = Stream.of("--seed", "1", "--rules", rules, "--cards", cards);
        return Run.of(input, Stream.concat(args, Stream.of(more)).toArray(String[]::new));
    }

    @Test
    void theSimpleGameIsDealtAtOnceAndSaysWhyTheDealerDoesNotDraw() {
        assertThat(Run.of("h\ns\n", "--cards", "AS 9H 6D 7C TS").out()).isEqualTo("""
                1 deck. The dealer does not draw. Hit or stand. A shuffle before every round. No bets.
                For bets and a dealer who draws to 17, start with --rules casino, or type rules casino between rounds.
                Type help for the commands, or quit (q) to stop.

                Round 1
                  Dealer: 9H [hidden]  (9 showing)
                  Player: AS 6D  (soft 17)
                Player, you have soft 17: hit (h) or stand (s)?
                Player hits and draws 10S.
                  Dealer: 9H [hidden]  (9 showing)
                  Player: AS 6D 10S  (17)
                Player, you have 17: hit (h) or stand (s)?
                Player stands.
                The dealer turns over 7C.
                  Dealer: 9H 7C  (16)
                  Player: AS 6D 10S  (17)
                Player wins. Player's 17 is higher than the dealer's 16.
                Press Enter for a new game, or quit (q).

                Thanks for playing. 1 round finished.
                Player won 1 round, drew 0 and lost 0.
                This game was not saved, and is gone. To keep the next, type save and a file's name, \
                or start with --save.
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            casino           | T T 8 T       | s     | The dealer wins 10. The dealer's 20 is higher than Player's 18.
            casino           | T T 8 8       | s     | A push. Player and the dealer both have 18.
            casino           | T T 8 7 9     | h     | The dealer wins 10. Player busts with 27, against 17.
            casino           | 6 T 5 6 9 8   | d     | Player wins 20. The dealer busts with 24, against 20.
            casino           | A 9 K 7       | q     | wins 15. Player has a blackjack, 21 against the dealer's 16.
            casino           | T A 8 K       | i     | In all, Player breaks even.
            casino           | T K 8 A       | q     | 10. The dealer has a blackjack, 21 against Player's 18.
            casino           | A K K A       | q     | A push. Player and the dealer both have 21, a blackjack.
            casino           | 8 T 8 9 T A   | p s s | hand 2: 8D AH (soft 19), bet 10, push (19 against 19)
            vegas            | T T 6 9       | r     | The dealer wins 5. Player surrenders 16, against 19.
            casino,charlie=5 | 2 T 2 9 2 2 3 | h h h | has 5 cards without busting, 11 against the dealer's 19.
            """)
    void anEndingGivesTheWinnerBothTotalsAndTheReason(String rules, String cards, String moves, String ending) {
        assertThat(play(rules, cards, "10\n" + moves.replace(' ', '\n')).out()).contains(ending + "\n");
    }

    @Test
    void enterRepeatsTheBetAndNotItsDouble() {
        assertThat(play("casino", "6 T 5 7 9 TS 9H 8D 7C", "25\nd\n\n").out())
                .contains(
                        "press Enter to bet 25,",
                        "Player: 10S 8D  (18)  bet 25",
                        "up 50",
                        "The open round is not counted.");
    }

    @Test
    void enterKeepsEachPlayersOwnBetAndLeavesOutOneWhoWithdrew() {
        String input = "bet 5 ada\nbet 20 Mary Ann\n\ns\ns\nbet 0 Ada\n\n";
        Run run = play("casino", "T T 9 T T 9 9 9 9 9", input, "--players", "Ada,Mary Ann");
        assertThat(run.out()).contains("press Enter to bet 5 for Ada and 20 for Mary Ann", "Ada sits out.");
        assertThat(run.out().substring(run.out().indexOf("Round 2")))
                .contains("bet 20")
                .doesNotContain("Ada:");
    }

    @Test
    void aPlayerWhoWithdrewStaysOutAfterResuming(@TempDir Path folder) {
        String[] options = {
            "--players", "Ada,Bo", "--save", folder.resolve("game").toString()
        };
        play("casino", "T T 9 T T 9 9 9 9 9", "10\ns\ns\nbet 0 Ada\n", options);
        assertThat(Run.of("\n", options).out().split("Round 2", -1)[1])
                .contains("Bo:")
                .doesNotContain("Ada:");
    }

    @Test
    void everydayWordsAndAmountsArePlayed() {
        Run run = play("casino", "6 T 9 5 T 8 9", "$25 all in!\nDouble down.\nstay\nQuit!\nhit", "--players", "Ada,Bo");
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).contains("bet 50, won 50", "bet 1000, won 1000", "1 round finished");
    }

    @Test
    void aSideBetSaysWhichLinePaidAndEnterRepeatsIt() {
        Run run = play("perfect-pairs=yes", "9H 8S 9D KC 2S 8H 3S 9C", "side perfect pairs $5\n10\ns\n\n");
        assertThat(run.out())
                .containsSubsequence(
                        "Player bets 5 on Perfect Pairs.",
                        "bet 10, 5 on Perfect Pairs",
                        "Player's bet on Perfect Pairs wins 60. A pair in one colour pays 12:1.",
                        "Round 2",
                        "5 on Perfect Pairs");
    }

    @Test
    void aBrokePlayerIsOfferedARebuy() {
        assertThat(play("casino", "T T 8 T", "10\ns\nbuy 10\n", "--chips", "10").out())
                .containsSubsequence(
                        "Player has 0 chips.",
                        "Type buy 10 for more chips",
                        "Player buys 10 chips.",
                        "press Enter to bet 10",
                        "down 10. That leaves 10 chips");
    }

    @Test
    void aPlayerWhoLeavesInMidRoundIsSettledFirst() {
        assertThat(play("casino", "T T T 9", "10\nleave Player\njoin Bo\n").out())
                .containsSubsequence(
                        "Player wins 10. Player's 20 is higher",
                        "Player leaves with 1010 chips.",
                        "The table is empty.",
                        "Bo sits down with 1000 chips.");
    }

    @Test
    void insuranceIsCalledEvenMoneyOnlyWhereItIs() {
        assertThat(play("casino", "A A K 5", "10\n").out()).contains("insurance costs 5", "even money");
        assertThat(play("casino,blackjack=6:5", "A A K 5", "10\n").out())
                .contains("insurance costs 5")
                .doesNotContain("even money");
    }

    @Test
    void aRefusedLineChangesNothing() {
        Run run = play("casino", "T T 8 T", "5000\nfold\n10\np\n20\ns\n");
        assertThat(run.err())
                .contains("bets are from 1 to 1000", "Unknown command \"fold\"", "Cannot split", "not over");
        assertThat(run.out()).contains("press Enter to bet 10,", "down 10. That leaves 990 chips");
    }

    @Test
    void helpListsOnlyWhatTheTableAllows() {
        assertThat(play("simple", "T T 8 T", "help\n").out()).contains("hit, h").doesNotContain("split", "buy");
        assertThat(play("vegas", "", "?\n").out()).contains("split, p", "surrender, r", "insure, i", "buy AMOUNT");
    }

    @Test
    void theCoachPricesEachSlipAndKeepsAnAccuracy() {
        Run run = play("casino", "T T 6 9 T T T 9", "100\nhint\ns\n\ns\n", "--coach");
        assertThat(run.out())
                .containsSubsequence(
                        "Best: hit",
                        "in chips for the whole hand: hit -53.47,",
                        "Coach: Player, with 16 against 10H: hit was better than stand. The slip costs 0.63"
                                + " chips (0.63% of the bet) on average.",
                        "Accuracy: 0 of 1 (0%).",
                        "Coach: Player's accuracy was 1 of 2 (50%).",
                        "hard 16 against 10: hit, not stand; once, 0.63 chips");
    }

    @Test
    void withACountTheCoachGoesByItsIndices() {
        // Two sixes and a four count +3, and the ten -1. At +2 the index stands on 16, where basic strategy hits.
        String rules = "decks=1,hands=1";
        String cards = "6 T 6 7 4 5";
        assertThat(play(rules, cards, "10\nh\nh\n", "--coach").out()).doesNotContain("The true count was");
        assertThat(play(rules, cards, "10\nh\nh\n", "--coach", "--count", "hi-lo")
                        .out())
                .contains(
                        "the count says stand",
                        "The true count was +2",
                        "The index is +1: stand from there up, and hit below it.");
    }

    @Test
    void aMistakeThatCostsLittleIsNotListedAsFree() {

        assertThat(play("bets=0.1-1", "T T 6 9", "0.1\ns\n", "--coach").out())
                .contains("hit, not stand; once, under 0.01 chips");
    }

    @Test
    void playGoesOnWhenTheAnalysisRefuses() {
        Run run = play("simple,scoring=6:1/7:1/8:1/9:1,678=2:1", "2 T 3 9 4", "hint\nh\ns\n", "--coach");
        assertThat(run.err()).contains("too many different hands");
        assertThat(run.out()).containsOnlyOnce("Coach: no grade.").contains("1 round finished");
    }

    @Test
    void randomTypingAtAFullTableNeverCrashes() {
        List<String> words = List.of(
                "", "", "10", "h", "h", "s", "d", "p", "p", "r", "i", "n", "buy 50", "bet 0 A", "bet 7 B", "join A",
                "leave A", "leave G", "join G");
        String input =
                new Random(1).ints(3500, 0, words.size()).mapToObj(words::get).collect(Collectors.joining("\n"));
        for (String rules : List.of("simple", "vegas,decks=1,penetration=90", "european,bets=none")) {
            Run run = play(rules, "", input, "--players", "A,B,C,D,E,F,G", "--chips", "30");
            assertThat(run.status()).as(rules).isZero();
            assertThat(run.out()).contains("Round 50").doesNotContain("null", "Optional");
        }
    }

    @Test
    void theCoachKeepsThePlayersApart() {
        assertThat(play("casino", "T T A T 9 7", "10\nn\nn\nh\ns\n", "--players", "Ada,Bo", "--coach")
                        .out())
                .containsSubsequence(
                        "(an ace showing)",
                        "Ada's accuracy was 1 of 2",
                        "pair 10 against A: stand, not hit",
                        "Bo's accuracy was 2 of 2")
                .doesNotContain("soft 11");
    }

    @Test
    void sevenSeatsOfCardsFitEightyColumnsAndTheHandInPlayStandsOut() {
        String input = "1k\n" + "h\np\nn\nh\nd\ns\n\nhelp\nstats\nhistory\nrules\n".repeat(30);
        String names = "Ada,Bo,Cy,Di,Ed,Flo,Gus";
        String[] args = {"--rules", "vegas", "--seed", "3", "--players", names, "--chips", "1000000"};

        Run run = Run.on(Run.FULL_TERMINAL, new ByteArrayInputStream(input.getBytes(UTF_8)), args);

        List<String> lines = run.out()
                .replace("> ", "")
                .replaceAll("\033\\[[\\d;]*m", "")
                .lines()
                .toList();
        assertThat(lines).allMatch(line -> line.length() <= 80);
        assertThat(lines)
                .containsSequence(
                        " ►Ada       Bo         Cy         Di         Ed         Flo        Gus",
                        " ╔═══╗╔═══╗" + " ┌───┐┌───┐".repeat(6));
    }
}
