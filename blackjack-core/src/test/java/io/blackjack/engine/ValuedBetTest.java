package io.blackjack.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.rules.Chips;
import io.blackjack.rules.Payout;
import io.blackjack.rules.Rules;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValuedBetTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chip=1                                                             | 0 | false | 1
            chip=1,bets=2-2                                                    | 0 | false |
            chip=1,bets=1-1                                                    | 1 | true  | 1
            chip=5,bets=10-15                                                  | 0 | false | 15
            chip=1,bets=1-4,blackjack=6:5                                      | 1 | true  | 1
            chip=1,bets=1-5,blackjack=6:5                                      | 5 | false | 1
            chip=1,bets=1-5,blackjack=6:5,insurance=no                         | 0 | false | 1
            chip=1,bets=3-3,blackjack=1:1,insurance=no                         | 0 | false |
            chip=1,bets=3-3,blackjack=1:1,insurance=no,surrender=late          | 3 | true  | 3
            chip=1,bets=3-3,blackjack=1:1,insurance=no,777=3:2                 | 3 | true  | 3
            chip=1,bets=3-3,blackjack=1:1,charlie=5,charlie-pays=3:2           | 3 | true  | 3
            """)
    void anEdgeIsForABetThatIsPaidInFullOrElseForTheLeast(String text, long chips, boolean roundsAll, Integer rounded) {
        Rules rules = Rules.parse(text);

        assertThat(ValuedBet.ofEdge(rules).chips()).isEqualTo(chips);
        assertThat(ValuedBet.roundsEveryBet(rules)).isEqualTo(roundsAll);
        assertThat(ValuedBet.leastRounded(rules))
                .isEqualTo(Optional.ofNullable(rounded).map(Chips::of));
    }

    @Test
    void aProfitIsRoundedDownOnTheWholeStake() {
        assertThat(new ValuedBet(5).profit(Payout.of(3, 2), 1)).isEqualTo(Payout.of(7, 5));
        assertThat(new ValuedBet(5).profit(Payout.of(3, 2), 2)).isEqualTo(Payout.of(3, 1));
        assertThat(ValuedBet.PAID_IN_FULL.profit(Payout.of(3, 2), 1)).isEqualTo(Payout.of(3, 2));
    }
}
