package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PayoutTest {
    @Test
    void aPayoutIsExactAndInLowestTerms() {
        assertThat(Payout.of(-4, 8))
                .isEqualTo(Payout.of(-1, 2))
                .hasSameHashCodeAs(Payout.of(-1, 2))
                .hasToString("-1:2");
        assertThat(Payout.of(0, 7)).isEqualTo(Payout.DRAW).isBetween(Payout.LOSS, Payout.EVEN);
        assertThat(Payout.of(6, 5).plus(Payout.of(-1, 2)).times(Payout.of(10, 7)))
                .isEqualTo(Payout.EVEN);
        assertThat(Payout.of(Long.MAX_VALUE, 3)).isGreaterThan(Payout.of(Long.MAX_VALUE, 5));
        assertRefused(INVALID, () -> Payout.of(1, 0)).contains("above 0");
    }
}
