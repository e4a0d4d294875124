package io.blackjack.table;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A few of {@link LawsTest}'s tables as separate short tests, which mutation testing can run thousands of times. */
class RandomRoundsTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void everyInvariantHolds(long seed) {
        assertThat(RandomPlay.check(seed * 0x9E3779B97F4A7C15L, 8, 1).view().round())
                .isEqualTo(8);
    }
}
