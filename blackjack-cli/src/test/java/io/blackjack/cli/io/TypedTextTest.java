package io.blackjack.cli.io;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedTextTest {
    @ParameterizedTest
    @CsvSource({
        "quit, true, false",
        "' EXIT ', true, false",
        "Bye!, true, false",
        "q., true, false",
        "?, false, true",
        "Help., false, true",
        "quit now, false, false",
        "Q 7, false, false",
        "'', false, false"
    })
    void drillsAndSmallGamesKnowTheGamesWordsForQuitAndHelp(String line, boolean isQuit, boolean isHelp) {
        assertThat(TypedText.isQuit(line)).isEqualTo(isQuit);
        assertThat(TypedText.isHelp(line)).isEqualTo(isHelp);
    }
}
