package io.blackjack.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.blackjack.BlackjackException;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequestTest {
    @Test
    void aNameKeepsItsSpacesAndItsCase() {
        assertThat(Request.parse(" BET\t7.50  Mary  Ann "))
                .isEqualTo(
                        new Request(Request.Verb.BET, Optional.empty(), Chips.parse("7.5"), Optional.of("Mary  Ann")));
    }

    @Test
    void everyActionHasItsWordAndItsOwnLetter() {
        for (Action action : Action.values()) {
            assertThat(Request.parse(action.name()).action()).contains(action);
            assertThat(Request.parseTyped(Request.letter(action)).action()).contains(action);
        }
        assertThat(Request.parse("hold").action()).contains(Action.STAND);
    }

    @ParameterizedTest
    @CsvSource({
        "25, BET_AND_DEAL",
        ".5, BET_AND_DEAL",
        "'', AGAIN",
        "?, HELP",
        "Help, HELP",
        "Q, QUIT",
        "y, ACT",
        "h, ACT"
    })
    void shortcutsAreForPeopleOnly(String line, Request.Verb verb) {
        assertThat(Request.parseTyped(line).verb()).isEqualTo(verb);
        assertThatThrownBy(() -> Request.parse(line)).isInstanceOf(BlackjackException.class);
    }

    @ParameterizedTest
    @CsvSource({
        "bet, Give an amount",
        "buy ten, not an amount",
        "1e3, not an amount",
        "join, Give a name",
        "hit me, Write hit alone",
        "twist, The commands are"
    })
    void anUnreadableLineSaysWhatIsAllowed(String line, String words) {
        assertThatThrownBy(() -> Request.parseTyped(line))
                .isInstanceOf(BlackjackException.class)
                .hasMessageContaining(words);
    }
}
