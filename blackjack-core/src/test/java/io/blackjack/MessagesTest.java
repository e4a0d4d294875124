package io.blackjack;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.rules.Chips;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MessagesTest {
    private static final Messages GERMAN = Messages.of(Locale.GERMAN);
    private static final Map<String, String> ADA = Map.of("player", "Ada");

    @Test
    void aMissingKeyFallsBackOnTheBundledLanguageAndThenOnEnglish() {
        Map<String, String> own = Map.of("hand.bust", "{player}!", "event.stand", " ");
        assertThat(GERMAN.with(own).text("hand.bust", ADA)).isEqualTo("Ada!");
        assertThat(GERMAN.with(own).text("event.stand", ADA)).isEqualTo("Ada bleibt stehen.");
        assertThat(Messages.of(Locale.FRENCH).with(own).text("event.stand", ADA))
                .isEqualTo("Ada stands.");
        assertThat(GERMAN.withProperties("language = ru").text("action.hit")).isEqualTo("ещё");
        assertThat(GERMAN.with(own).with(Map.of("hand.bust", "Weg.")).text("hand.bust", ADA))
                .isEqualTo("Weg.");
    }

    @Test
    void apostrophesArePlainAndWhatIsPutInIsNotReadAgain() {
        Messages words = Messages.english().with(Map.of("event.card-drawn", "L'as '{card}' à {player} :-{"));
        assertThat(words.text("event.card-drawn", Map.of("player", "{card} $1", "card", "{player}")))
                .isEqualTo("L'as '{player}' à {card} $1 :-{");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "en    | 1 | | | 0 2 1.50 21",
                "nl    | 1 | | | 0 2 1.50",
                "tr    | 1 | | | 0 2 1.50",
                "da    | 1 0.50 1.50 | | | 0 2",
                "hy    | 0 1 1.50 | | | 2",
                "it    | 1 | | 1000000 | 0 2 1.50",
                "es    | 1 | | 1000000 | 0 2 1.50 1000001",
                "fr    | 0 1 1.50 | | 2000000 | 2 2.50 100",
                "pt-BR | 0 1 1.50 | | | 2",
                "pt-PT | 1 | | | 0 1.50 2",
                "ru    | 1 21 101 | 2 4 22 104 | 0 5 11 12 14 25 111 | 1.50 2.50",
                "uk    | 1 21 | 2 23 | 5 13 | 0.50",
                "pl    | 1 | 2 4 22 104 | 0 5 12 21 101 | 1.50",
                "cs    | 1 | 2 4 | 1.50 2.50 | 0 5 22",
                "sk    | 1 | 3 | 0.50 | 21",
                "zh    | | | | 0 1 2 5 1.50",
                "ro    | 1 | 0 2 19 101 1.50 | | 20 100",
                "xx    | 1 | | | 0 2"
            })
    void theLanguagePicksThePluralForm(String language, String one, String few, String many, String other) {
        Messages words = Messages.english()
                .withProperties("language = " + language + "\n"
                        + Stream.of("one", "few", "many", "other")
                                .map(form -> "event.bet-placed." + form + " = " + form + "\n")
                                .collect(Collectors.joining()));
        Map<String, String> expected = new HashMap<>();
        expected.put("one", one);
        expected.put("few", few);
        expected.put("many", many);
        expected.put("other", other);
        expected.values().removeIf(Objects::isNull);
        expected.forEach((form, amounts) -> assertThat(amounts.split(" "))
                .extracting(
                        amount -> words.text("event.bet-placed", Map.of("player", "1", "amount", Chips.parse(amount))))
                .containsOnly(form));
    }

    @Test
    void aLanguageWithoutAKnownRuleTakesNoFormsButOneAndOther() {
        String file =
                "event.bet-placed.zero = none\nevent.bet-placed.one = a\nevent.bet-placed.two = both\nrank.two = II\n";
        Messages arabic = Messages.english().withProperties(file + "language = ar");

        assertThat(arabic.notes()).isEmpty();
        assertThat(arabic.text("event.bet-placed", Map.of("amount", 2))).isEqualTo("both");
        assertThat(Messages.of(Locale.forLanguageTag("tlh"))
                        .withProperties(file)
                        .notes())
                .hasSize(2)
                .allMatch(note -> note.matches(".*(zero|two)\" is skipped. No plural rule is known for tlh.*"));
    }

    @Test
    void aListingShowsTheEnglishTextOnceAboveAllTheFormsOfAMessage() {
        String english = "# English: This table lets a player bet on {spots} spots at most.";
        List<String> lines =
                Messages.catalogue(Locale.forLanguageTag("ru")).lines().toList();
        assertThat(lines).containsOnlyOnce(english, "language = ru").doesNotContain("# English: en");
        assertThat(lines.subList(lines.indexOf(english) + 1, lines.size()))
                .first()
                .asString()
                .startsWith("refusal.too-many-spots.one = ");
    }

    @Test
    void aFormThatIsLeftOutIsTheFilesOwnOtherAndEnglishKeepsItsOwnRule() {
        Messages polish = Messages.english().withProperties("language = pl\nrules.decks.other = {count} talii");
        assertThat(polish.text("rules.decks", Map.of("count", 2))).isEqualTo("2 talii");
        assertThat(Messages.of(Locale.CHINESE).text("rules.decks", Map.of("count", 1)))
                .isEqualTo("1 deck.");
    }

    @ParameterizedTest
    @CsvSource({"1, 1 фишку", "2, 2 фишки", "5, 5 фишек", "11, 11 фишек", "21, 21 фишку", "12.50, '12,50 фишки'"})
    void russianCountsChipsInItsForms(String amount, String words) {
        assertThat(Messages.of(Locale.forLanguageTag("ru"))
                        .text("event.chips-added", Map.of("player", "Ада", "amount", Chips.parse(amount))))
                .isEqualTo("Ада покупает " + words + ".");
    }

    @Test
    void aPlaceholderThatTheMessageLacksIsRefusedByKeyAndName() {
        assertRefused(INVALID, () -> GERMAN.withProperties("hand.bust = {spieler} ist raus"))
                .contains("hand.bust", "{spieler}", "It has {player}");
        assertRefused(INVALID, () -> GERMAN.withProperties("rules.decks.few = {0}"))
                .contains("rules.decks.few", "{0}");
        assertRefused(INVALID, () -> GERMAN.withProperties("action.hit = {player}"))
                .contains("It has none");
        assertRefused(INVALID, () -> GERMAN.withProperties("hand.bust = {player ist raus"))
                .contains("lacks a brace");
    }

    @Test
    void anUnknownKeyIsSkippedWithTheNearestKnownOne() {
        Messages words = GERMAN.withProperties("hand.busted-out = {anything}\nlanguage = Deutsch\nevent.hit = Zack.");
        assertThat(words.notes())
                .satisfiesExactly(
                        note -> assertThat(note).contains("\"hand.busted-out\"", "\"hand.bust\""),
                        note -> assertThat(note).contains("\"Deutsch\"", "not a code"));
        assertThat(words.text("event.hit")).isEqualTo("Zack.");
        assertThat(GERMAN.withProperties("typed.hit = los\ntyped.deal = los").notes())
                .singleElement()
                .asString()
                .contains("los", "typed.deal", "typed.hit");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFhand.bust = Zu viel, {player}.\r\n",
                "Meine Texte\n\n  HAND.BUST:Zu viel, {player}.  \r",
                "hand.bust\tZu viel, \\\n    {player}.",
                "hand.bust=Zu\\u0020viel,\\n{player}."
            })
    void aFileMayBeSavedAsEditorsAndToolsSaveIt(String file) {
        assertThat(GERMAN.withProperties(file).text("hand.bust", ADA)).isEqualTo("Zu viel, Ada.");
    }

    @Test
    void aFileCannotDriveATerminalOrBeEndless() {
        assertThat(GERMAN.withProperties("hand.bust = \\u001b[2J").text("hand.bust"))
                .isEqualTo("?[2J");
        assertRefused(INVALID, () -> GERMAN.withProperties("hand.bust = C:\\users"))
                .contains("backslash");
        assertRefused(INVALID, () -> GERMAN.withProperties("#".repeat(1_000_001)))
                .contains("1000000");
        String manyUnknown =
                IntStream.range(0, 5000).mapToObj(line -> "k" + line + "=x\n").collect(Collectors.joining());
        assertThat(GERMAN.withProperties(manyUnknown).notes())
                .hasSize(51)
                .last()
                .asString()
                .startsWith("4950 more");
    }

    @Test
    void aProgramFindsItsOwnCommandsInAnyLanguage() {
        assertThat(GERMAN.keywordAt("  Speichern Mein Spiel.txt"))
                .contains(new Messages.Keyword("typed.save", "Mein Spiel.txt"));
        assertThat(GERMAN.keywordAt("setze aus!")).contains(new Messages.Keyword("typed.sit-out", ""));
        assertThat(GERMAN.keywordAt("hint")).contains(new Messages.Keyword("typed.hint", ""));
        assertThat(GERMAN.keywordAt("hallo")).isEmpty();
        assertRefused(INVALID, () -> GERMAN.word("hand.bust")).contains("no message");
        assertRefused(INVALID, () -> GERMAN.text("hand.bust")).contains("needs player");
    }
}
