package io.blackjack.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cards.Card;
import io.blackjack.cli.Run;
import io.blackjack.rules.Rules;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TerminalStyleTest {
    private static final Card CARD = Card.parse("TH");

    @Test
    void colourAndSymbolsNeedATerminalThatHasThem() {
        assertThat(TerminalStyle.ofTerminal(Map.of("TERM", "xterm"), UTF_8).card(CARD))
                .isEqualTo("\033[31m10♥\033[0m");
        assertThat(TerminalStyle.ofTerminal(Map.of("TERM", "xterm"), StandardCharsets.US_ASCII)
                        .card(CARD))
                .isEqualTo("\033[31m10H\033[0m");
        assertThat(TerminalStyle.ofTerminal(Map.of("TERM", "xterm", "NO_COLOR", "1"), UTF_8)
                        .card(CARD))
                .isEqualTo("10H");
        assertThat(TerminalStyle.ofTerminal(Map.of("TERM", "dumb"), UTF_8).card(CARD))
                .isEqualTo("10H");
        assertThat(TerminalStyle.ofTerminal(Map.of(), UTF_8).card(CARD)).isEqualTo("10H");
    }

    @Test
    void aDumbTerminalGetsWhatPlainAsksFor() {
        OutputStream nowhere = OutputStream.nullOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), nowhere, nowhere, UTF_8, Run.FULL_TERMINAL);

        terminal.makePlain();

        assertThat(TerminalStyle.ofTerminal(Map.of("TERM", "dumb"), UTF_8)).isEqualTo(terminal.style());
    }

    @Test
    void proseIsWrappedOnlyForATerminal() {
        String sentence = Rules.casino().describe();
        assertThat(TerminalStyle.PIPE.wrap(sentence)).isEqualTo(sentence);
        List<String> lines = new TerminalStyle(true, false, false, false)
                .wrap(sentence)
                .lines()
                .toList();
        assertThat(lines).hasSize(3).allMatch(line -> line.length() <= 80);
        assertThat(String.join(" ", lines)).isEqualTo(sentence);
    }

    @Test
    void theChartReadsTheSameWithoutItsColour() {
        String coloured = Run.on(Run.FULL_TERMINAL, InputStream.nullInputStream(), "chart")
                .out();
        assertThat(coloured).contains("\033[30;102m P  ");
        assertThat(coloured.replaceAll("\033\\[[\\d;]*m", ""))
                .isEqualToIgnoringWhitespace(Run.of("", "chart").out());
    }

    @Test
    void theProgressBarTellsTheTimeLeftAndIsWiped() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                err,
                UTF_8,
                new TerminalStyle(true, false, false, false));
        try (ProgressBar bar =
                new ProgressBar(terminal, 100, List.of(0L, 80_000_000_000L).iterator()::next)) {
            bar.show(10);
            bar.show(50);
        }
        assertThat(err.toString(UTF_8))
                .contains("[###############               ]  50%  0:01:40 left")
                .matches("(?s).*\r +\r");
    }
}
