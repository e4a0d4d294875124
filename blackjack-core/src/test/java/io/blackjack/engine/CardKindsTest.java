package io.blackjack.engine;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.rules.Rules;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CardKindsTest {
    private static Pile without(Rules rules, String cards) {
        return StandIns.without(
                rules,
                rules.shoe(),
                Stream.of(cards.split(" "))
                        .map(card -> Cards.parse(card).get(0))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "decks=1, 5C 5C, 5C 5S",
        "decks=1, 5S 5S 5H, 5S 5H 5D",
        "decks=1, TS TS TS TS TS JS JS, TS TH TD TC JS JH JD",
        "without=T, TH, JH"
    })
    void aCardThatThePileLacksIsStoodInFor(String keys, String named, String gone) {
        Rules rules = Rules.parse(keys);
        assertThat(without(rules, named))
                .isEqualTo(Cards.parse(gone).stream().reduce(rules.shoe(), Pile::minus, (one, other) -> other));
    }

    @Test
    void onlyATenTakesAnotherRank() {
        assertRefused(INVALID, () -> without(Rules.parse("decks=1"), "KS KS KS KS KS"))
                .contains("no K left");
    }
}
