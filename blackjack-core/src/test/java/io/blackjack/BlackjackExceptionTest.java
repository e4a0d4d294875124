package io.blackjack;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.BlackjackException.Code;
import org.junit.jupiter.api.Test;

class BlackjackExceptionTest {
    @Test
    void codesKeepTheirSpelling() {
        assertThat(Code.values())
                .extracting(Code::toString)
                .contains("invalid", "illegal-action", "not-your-turn", "unknown-player", "bad-bet")
                .contains("not-enough-chips", "damaged-save", "newer-save", "stale-turn", "name-taken")
                .contains("table-full", "unsupported-scoring", "shoe-too-short");
    }

    @Test
    void quotedTextCannotDriveATerminal() {
        String typed = "a\033[2J\n" + (char) 0x9B + (char) 0x202E + "é";
        assertThat(new BlackjackException(Code.INVALID, typed)).hasMessage("a?[2J???é");
    }

    @Test
    void aLongMessageKeepsItsStartAndItsAdvice() {
        assertThat(new BlackjackException(Code.INVALID, "Unknown " + "x".repeat(70_000) + ". Try hit.").getMessage())
                .startsWith("Unknown x")
                .endsWith("x. Try hit.")
                .hasSizeLessThan(600);
    }
}
