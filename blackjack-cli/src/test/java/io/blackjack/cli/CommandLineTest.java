package io.blackjack.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cards.Seed;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.rules.Rules;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    @ParameterizedTest
    @ValueSource(strings = {"--help", "-h", "help"})
    void theHelpListsEveryCommandAndTheOptionsOfPlay(String asked) {
        Run run = Run.of("", asked);
        assertThat(run.status()).isZero();
        assertThat(run.out())
                .contains(
                        "play",
                        "rules",
                        "advise",
                        "chart",
                        "edge",
                        "simulate",
                        "concentration",
                        "panther",
                        "web",
                        "--save");
    }

    @Test
    void eachCommandHasItsOwnHelp() {
        assertThat(Run.of("", "help", "simulate").out())
                .contains("--ramp")
                .isEqualTo(Run.of("", "simulate", "--help").out());
    }

    @Test
    void theVersionNamesTheProgram() {
        assertThat(Run.command("--version").out()).matches("blackjack \\S.*\n");
    }

    @Test
    void playIsTheDefault() {
        assertThat(Run.of("s\n", "--seed", "1")).isEqualTo(Run.of("s\n", "play", "--seed", "1"));
    }

    @Test
    void aSeedMayBeGivenByItsHexDigits() {
        assertThat(Run.of("s\n", "--seed", Seed.of(16).toHex())).isEqualTo(Run.of("s\n", "--seed", "16"));
        assertThat(Run.of("s\n", "--seed", "Ab".repeat(32)).status()).isZero();
        Run.of("", "--seed", "ab".repeat(31)).assertRefused("64 hexadecimal digits");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            simulat                                  | blackjack simulate
            --rules deks=2                           | Did you mean "decks"?
            --rules european,surrender=late          | hole=peek
            --rules vegas edge                       | edge
            --chips 1.234                            | at most two
            --rules casino --chips -5                | not -5
            --seed x                                 | --seed
            --cards AS,AS                            | AS
            --players Ada,ada                        | Ada is already at the table
            --players Ada,                           | 1 to 64 characters
            web --port 80                            | blackjack-web.jar
            advise --hand T,6                        | --dealer
            advise --hand T,A --dealer 5             | nothing to decide
            advise --hand T,6 --dealer 5 --insurance | against an ace
            edge --rules scoring=6:1/7:1/8:1/9:1,678=2:1 | too many different hands
            simulate --rounds 0                      | not 0
            simulate --rounds -5                     | not -5
            simulate --rounds 1.5                    | whole number
            simulate --rounds 1e999999999            | whole number
            simulate --threads 0                     | threads
            simulate --ramp 1:2                      | --count hi-lo
            simulate --count hi-lo --ramp 1-2        | count:units
            simulate --chart nowhere.csv             | no such file
            concentration --pairs 1                  | 2 to 32
            panther --players Ada,Bo                 | 3 to 8
            """)
    void aWrongCallNamesItsCause(String call, String cause) {
        Run.command(call).assertRefused(cause);
    }

    @Test
    void anArgumentCannotWriteEscapeCodes() {
        assertThat(Run.of("", "--seed", "\033[2J").err()).contains("?[2J").doesNotContain("\033");
    }

    @Test
    void anArgumentThatTheLocaleGarbledIsRefused() {
        Run.of("", "--players", "Zo" + Character.toString(0xFFFD)).assertRefused("locale");
    }

    @Test
    void aNameMayBeginWithAnAtSign() {
        assertThat(Run.of("", "--players", "@pom.xml", "--json").out()).contains("\"@pom.xml\"");
    }

    @Test
    void rulesListsEveryPresetAndExplainsEveryKey() {
        Run run = Run.of("", "rules");
        assertThat(run.out())
                .contains(Rules.presets().keySet())
                .contains(Rules.keys().keySet())
                .doesNotContain("null");
        assertThat(run.lines()).allMatch(line -> line.length() <= 80);
    }

    @Test
    void rulesPutsRulesIntoWords() {
        assertThat(Run.command("rules spanish-21 lucky-ladies=yes 21+3=yes").lines())
                .contains("  - Three sevens of spades pay 3:1.", "  - 21+3: A flush pays 5:1.")
                .allMatch(line -> line.length() <= 80);
        assertThat(Run.of("", "rules", "vegas,", "decks=2").out())
                .contains("\n  - 2 decks.\n  - The dealer hits soft 17.\n", "surrender=late");
    }

    @Test
    @Timeout(60)
    void playEndsWhenNobodyReadsIt() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return '\n';
            }
        };
        assertThat(RootCommand.run(
                        new Terminal(endless, closed, closed, UTF_8, TerminalStyle.PIPE), Run.NO_STATE_FOLDER))
                .isEqualTo(1);
    }
}
