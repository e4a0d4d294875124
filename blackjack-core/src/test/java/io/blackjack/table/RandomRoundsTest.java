package io.blackjack.table;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the {@link Invariants} at a few random tables, as short tests that mutation testing can run very often. */
class RandomRoundsTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void everyInvariantHolds(long seed) {
        assertThat(RandomPlay.check(seed * 0x9E3779B97F4A7C15L, 8, 1).view().round())
                .isEqualTo(8);
    }
}
