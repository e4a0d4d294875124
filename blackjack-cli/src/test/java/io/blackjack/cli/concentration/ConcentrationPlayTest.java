package io.blackjack.cli.concentration;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConcentrationPlayTest {
    private static Run play(String input) {
        return Run.of(input, "concentration", "--pairs", "2", "--seed", "1");
    }

    @Test
    void aWholeGameIsScored() {
        assertThat(play("a1 b1\nA1\nb2\nb1,a2\n").out())
                .containsSubsequence(
                        "1  [2]  [1]\n2   ?    ?\na1 is 2 and b1 is 1: no match.",
                        "1  [2]   ?\n2   ?    ?\na1 is 2.",
                        "a1 is 2 and b2 is 2: a pair!",
                        "Moves: 3. Matches: 2 of 2. Score: 67.\nYou win!");
    }

    @Test
    void enterStartsAgainAfterAWin() {
        assertThat(play("a1b2\nb1 a2\n\n").out())
                .contains("Score: 100.")
                .endsWith("Moves: 0. Matches: 0 of 2. Score: 0.\n");
    }

    @ParameterizedTest
    @CsvSource({"a1 a1, already up", "a1 c1, from a1 to b2", "a1 b1 a2, two cards", "',', two cards"})
    void aRefusedLineTurnsNoCard(String line, String words) {
        Run run = play(line);
        assertThat(run.err()).contains(words);
        assertThat(run.out()).doesNotContain("[", "goes with");
    }

    @Test
    void everyCardOfEverySizeHasItsOwnLabel() {
        for (int cards = 4; cards <= 64; cards += 2) {
            Grid grid = new Grid(cards);
            for (int position = 0; position < cards; position++) {
                assertThat(grid.position(grid.label(position))).isEqualTo(position);
                assertThat(grid.label(position)).matches("[a-h][1-8]");
            }
        }
        assertThat(new Grid(16).label(15)).isEqualTo("d4");
    }
}
