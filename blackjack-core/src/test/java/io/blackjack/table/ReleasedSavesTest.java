package io.blackjack.table;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.RandomRules;
import io.blackjack.Reference;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** These files were written by a release, and users hold their like. Add to them; never change one. */
class ReleasedSavesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "betting",
                "insurance",
                "playing-simple",
                "playing-split",
                "playing-no-hole-card",
                "playing-refilled",
                "finished",
                "finished-void"
            })
    void aSaveOfFormatOneOpensAndPlaysOnIdentically(String name) {
        Table table = Table.restore(Reference.text("released/table-1/" + name + ".save"), RandomRules.CUSTOM);
        assertThat(Transcript.of(table)).isEqualTo(Reference.text("released/table-1-played-on/" + name + ".txt"));
    }
}
