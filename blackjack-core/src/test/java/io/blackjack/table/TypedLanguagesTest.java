package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.BAD_BET;
import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.Refusals.refusalOf;
import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.moved;
import static io.blackjack.table.Tables.stacked;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.BlackjackException;
import io.blackjack.Messages;
import io.blackjack.analysis.Analysis;
import io.blackjack.rules.Rules;
import io.blackjack.text.Narrator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedLanguagesTest {
    private static final Messages GERMAN = Messages.of(Locale.GERMAN);

    private final TableView view = moved(
                    stacked("casino,chip=0.50,perfect-pairs=yes", ""), "seat any 257 Ada", "seat any 40 Bo")
            .view();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "typed.split = ayır                     | AYIR                | split Ada",
                "typed.hit = iste                       | İSTE                | hit Ada",
                "typed.split = χώρισε                   | ΧΩΡΙΣΕ              | split Ada",
                "typed.stand = πάσος                    | ΠΑΣΟΣ!              | stand Ada",
                "typed.stand = schließen                | SCHLIESSEN          | stand Ada",
                "typed.stand = SCHLIESSEN               | schließen           | stand Ada",
                "typed.suffix.please = παρακαλώ         | HIT, ΠΑΡΑΚΑΛΩ       | hit Ada",
                "typed.suffix.currency = μάρκες         | 25 ΜΑΡΚΕΣ           | bet 25 Ada",
                "side-bet.perfect-pairs = Τέλεια ζεύγη  | ΤΕΛΕΙΑ ΖΕΥΓΗ 5      | side perfect-pairs 5 Ada"
            })
    void capitalsMatchWhereTheyAreOtherLetters(String message, String typed, String move) {
        assertThat(Move.read(typed, "Ada", view, Messages.english().withProperties(message)))
                .hasToString(move);
    }

    @Test
    void wordsAreOfferedAsTheyWereWrittenAndStayApartInSmallLetters() {
        Messages words = Messages.english().withProperties("typed.hit = kır\ntyped.stand = kir");

        assertThat(words.word("typed.hit")).isEqualTo("kır");
        assertThat(Stream.of("kır", "kir")
                        .map(typed -> Move.read(typed, "Ada", view, words).toString()))
                .containsExactly("hit Ada", "stand Ada");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "de    | Karte, bitte!         | hit Ada",
                "de    | noch eine Karte       | hit Ada",
                "de    | stay                  | stand Ada",
                "de    | 12,50                 | bet 12.50 Ada",
                "de    | 12.50                 | bet 12.50 Ada",
                "de    | ich setze 1.000 Jetons | bet 1000 Ada",
                "de    | die Hälfte            | bet 128.50 Ada",
                "de    | Perfekte Paare 2,5    | side perfect-pairs 2.50 Ada",
                "de    | setze aus             | bet 0 Ada",
                "es    | ¡Me planto!           | stand Ada",
                "es    | p                     | hit Ada",
                "es    | 0,5 mil               | bet 500 Ada",
                "es-MX | 1,000                 | bet 1000 Ada",
                "ru    | ЕЩЁ                   | hit Ada",
                "ru    | ставлю 1к             | bet 1000 Ada",
                "ru    | ва-банк               | bet 257 Ada",
                "ru    | 2,5 процента          | bet 6 Ada",
                "en    | 10%                   | bet 25.50 Ada",
                "en    | bet 100 %             | bet 257 Ada"
            })
    void playersTypeInTheirLanguage(String language, String typed, String move) {
        assertThat(Move.read(typed, ADA, view, Messages.of(Locale.forLanguageTag(language))))
                .hasToString(move);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "12,50 alles rein  | [bet 12.50 Ada, bet 40 Bo, deal]",
                "10%, die Hälfte   | [bet 25.50 Ada, bet 20 Bo, deal]",
                "setze 50%         | [bet 128.50 Ada, bet 20 Bo]",
                "kaufe 7,50 bo     | [buy 7.50 Bo]",
                "mitspielen Cy Äh  | [join Cy Äh]",
                "noch mal Bo       | [rebet Bo]"
            })
    void soDoThoseAtOneKeyboard(String typed, String moves) {
        assertThat(Move.readAtKeyboard(typed, view, GERMAN)).hasToString(moves);
    }

    @Test
    void aMarkThatOnlyOtherLanguagesUseSoIsRefusedWithReadingsThatCanBeTypedBack() {
        BlackjackException refusal = refusalOf(INVALID, () -> Move.read("2,500", ADA, view, GERMAN));
        assertThat(refusal.getMessage(GERMAN)).contains("2,5 oder 2500");
        assertThat(refusal.details()).containsEntry("readings", List.of("2.5", "2500"));
    }

    @Test
    void aLanguageMayTakeAnEnglishWordAndWhatAQuestionOffersCanAlwaysBeTyped() {
        Messages own = Messages.english().with(Map.of("typed.stand", "card", "action.double", "Twice as much"));
        assertThat(Stream.of("card", "hit", "stay", "twice as much").map(typed -> Move.read(typed, ADA, view, own)))
                .map(Move::toString)
                .containsExactly("stand Ada", "hit Ada", "stand Ada", "double Ada");
    }

    @Test
    void aShareIsOfOnesOwnChipsAndForTheMainBetAlone() {
        assertThat(Stream.of("0%", "101%", "-5%", "side perfect-pairs 10%")
                        .map(typed -> refusalOf(INVALID, () -> Move.read(typed, ADA, view))
                                .details()
                                .get("why")))
                .containsExactly("not-a-share", "not-a-share", "not-a-share", "main-bet-only");
        assertThat(refusalOf(BAD_BET, () -> Move.read("0.1%", ADA, view)).details())
                .containsEntry("why", "outside-limits");
    }

    @Test
    void usersTextIsQuotedAndNamesAreReplacedInEveryLanguage() {
        Table table = Tables.dealt("casino", "T T 9 9 9 9", "17", "42");
        for (Locale language : Messages.bundled()) {
            Narrator chat = Narrator.of(Messages.of(language))
                    .withNames(id -> "<" + id + ">")
                    .withQuoting(text -> text.replace("@", "(at)"));
            assertThat(chat.explain(refusalOf(BlackjackException.Code.UNKNOWN_PLAYER, () -> table.leave("@everyone"))))
                    .contains("(at)everyone", "<17>", "<42>")
                    .doesNotContain("@");
        }
    }

    @Test
    void refusalsGiveTheFactsThatAProgramNeeds() {
        Table table = moved(stacked("casino,chip=1,21+3=yes", ""), "seat any 5000 Ada");
        assertThat(refusalOf(BAD_BET, () -> moved(table, "side 21+3 2000")).details())
                .hasToString("{amount=2000, name=21+3, min=1, max=1000, chip=1, why=outside-limits}");
        assertThat(refusalOf(ILLEGAL_ACTION, () -> Analysis.advise(table.view()))
                        .details())
                .hasToString("{phase=betting, why=no-round}");
        assertThat(refusalOf(INVALID, () -> Rules.parse("bets=9-1")).getMessage(GERMAN))
                .isEqualTo("Die Regel bets kann nicht „9-1“ sein. Erlaubt: MIN-MAX wie 5-500, oder none."
                        + " Der kleinere Betrag steht vorn.");
    }
}
