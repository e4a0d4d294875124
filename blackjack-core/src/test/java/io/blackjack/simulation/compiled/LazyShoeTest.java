package io.blackjack.simulation.compiled;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.engine.CardKinds;
import io.blackjack.rules.Rules;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Counts how often each pair of kinds lies at two places of a shuffled deck. */
class LazyShoeTest {
    private static final Rules ONE_DECK = Rules.parse("decks=1");
    private static final int DECK = 52;
    private static final int SAMPLES = 40_000;

    /** The 100 pairs of kinds give 99 degrees of freedom, for which this is the 0.1% tail. */
    private static final double CHI_SQUARE_LIMIT = 148.2;

    /** The places lie within a batch, in neighbouring batches, far apart, and below the cut card. */
    @ParameterizedTest
    @CsvSource({"0,1", "4,5", "5,6", "3,40", "50,51"})
    void twoPlacesAreShuffledUniformly(int onePlace, int otherPlace) {
        LazyShoe shoe = new LazyShoe(ONE_DECK, new CardClasses(ONE_DECK), null);
        int[][] seen = new int[CardKinds.COUNT][CardKinds.COUNT];
        for (int sample = 0; sample < SAMPLES; sample++) {
            shoe.reset(7, sample);
            shoe.startRound();
            shoe.deal(DECK);
            seen[shoe.cardAt(onePlace)][shoe.cardAt(otherPlace)]++;
        }
        assertThat(chiSquare(seen)).isLessThan(CHI_SQUARE_LIMIT);
    }

    @Test
    void drawingWithReplacementFailsTheSameTest() {
        Random random = new Random(21);
        int[][] seen = new int[CardKinds.COUNT][CardKinds.COUNT];
        for (int sample = 0; sample < SAMPLES; sample++) {
            seen[anyKind(random)][anyKind(random)]++;
        }
        assertThat(chiSquare(seen)).isGreaterThan(CHI_SQUARE_LIMIT);
    }

    private static int anyKind(Random random) {
        return Math.min(random.nextInt(13), CardKinds.TEN);
    }

    private static double chiSquare(int[][] seen) {
        int[] inDeck = CardKinds.of(ONE_DECK.shoe().byRank());
        double sum = 0;
        for (int first = 0; first < CardKinds.COUNT; first++) {
            for (int second = 0; second < CardKinds.COUNT; second++) {
                int ways = inDeck[first] * (inDeck[second] - (first == second ? 1 : 0));
                double expected = (double) SAMPLES * ways / (DECK * (DECK - 1));
                sum += Math.pow(seen[first][second] - expected, 2) / expected;
            }
        }
        return sum;
    }
}
