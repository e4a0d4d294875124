package io.blackjack.lastpanther;

import static io.blackjack.BlackjackException.Code.DAMAGED_SAVE;
import static io.blackjack.lastpanther.Sheets.assertRefused;
import static io.blackjack.lastpanther.Sheets.completed;
import static io.blackjack.lastpanther.Sheets.forPlayers;
import static io.blackjack.lastpanther.Sheets.played;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import io.blackjack.BlackjackException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedSheetTest {
    private static final Gson GSON = new GsonBuilder().setPrettyPrinting().create();
    private static final String UNREADABLE = "The score sheet is damaged. ";

    record Form(List<List<Integer>> rounds, List<String> players) {}

    /** The file stands for sheets that users hold. It must never be edited. */
    @Test
    void aSheetFromTheFirstReleaseOpensAndPlaysOn() throws IOException {
        String saved;
        try (InputStream file = getClass().getResourceAsStream("/released/score-sheet-0.1.0.json")) {
            saved = new String(file.readAllBytes(), UTF_8);
        }
        ScoreSheet sheet = ScoreSheet.restore(saved);

        assertThat(sheet.players()).containsExactly("Ada", "Zoë \"Z\"", "李", "Bo\\🐆");
        assertThat(sheet.totals()).containsExactly(-150, -28, -107, -45);
        assertThat(sheet.save()).isEqualTo(saved.strip());
        assertThat(sheet.addRound(List.of(-45, -40, -25, 0)).isOver()).isFalse();
        assertThat(sheet.addRound(List.of(-50, -17, -43, 0)).winners()).containsExactly("Zoë \"Z\"", "Bo\\🐆");
    }

    @Property(seed = "1", tries = 200)
    void aSheetReadsBackAndAgreesWithGson(@ForAll(supplier = Sheets.class) ScoreSheet sheet) {
        Form form = new Form(sheet.rounds(), sheet.players());

        assertThat(ScoreSheet.restore(sheet.save())).isEqualTo(sheet).hasToString(sheet.save());
        assertThat(GSON.fromJson(sheet.save(), Form.class)).isEqualTo(form);
        assertThat(ScoreSheet.restore("\uFEFF" + GSON.toJson(form).replace("\n", "\r\n\t") + "\r\n"))
                .isEqualTo(sheet);
    }

    @Property(seed = "2", tries = 3000)
    void anEditedSheetIsRefusedOrReadAsGsonReadsIt(
            @ForAll @IntRange(max = 70) int at,
            @ForAll @IntRange(max = 3) int cut,
            @ForAll @StringLength(max = 3) @Chars({'"', '\\', 'u', '[', ']', '}', ',', '-', '0', '5', '.'})
                    String put) {
        String edited = new StringBuilder(played("-95 0 0", "5 -50 -50").save())
                .replace(at, at + cut, put)
                .toString();
        try {
            ScoreSheet sheet = ScoreSheet.restore(edited);
            Form form = GSON.fromJson(edited, Form.class);
            assertThat(sheet.rounds()).isEqualTo(form.rounds());
            assertThat(sheet.players()).isEqualTo(form.players());
        } catch (BlackjackException refusal) {
            assertThat(refusal.code()).isEqualTo(DAMAGED_SAVE);
        }
    }

    @Test
    void escapesAreRead() {
        assertThat(ScoreSheet.restore(
                                "{\"players\":[\"\\u00e9\\u00C9\",\"\\ud83d\\udc06\",\"a\\/b\\n\"],\"rounds\":[]}")
                        .players())
                .containsExactly("éÉ", "🐆", "a/b");
    }

    @Test
    void aCorrectionMayLeaveAFinalTotalInMidSheet() {
        ScoreSheet sheet = played("-95 0 0", "100 -95 -100").correctRound(0, List.of(-200, 55, 50));

        assertThat(ScoreSheet.restore(sheet.save())).isEqualTo(sheet);
        assertThat(sheet.isOver()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6, 7, 8})
    void theLongestGameIsReadButNoLongerOne(int players) {
        ScoreSheet sheet = forPlayers(players);
        while (!sheet.isOver()) {
            int each = sheet.roundSum() * (sheet.rounds().size() + 1) / players;
            List<Integer> totals = sheet.totals();
            sheet = sheet.addRound(completed(
                    sheet,
                    IntStream.range(0, players)
                            .mapToObj(i -> each - totals.get(i))
                            .toList()));
        }
        int most = sheet.rounds().size();
        String longer = sheet.save().replace("]]", "], " + sheet.rounds().get(0) + "]");

        assertThat(ScoreSheet.restore(sheet.save())).isEqualTo(sheet);
        assertRefused(
                () -> ScoreSheet.restore(longer),
                DAMAGED_SAVE,
                UNREADABLE + "It has " + (most + 1) + " rounds, but " + players + " players finish within " + most
                        + ".");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"rounds":[]}                       | Expected a comma and "players" at character 13.
            {"rounds":[],"rounds":[]}           | Expected "players" at character 14.
            { "players":[],"games":[]}          | Expected "rounds" at character 16.
            {"players":[1]                      | Expected a name in quotes at character 13.
            {"players":["A                      | Expected a closing quote, but the text ends.
            {"players":["\\x"]                  | Expected a JSON escape at character 15.
            {"players":["\\u12"]                | Expected a hexadecimal digit at character 18.
            {"rounds":[[2.5]]                   | Expected a whole number from -9999 to 9999 at character 13.
            {"rounds":[[05]]                    | Expected a whole number from -9999 to 9999 at character 13.
            {"rounds":[[4294967301]]            | Expected a whole number from -9999 to 9999 at character 13.
            {"rounds":[[[[[[                    | Expected a whole number from -9999 to 9999 at character 13.
            {"rounds":[],"players":[]}x         | Expected nothing more at character 27.
            {"rounds":[],"players":[]}          | A game has 3 to 8 players, not 0.
            {"rounds":[],"players":["A","","B"]} | Player 2 needs a name.
            {"rounds":[[5]],"players":["A","B","C"]} | Round 1: B has no score. A round needs 3 scores, not 1.
            """)
    void damageIsNamed(String json, String reason) {
        assertRefused(() -> ScoreSheet.restore(json), DAMAGED_SAVE, UNREADABLE + reason);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "null", "Remember the milk.", "{", "{}", "{\"games\": []}", "[\"players\"]"})
    void aFileOfAnotherKindIsCalledThatWhateverItsSize(String text) {
        for (String file : List.of(text, text + "x".repeat(1_000_001))) {
            assertRefused(() -> ScoreSheet.restore(file), DAMAGED_SAVE, "This is not a Black 7 score sheet.");
        }
    }

    @Test
    void aHugeTextIsRefusedUnread() {
        assertRefused(
                () -> ScoreSheet.restore("{\"rounds\":" + "[".repeat(1_000_001)),
                DAMAGED_SAVE,
                UNREADABLE + "It is longer than 1000000 characters.");
    }
}
