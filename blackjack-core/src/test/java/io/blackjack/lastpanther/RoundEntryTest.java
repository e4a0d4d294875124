package io.blackjack.lastpanther;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.lastpanther.Sheets.assertRefused;
import static io.blackjack.lastpanther.Sheets.played;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoundEntryTest {
    @ParameterizedTest
    @CsvSource({
        "−10,-10",
        "–10,-10",
        "+5,5",
        "' - 10\u00A0',-10",
        "-0,0",
        "0000005,5",
        "－１０,-10",
        "-٩٥,-95",
        "9999,9999"
    })
    void aScoreIsTakenAsMeant(String typed, int score) {
        assertThat(entry("0", typed, "0").scores()).containsExactly(0, score, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \u00A0", "-", "+ "})
    void aBlankIsRefusedByName(String typed) {
        assertProblem(typed, "Bo has no score. Enter a whole number, such as -10 or 0.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2.5", "2,5", "½", "1e2", "1 0", "--5", "5-", "ten", "0x10", "/", ":"})
    void whatIsNoWholeNumberIsRefusedByName(String typed) {
        assertProblem(typed, "Bo's score must be a whole number, such as -10, not \"" + typed + "\".");
    }

    @ParameterizedTest
    @ValueSource(strings = {"10000", "-10000", "4294967301", "99999999999999999999999"})
    void anAbsurdNumberIsRefusedByName(String typed) {
        assertProblem(typed, "Bo's score is too large. Enter one from -9999 to 9999.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-50 5 -50", "-50,5,-50", " −50 ,\t+5,  - 50, \r", "\uFEFF- 50 + 5 - 50"})
    void aLineIsSplitAtSpacesAndCommas(String line) {
        assertThat(played().entry(line).scores()).containsExactly(-50, 5, -50);
    }

    @Test
    void aLineNeedsOneScoreForEachPlayer() {
        assertRefused(() -> played("-50 -45"), INVALID, "Cy has no score. A round needs 3 scores, not 2.");
        assertRefused(() -> played("-50 -45 0 0"), INVALID, "A round needs 3 scores, one for each player, not 4.");
        assertRefused(() -> played("-50,,-45"), INVALID, "Bo has no score. Enter a whole number, such as -10 or 0.");
    }

    @Test
    void whatIsLeftCountsOnlyReadableScores() {
        assertThat(entry("", "", "").remaining()).isEqualTo(-95);
        assertThat(entry("-100", "2.5", "-").remaining()).isEqualTo(5);
    }

    @Test
    void onlyTheLastBlankIsOfferedAScore() {
        assertThat(entry("-50", "-", "5").offer(1)).hasValue(-50);
        assertThat(entry("-50", "", "5").offer(0)).isEmpty();
        assertThat(entry("-50", "", "").offer(1)).isEmpty();
        assertThat(entry("-50", "x", "5").offer(1)).isEmpty();
        assertThat(entry("9999", "", "9999").offer(1)).isEmpty();
    }

    @Property(seed = "1", tries = 200)
    void theOfferCompletesTheRound(
            @ForAll @IntRange(min = -999, max = 999) int ada, @ForAll @IntRange(min = -999, max = 999) int cy) {
        int offer = entry("" + ada, "", "" + cy).offer(1).orElseThrow();

        assertThat(played(ada + " " + offer + " " + cy).totals()).containsExactly(ada, offer, cy);
    }

    @Property(seed = "2")
    void anyTextIsAScoreOrAProblem(@ForAll String typed) {
        RoundEntry entry = entry("", typed, "");

        assertThat(entry.score(1).isPresent()).isNotEqualTo(entry.problem(1).isPresent());
    }

    private static void assertProblem(String typed, String message) {
        RoundEntry entry = entry("0", typed, "0");
        assertThat(entry.problem(1)).hasValue(message);
        assertRefused(entry::scores, INVALID, message);
    }

    private static RoundEntry entry(String... typed) {
        return played().entry(List.of(typed));
    }
}
