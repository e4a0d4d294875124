package io.blackjack.cards;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import org.junit.jupiter.api.Test;

class PileTest {
    private final Pile pile = Pile.of(Cards.parse("KC AS KC KH"));

    @Test
    void suitsAreToldApartAndOrderIsNot() {
        assertThat(pile)
                .isEqualTo(Pile.of(Cards.parse("AS KH KC KC")))
                .hasSameHashCodeAs(Pile.of(pile.toList()))
                .hasToString("AS KH KC KC");
        assertThat(pile.minus(Card.parse("KH")).plus(Card.parse("KD"))).isNotEqualTo(pile);
        assertThat(pile.count(Card.parse("KC"))).isEqualTo(2);
        assertThat(pile.count(Rank.KING)).isEqualTo(3);
        assertThat(pile.total()).isEqualTo(4);
    }

    @Test
    void aCountStaysBetweenZeroAndFifteen() {
        assertRefused(INVALID, () -> pile.minus(Card.parse("KD"))).contains("no KD");
        assertRefused(INVALID, () -> Pile.of(Collections.nCopies(16, Card.parse("2S"))))
                .contains("at most 15");
    }
}
