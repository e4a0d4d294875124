package io.blackjack.cli.play;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.Messages;
import io.blackjack.cli.Run;
import io.blackjack.cli.io.Terminal;
import io.blackjack.rules.Rules;
import io.blackjack.testing.MadeUpLanguage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanguagesTest {
    @TempDir
    Path folder;

    @Test
    void aRoundIsPlayedInGerman() {
        Run run = Run.of("12,50\nTeilen\nk\nende\n", "--lang", "de", "--rules", "casino", "--cards", "TS 9H 6D 9C 5S");
        assertThat(run.out())
                .contains("Spieler, du hast 16: Ziehen (z), Stehen (s) oder Verdoppeln (d)?")
                .contains("Spieler gewinnt 12,50.", "Es bleiben 1012,50 Jetons.");
        assertThat(run.err()).contains("„Teilen“ geht nicht");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "de", "es", "ru"})
    void aChartsLettersAreThoseThatCanBeTyped(String language) {
        Messages words = Messages.of(Locale.forLanguageTag(language));
        List<String> lines =
                Run.of("chart\n", "--lang", language, "--rules", "vegas").lines();

        String eights = lines.stream()
                .filter(line -> line.matches(".{39} +8 .*"))
                .findFirst()
                .orElseThrow();
        String[] cells = eights.substring(48).strip().split(" +");
        assertThat(words.keywordAt(cells[0]).orElseThrow().key()).isEqualTo("typed.split");
        assertThat(words.keywordAt(cells[9].substring(0, 1)).orElseThrow().key())
                .isEqualTo("typed.surrender");
        assertThat(lines)
                .anyMatch(line -> line.matches(".* " + cells[0] + "( —)? " + words.text("action.split") + ",.*"));
        assertThat(Pattern.compile("2  3  4  5")
                        .matcher(String.join("\n", lines))
                        .results())
                .hasSize(4);
    }

    @Test
    void aChartHasTheWholeWordWhereNoLetterIsLeft() throws IOException {
        Path file = Files.writeString(folder.resolve("own.properties"), "typed.hit = pedir, p\ntyped.split = abrir");

        assertThat(Run.of("chart\n", "--rules", "casino", "--messages", file.toString())
                        .out())
                .contains("P hit, S stand, ABRIR split");
    }

    @Test
    void everydaySpanishIsUnderstood() {
        Run run = Run.of("paso\n¡Adiós!\notra\n", "--lang", "es", "--cards", "T 9 8 7");

        assertThat(run.err()).isEmpty();
        assertThat(run.out()).contains("Jugador se planta.", "1 ronda terminada.");
    }

    @ParameterizedTest
    @CsvSource({"ru, true", "de, false", "es, false"})
    void aTerminalThatCannotShowTheLanguageSaysSo(String language, boolean isWarned) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        new Terminal(InputStream.nullInputStream(), err, err, StandardCharsets.ISO_8859_1, Run.FULL_TERMINAL)
                .speak(Messages.of(Locale.forLanguageTag(language)));

        assertThat(err.toString(StandardCharsets.ISO_8859_1).contains("ISO-8859-1, cannot show"))
                .isEqualTo(isWarned);
    }

    @ParameterizedTest
    @CsvSource({"1, 1 фишка", "3, 3 фишки", "11, 11 фишек"})
    void russianCountsTheChips(String chips, String words) {
        assertThat(Run.of("", "--lang", "ru_RU.UTF-8", "--rules", "casino", "--chips", chips)
                        .out())
                .contains("Гость: " + words + ".");
    }

    @Test
    void anyOtherLanguageIsRefusedWithTheList() {
        for (String command : List.of("play", "messages")) {
            Run run = Run.of("", command, "--lang", "fr");
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains("\"fr\"", "en, de, es or ru", "--messages");
        }
    }

    @Test
    void whatMessagesPrintsPlaysAsItsLanguageDoes() throws IOException {
        Path file = Files.writeString(
                folder.resolve("es.properties"),
                Run.of("", "messages", "--lang", "Spanish").out());
        Run run = Run.of("ayuda\nm\n", "--messages", file.toString(), "--seed", "1");
        assertThat(run).isEqualTo(Run.of("ayuda\nm\n", "--lang", "es", "--seed", "1"));
        assertThat(run.out()).contains("Jugador se planta.");
    }

    @Test
    void aFaultInTheFileIsToldInEnglishWithItsName() throws IOException {
        Path file = Files.writeString(folder.resolve("own"), "hand.bsut = x\nconsole.round = Deal no. {round}");
        Run noted = Run.of("", "--messages", file.toString());
        assertThat(noted.err()).contains("hand.bsut", "hand.bust");
        assertThat(noted.out()).contains("Deal no. 1");
        Files.writeString(file, "console.round = {runde}");
        assertThat(Run.of("", "--lang", "de", "--messages", file.toString()).err())
                .contains("own: The message console.round", "{runde}");
        Files.writeString(file, "hand.bust = überkauft", ISO_8859_1);
        assertThat(Run.of("", "--messages", file.toString()).err()).contains("not in UTF-8");
    }

    @Test
    void withJsonOnlyTheSentencesChange() {
        Run run = Run.of("bet 7.50 Player\nhit\nKarte\n", "--json", "--lang", "de", "--rules", "casino");
        assertThat(run.out())
                .contains("\"text\":\"Player setzt 7,50", "\"nextBet\":7.5", "\"lines\":[\"6 Kartenspiele.\"")
                .contains(
                        "\"details\":{\"action\":\"hit\",\"why\":\"no-round\"}",
                        "Unbekannter Befehl",
                        "\"choices\":[\"bet\",");
    }

    @Test
    void aWholeSittingInAMadeUpLanguageShowsNoEnglish() throws IOException {
        Path file = Files.writeString(folder.resolve("made-up"), MadeUpLanguage.file());
        String typed = MadeUpLanguage.translate("""
                help
                hint
                side 21+3 5
                25
                rules
                hint
                yes
                split
                double
                stand
                stand
                stand
                join 2
                10 20
                timeout
                timeout
                timeout
                timeout
                chart
                count
                count xyz
                rules xyz
                history
                history 0
                mistakes
                stats
                save
                nonsense
                quit
                """);
        Run run = Run.of(
                typed,
                "--messages",
                file.toString(),
                "--rules",
                "21+3=yes",
                "--coach",
                "--seed",
                "1",
                "--cards",
                "8 A 8 7 3 9 2");
        String cardsAndChartCells = "\\b(?:[2-9AJQK]|10)?[SHDC]\\b|\\b[AHSDPR][hsp]?\\b";
        String notation = "casino,21\\+3=yes|"
                + String.join("|", Rules.presets().keySet()) + "|hi-lo|ko|hi-opt-[12]|omega-2|zen|halves";
        assertThat(run.out()).hasSizeGreaterThan(4000);
        assertThat((run.out() + run.err())
                        .replaceAll(notation, "")
                        .replaceAll(cardsAndChartCells, "")
                        .lines())
                .filteredOn(line -> line.matches(".*[A-Za-z].*"))
                .isEmpty();
    }
}
