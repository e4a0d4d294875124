package io.blackjack.table;

import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.played;
import static io.blackjack.table.Tables.seat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.blackjack.cards.Cards;
import io.blackjack.history.RoundRecord;
import io.blackjack.history.SeatRecord;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.text.Narrator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PontoonTest {
    @ParameterizedTest
    @CsvSource({
        "pontoon, 2 T 3 9 2 3 4, hit hit hit, charlie, 20",
        "pontoon, 2 T 3 9 2 3 4, double hit hit, charlie, 40",
        "pontoon, A T 4 9 6 2 3, hit hit hit, charlie, 20",
        "pontoon, T 2 T 2 3 3 2, stand, dealer-charlie, -10",
        "pontoon, 2 2 3 2 2 3 4 3 3 2, hit hit hit, tie-lost, -10",
        "'pontoon,ties=push', 2 2 3 2 2 3 4 3 3 2, hit hit hit, equal-total, 0",
        "pontoon, A T A 9 K Q, split, player-blackjack, 40",
        "'pontoon,split-blackjack=no', A T A 9 K Q, split stand stand, higher-total, 20",
        "pontoon, T T 9 9, stand, tie-lost, -10"
    })
    void aRoundIsSettledAsTheKeysSay(String rules, String cards, String actions, String reason, int net) {
        SeatRecord seat = RoundRecord.of(played(dealt(rules, cards), actions).view())
                .seats()
                .get(0);
        assertThat(seat.hands().get(0).reason()).hasToString(reason);
        assertThat(seat.net()).isEqualTo(Chips.of(net));
    }

    @Test
    void aHandBelowFifteenMayNotStand() {
        Table table = dealt("pontoon", "T 9 4 9 A");
        assertThat(table.view().actions()).containsExactly(Action.HIT, Action.DOUBLE);
        assertThatThrownBy(() -> table.play(Action.STAND)).hasMessageContaining("too low");
        assertThat(typed(table, "twist").view().actions()).contains(Action.STAND);
    }

    @Test
    void aTimeoutHitsUntilTheHandMayStand() {
        Table table = dealt("pontoon", "2S 9H 3D 9C 4H 7H 5H").apply(Move.timeout());
        assertThat(seat(table, ADA).hands().get(0).cards()).isEqualTo(Cards.parse("2S 3D 4H 7H"));
        assertThat(Table.restore(table.save())).isEqualTo(table);
    }

    @Test
    void theGameHasItsOwnWords() {
        assertThat(told(played(dealt("pontoon", "2 T 3 9 2 3 4"), "hit hit hit")))
                .contains("five-card trick");
        assertThat(told(dealt("pontoon", "A T K 9"))).contains("has a pontoon").doesNotContain("blackjack");
        assertThat(told(typed(dealt("pontoon", "T T 9 8"), "stick"))).contains("Ada wins 10");
    }

    private static String told(Table table) {
        return String.join(" ", Narrator.plain().tell(table.events()));
    }

    private static Table typed(Table table, String text) {
        return table.apply(Move.read(text, ADA, table.view()));
    }
}
