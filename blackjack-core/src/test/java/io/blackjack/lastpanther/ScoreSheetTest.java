package io.blackjack.lastpanther;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.lastpanther.Sheets.assertRefused;
import static io.blackjack.lastpanther.Sheets.completed;
import static io.blackjack.lastpanther.Sheets.forPlayers;
import static io.blackjack.lastpanther.Sheets.played;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreSheetTest {
    @ParameterizedTest
    @CsvSource({"3,-95", "4,-110", "5,-110", "6,-110", "7,-100", "8,-100"})
    void theRoundSumDependsOnThePlayers(int players, int sum) {
        assertThat(forPlayers(players).roundSum()).isEqualTo(sum);
    }

    @Test
    void aGameHasThreeToEightPlayers() {
        assertRefused(() -> forPlayers(2), INVALID, "A game has 3 to 8 players, not 2.");
        assertRefused(() -> forPlayers(9), INVALID, "A game has 3 to 8 players, not 9.");
    }

    @Test
    void namesAreTrimmed() {
        assertThat(ScoreSheet.of(List.of("\uFEFF Ada\t", "\u00A0Bo B\u3000", "🐆".repeat(64)))
                        .players())
                .containsExactly("Ada", "Bo B", "🐆".repeat(64));
    }

    @ParameterizedTest
    @CsvSource({"Ada,ADA", "Émile,éMILE", "ΟΔΥΣΣΕΥΣ,οδυσσευς", "Ждан,жДАН", "𐐀,𐐨"})
    void namesDifferWhateverTheirCase(String first, String second) {
        assertRefused(
                () -> ScoreSheet.of(List.of(first + " ", "Bo", second)),
                INVALID,
                "Two players are called \"" + second + "\". Give each a different name.");
    }

    @Test
    void eachNameHasItsOwnProblem() {
        List<String> names = List.of("Ada", "\u00A0\u200B", "x".repeat(65), "a\u001B[2J", "a\u202Eb", "a\uD83D");

        assertThat(ScoreSheet.nameProblem(names, 0)).isEmpty();
        assertThat(ScoreSheet.nameProblem(names, 1)).hasValue("Player 2 needs a name.");
        assertThat(ScoreSheet.nameProblem(names, 2))
                .hasValue("Player 3's name is too long. Use 64 characters at most.");
        for (int player = 3; player < names.size(); player++) {
            assertThat(ScoreSheet.nameProblem(names, player).orElseThrow()).contains("control character");
        }
    }

    @Test
    void aWrongSumIsRefusedWithTheSumTheTargetAndTheDifference() {
        assertRefused(
                () -> played("-50 -40 0"),
                INVALID,
                "The scores add up to -90, but must add up to -95. That is 5 too high.");
        assertRefused(
                () -> played("-50 -40 -20"),
                INVALID,
                "The scores add up to -110, but must add up to -95. That is 15 too low.");
    }

    @Test
    void scoresThatOverflowToTheRightSumAreRefused() {
        assertRefused(
                () -> played().addRound(List.of(Integer.MIN_VALUE, Integer.MIN_VALUE, -95)),
                INVALID,
                "Ada's score is too large. Enter one from -9999 to 9999.");
    }

    @Test
    void aScoreThatIsNoMultipleOfFiveIsAcceptedAsALikelySlip() {
        assertThat(played("-52 -43 0").totals()).map(ScoreSheet::isLikelySlip).containsExactly(true, true, false);
    }

    @Test
    void theGameEndsAtMinusTwoHundredAndATieIsShared() {
        assertThat(played("-199 52 52").winners()).isEmpty();
        assertThat(played("-200 55 50").winners()).containsExactly("Bo");
        assertThat(played("-100 5 0", "-100 0 5").winners()).containsExactly("Bo", "Cy");
        assertRefused(
                () -> played("-200 55 50", "-95 0 0"),
                ILLEGAL_ACTION,
                "The game is over. Correct a round, take back the last one or start again.");
    }

    @Test
    void theEndOfTheGameFollowsACorrection() {
        ScoreSheet open = played("-95 0 0", "-95 0 0");
        ScoreSheet ended = open.correctRound(0, List.of(-105, 10, 0));

        assertThat(ended.winners()).containsExactly("Bo");
        assertThat(ended.takeBack().isOver()).isFalse();
        assertThat(ended.correctRound(0, List.of(-95, 0, 0)))
                .isEqualTo(open)
                .hasSameHashCodeAs(open)
                .isNotEqualTo(ended);
    }

    @Test
    void onlyARoundThatWasScoredCanBeChanged() {
        List<Integer> round = List.of(-95, 0, 0);
        assertRefused(() -> played().correctRound(0, round), INVALID, "There is no round 1. None has been scored.");
        assertRefused(
                () -> played("0 0 -95").correctRound(-1, round), INVALID, "There is no round 0. The last is round 1.");
        assertRefused(() -> played().takeBack(), ILLEGAL_ACTION, "There is no round to take back. Score one first.");
    }

    @Property(seed = "1", tries = 200)
    void totalsAreTheSumsOfTheRoundsSoFar(@ForAll(supplier = Sheets.class) ScoreSheet sheet) {
        for (int round = 0; round < sheet.rounds().size(); round++) {
            for (int player = 0; player < sheet.players().size(); player++) {
                int column = player;
                assertThat(sheet.runningTotals().get(round).get(player))
                        .isEqualTo(sheet.rounds().stream()
                                .limit(round + 1)
                                .mapToInt(scores -> scores.get(column))
                                .sum());
            }
        }
        assertThat(sheet.isOver()).isEqualTo(sheet.totals().stream().anyMatch(total -> total <= -200));
        assertThat(sheet.winners().isEmpty()).isNotEqualTo(sheet.isOver());
    }

    @Property(seed = "2", tries = 200)
    void takingBackUndoesARoundAndCorrectingReplacesIt(
            @ForAll(supplier = Sheets.class) ScoreSheet sheet,
            @ForAll @Size(7) List<@IntRange(min = -300, max = 300) Integer> wrong,
            @ForAll @Size(7) List<@IntRange(min = -300, max = 300) Integer> right) {
        Assume.that(!sheet.isOver());
        ScoreSheet longer = sheet.addRound(completed(sheet, wrong));

        assertThat(longer.takeBack()).isEqualTo(sheet);
        assertThat(longer.correctRound(sheet.rounds().size(), completed(sheet, right)))
                .isEqualTo(sheet.addRound(completed(sheet, right)));
    }

    @Property(seed = "3", tries = 50)
    void aRematchKeepsOnlyTheNames(@ForAll(supplier = Sheets.class) ScoreSheet sheet) {
        assertThat(sheet.rematch()).isEqualTo(ScoreSheet.of(sheet.players()));
        assertThat(sheet.rematch().totals()).containsOnly(0).hasSameSizeAs(sheet.players());
    }

    @Test
    void aPlayerIsRenamedAndKeepsTheirScores() {
        ScoreSheet sheet = ScoreSheet.of(List.of("ada", "Bo", "Cy")).addRound(List.of(-95, 0, 0));
        assertThat(sheet.rename(0, " Ada "))
                .isEqualTo(ScoreSheet.of(List.of("Ada", "Bo", "Cy")).addRound(List.of(-95, 0, 0)));
        assertThatThrownBy(() -> sheet.rename(0, "CY")).hasMessageContaining("Two players");
        assertThatThrownBy(() -> sheet.rename(1, " ")).hasMessage("Player 2 needs a name.");
        assertThatThrownBy(() -> sheet.rename(3, "Di")).hasMessageContaining("no player 4");
    }
}
