package io.blackjack.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NormalDistributionTest {
    /** The values are from the C library's erfc. */
    @ParameterizedTest
    @CsvSource({
        "-30, -454.321243956343",
        "-8, -35.0134371599145",
        "-3.001, -6.61100978489093",
        "-3, -6.60772622151035",
        "-1, -1.84102164500926",
        "0, -0.693147180559945",
        "1.96, -0.0253156491642821",
        "6, -9.86587645524379e-10"
    })
    void bothTailsAndTheMiddleAreExact(double z, double log) {
        assertThat(NormalDistribution.logBelow(z)).isCloseTo(log, withinPercentage(1e-9));
    }
}
