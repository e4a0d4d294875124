package io.blackjack.cards;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.blackjack.cards.shuffle.ShuffleRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShuffleTest {
    private static final List<Card> FOUR = Cards.parse("AS 2S 3S 4S");

    /** The expected orders come from a separate program, written in Python from the algorithm in docs/rules.md. */
    @Test
    void theOrderIsPinned() {
        assertThat(Cards.format(Cards.shuffled(Cards.deck(), Seed.of(42))))
                .isEqualTo("5D 3D 5S 7D KD 2D 3C TH QC KC 2S 6S AC JD 4C AD 8H 9D 8C 2H 4S 5H TC AH 8D 5C "
                        + "JH 3H AS TD QS 9H 4D 9C TS JC 2C 9S JS QD 7S 6C 7C 3S 7H 8S 4H KS 6D 6H QH KH");
        assertThat(Cards.format(Cards.shuffled(Cards.deck(), Seed.of(-1), 7))).startsWith("JC 8D QD QH 6C 9D 7C 5C");
    }

    @Test
    void theOrderDoesNotDependOnWhoLooksWhereFirst() {
        List<Card> whole = List.copyOf(Cards.shuffled(Cards.deck(), Seed.of(42)));
        for (int trial = 0; trial < 200; trial++) {
            List<Card> shuffled = Cards.shuffled(Cards.deck(), Seed.of(42));
            assertThat(shuffled.get(trial % 52)).isEqualTo(whole.get(trial % 52));
            assertThat(IntStream.range(0, 52).parallel().mapToObj(shuffled::get).toList())
                    .isEqualTo(whole);
        }
        List<Card> shuffled = Cards.shuffled(FOUR, Seed.of(1));
        assertThatThrownBy(() -> shuffled.get(4)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> shuffled.set(0, FOUR.get(0))).isInstanceOf(UnsupportedOperationException.class);
    }

    @Test
    void everyOrderIsEquallyLikely() {
        // 24 orders give 23 degrees of freedom; 49.7 is the 0.1% tail.
        assertThat(chiSquare(number -> Cards.shuffled(FOUR, Seed.of(1), number)))
                .isLessThan(49.7);
        assertThat(chiSquare(number -> Cards.shuffled(FOUR, Seed.of(number)))).isLessThan(49.7);
        assertThat(chiSquare(ShuffleTest::swapWithAnyCard)).isGreaterThan(49.7);
    }

    @Test
    void aBoundedDrawRejectsTheWordsThatWouldBiasIt() {
        // Taking words modulo 3 * 2^29 would make the lower two thirds of the range come up 75% of the time.
        ShuffleRandom random = new ShuffleRandom(Seed.of(3).bytes(), 0);
        int low = 0;
        for (int draw = 0; draw < 10_000; draw++) {
            low += random.below(3 << 29) < 2 << 29 ? 1 : 0;
        }
        assertThat(low).isBetween(6500, 6830);
    }

    @Test
    void aSeedReadsBackButNeverPrints() {
        Seed seed = Seed.random();
        assertThat(Seed.parse(seed.toHex()))
                .isEqualTo(seed)
                .hasSameHashCodeAs(seed)
                .isNotEqualTo(Seed.random());
        assertThat(seed).hasToString(Seed.of(1).toString());
        assertRefused(INVALID, () -> Seed.parse("2a")).contains("64 hexadecimal");
        assertRefused(INVALID, () -> Seed.parse("g".repeat(64))).contains("64 hexadecimal");
    }

    private static List<Card> swapWithAnyCard(long number) {
        ShuffleRandom random = new ShuffleRandom(Seed.of(1).bytes(), number);
        List<Card> cards = new ArrayList<>(FOUR);
        for (int i = 0; i < cards.size(); i++) {
            Collections.swap(cards, i, random.below(cards.size()));
        }
        return cards;
    }

    private static double chiSquare(LongFunction<List<Card>> shuffle) {
        Map<List<Card>, Integer> seen = new HashMap<>();
        for (long number = 0; number < 24_000; number++) {
            seen.merge(shuffle.apply(number), 1, Integer::sum);
        }
        assertThat(seen).hasSize(24);
        return seen.values().stream()
                .mapToDouble(times -> Math.pow(times - 1000, 2) / 1000)
                .sum();
    }
}
