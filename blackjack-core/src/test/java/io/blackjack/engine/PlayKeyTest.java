package io.blackjack.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cards.Cards;
import io.blackjack.rules.Rules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayKeyTest {
    @ParameterizedTest
    @CsvSource({
        "casino, 2 3 9, 7 7, false, true",
        "casino, 7 7, 7 8, false, false",
        "casino, 5 9, 5 9, true, true",
        "charlie=5, 2 3 9, 5 9, false, false",
        "long-21=3:2, 2 3 9, 5 9, false, false",
        "777=3:1, 7 7, 5 9, false, false",
        "777=3:1, 6 8, 5 9, false, true",
        "double-after-hit=yes, 5 9, 5 9, true, false",
        "'hole=none,obo=yes', 5 9, 5 9, true, false"
    })
    void handsShareAKeyUnlessARuleTellsThemApart(String keys, String one, String other, boolean split, boolean alike) {
        Rules rules = Rules.parse(keys);
        assertThat(PlayKey.of(rules, CardKinds.STANDARD, Hand.of(rules, Cards.parse(one), false))
                        .equals(PlayKey.of(rules, CardKinds.STANDARD, Hand.of(rules, Cards.parse(other), split))))
                .isEqualTo(alike);
    }
}
