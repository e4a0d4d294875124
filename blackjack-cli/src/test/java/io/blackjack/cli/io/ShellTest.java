package io.blackjack.cli.io;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShellTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            game.txt           | game.txt           | game.txt
            my game.txt        | 'my game.txt'      | "my game.txt"
            C:\\Ada\\game.txt | 'C:\\Ada\\game.txt' | C:\\Ada\\game.txt
            vegas,decks=2      | vegas,decks=2      | "vegas,decks=2"
            Bo's               | 'Bo'\\''s'        | "Bo's"
            """)
    void anArgumentIsQuotedForItsShell(String argument, String posix, String windows) {
        assertThat(Shell.quotedForPosix(argument)).isEqualTo(posix);
        assertThat(Shell.quotedForWindows(argument)).isEqualTo(windows);
    }
}
