package io.blackjack.simulation.compiled;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.engine.CardKinds;
import io.blackjack.rules.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Counts how often each pair of kinds lies at two places of a shuffled deck, and of an infinite one. */
class LazyShoeTest {
    private static final Rules ONE_DECK = Rules.parse("decks=1");
    private static final Rules INFINITE_DECK = Rules.parse("decks=infinite");
    private static final int DECK = 52;
    private static final int SAMPLES = 40_000;

    /** The 100 pairs of kinds give 99 degrees of freedom, for which this is the 0.1% tail. */
    private static final double CHI_SQUARE_LIMIT = 148.2;

    /** The places lie within a batch, in neighbouring batches, far apart, and below the cut card. */
    @ParameterizedTest
    @CsvSource({"0,1", "4,5", "5,6", "3,40", "50,51"})
    void twoPlacesAreShuffledUniformly(int onePlace, int otherPlace) {
        assertThat(chiSquare(pairsSeen(ONE_DECK, onePlace, otherPlace), false)).isLessThan(CHI_SQUARE_LIMIT);
    }

    @ParameterizedTest
    @CsvSource({"0,1", "3,4", "4,5"})
    void twoPlacesOfAnInfiniteDeckAreIndependent(int onePlace, int otherPlace) {
        assertThat(chiSquare(pairsSeen(INFINITE_DECK, onePlace, otherPlace), true))
                .isLessThan(CHI_SQUARE_LIMIT);
    }

    @Test
    void drawingWithReplacementFailsTheTestOfAShuffle() {
        assertThat(chiSquare(pairsSeen(INFINITE_DECK, 0, 1), false)).isGreaterThan(CHI_SQUARE_LIMIT);
    }

    private static int[][] pairsSeen(Rules rules, int onePlace, int otherPlace) {
        LazyShoe shoe = new LazyShoe(rules, new CardClasses(rules), null);
        int[][] seen = new int[CardKinds.STANDARD.count()][CardKinds.STANDARD.count()];
        for (int sample = 0; sample < SAMPLES; sample++) {
            shoe.reset(7, sample);
            shoe.startRound();
            shoe.deal(DECK);
            seen[shoe.cardAt(onePlace)][shoe.cardAt(otherPlace)]++;
        }
        return seen;
    }

    private static double chiSquare(int[][] seen, boolean withReplacement) {
        int removed = withReplacement ? 0 : 1;
        int[] inDeck = CardKinds.STANDARD.of(ONE_DECK.shoe());
        double sum = 0;
        for (int first = 0; first < CardKinds.STANDARD.count(); first++) {
            for (int second = 0; second < CardKinds.STANDARD.count(); second++) {
                int ways = inDeck[first] * (inDeck[second] - (first == second ? removed : 0));
                double expected = (double) SAMPLES * ways / (DECK * (DECK - removed));
                sum += Math.pow(seen[first][second] - expected, 2) / expected;
            }
        }
        return sum;
    }
}
