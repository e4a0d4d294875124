package io.blackjack.cards;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CardsTest {
    @Test
    void aDeckHasEachCardOnceAndReadsBack() {
        assertThat(Cards.deck()).hasSize(52).doesNotHaveDuplicates();
        assertThat(Cards.format(Cards.deck())).startsWith("AS 2S").endsWith("QC KC");
        assertThat(Cards.parse(Cards.format(Cards.deck()))).isEqualTo(Cards.deck());
    }

    @Test
    void cardsAreReadAsPeopleTypeThem() {
        assertThat(Cards.format(Cards.parse(" as,10h ,\t9♦  q♣ T♠ k♥" + (char) 0xFE0F)))
                .isEqualTo("AS TH 9D QC TS KH");
        assertThat(Cards.parse(" , ")).isEmpty();
        assertThat(Card.parse("10d")).isEqualTo(new Card(Rank.TEN, Suit.DIAMONDS));
    }

    @Test
    void aCardWithoutASuitTakesOneThatTheOthersLeave() {
        assertThat(Cards.parse("A A AS 9 A")).doesNotHaveDuplicates();
        assertThat(Cards.format(Cards.parse("K KS KH KC"))).isEqualTo("KD KS KH KC");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "11", "AX", "S", "ASS", "A♠♠", "0", "10 1O"})
    void anythingElseIsRefused(String text) {
        assertRefused(INVALID, () -> Cards.parse(text)).contains("is not a card", "such as AS");
    }

    @Test
    void oneCardIsExactlyOne() {
        assertRefused(INVALID, () -> Card.parse("AS KD")).contains("not one card");
        assertRefused(INVALID, () -> Card.parse("")).contains("not one card");
    }

    @Test
    void aRankHasItsUsualPointsWithTheAceLow() {
        assertThat(Rank.values()).extracting(Rank::points).containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10);
    }

    @Test
    void suitsHaveColoursAndSymbols() {
        assertThat(Suit.values())
                .filteredOn(Suit::isRed)
                .extracting(Suit::symbol)
                .containsExactly('♥', '♦');
    }

    @Test
    void aPileCountsByRankToo() {
        Pile pile = Pile.of(Cards.parse("AS AH KS"));
        assertThat(pile.count(Rank.ACE)).isEqualTo(2);
        assertThat(pile.count(Rank.QUEEN)).isZero();
    }
}
