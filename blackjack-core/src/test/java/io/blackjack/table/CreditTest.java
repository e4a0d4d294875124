package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.NOT_ENOUGH_CHIPS;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.Refusals.refusalOf;
import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.events;
import static io.blackjack.table.Tables.moved;
import static io.blackjack.table.Tables.seat;
import static io.blackjack.table.Tables.stacked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.blackjack.BlackjackException;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CreditTest {
    private static Table onCredit(String rules, String cards, String credit) {
        return moved(stacked(rules, cards), "join Ada", "credit " + credit + " Ada");
    }

    @Test
    void eachStakeDrawsWhatTheChipsLackJustBeforeIt() {
        Table table = moved(onCredit("casino,21+3=yes", "8 A 8 7 3 9", "100"), "buy 4 Ada", "bet 10", "side 21+3 2");
        Table after = moved(table, "deal", "insure", "split", "double");

        assertThat(after.events())
                .filteredOn(event -> !event.chips().isZero())
                .map(event -> event.kind() + " " + event.chips())
                .containsExactly(
                        "chips-added 8",
                        "bet-staked -10",
                        "side-bet-staked -2",
                        "chips-added 5",
                        "action-taken -5",
                        "chips-added 10",
                        "action-taken -10",
                        "chips-added 10",
                        "action-taken -10");
        assertThat(seat(after, ADA).credit()).isEqualTo(Chips.of(67));
        assertThat(after.view().toJson()).contains("\"chips\":0,\"credit\":67,");
    }

    @Test
    void winningsStayOnTheSeatAndAreStakedBeforeAnyCredit() {
        Table won = moved(onCredit("casino", "T 9 T 8 T 9 T 8", "50"), "bet 10", "deal", "stand");
        Table again = moved(won, "bet 20", "deal");

        assertThat(seat(won, ADA).chips()).isEqualTo(Chips.of(20));
        assertThat(again.events()).noneMatch(event -> event.kind() == Event.Kind.CHIPS_ADDED);
        assertThat(seat(again, ADA).credit()).isEqualTo(Chips.of(40));
    }

    @Test
    void creditReplacesTheEarlierOneAndIsNeverTakenOut() {
        Table table = moved(onCredit("casino", "", "500"), "credit 30 Ada");

        assertThat(table.events()).isEmpty();
        assertThat(refusalOf(NOT_ENOUGH_CHIPS, () -> moved(table, "bet 31 Ada")).details())
                .containsEntry("has", new BigDecimal(30));
        assertRefused(NOT_ENOUGH_CHIPS, () -> moved(table, "cash-out 1 Ada"));
        assertThat(events(table.leave(ADA))).containsExactly("left Ada");
    }

    @Test
    void creditInARoundChangesWhatIsOfferedButNotTheTurn() {
        Table poor = moved(onCredit("casino", "6 9 5 8", "10"), "bet 10", "deal");
        Table rich = Table.restore(moved(poor, "credit 10 Ada").save());

        assertThat(poor.view().actions()).doesNotContain(Action.DOUBLE);
        assertThat(rich.view().actions()).contains(Action.DOUBLE);
        assertThat(rich.turnToken()).isEqualTo(poor.turnToken());
    }

    @Test
    void aBetThatTheCreditNoLongerCoversIsWithdrawnAtTheDeal() {
        Table table = moved(onCredit("casino", "", "10"), "seat any 10 Bo", "bet 10", "credit 9 Ada", "deal");

        assertThat(events(table)).contains("bet-withdrawn Ada");
        assertThat(seat(table, ADA).credit()).isEqualTo(Chips.of(9));
    }

    @Test
    void halfAndAllInCountTheCreditAndNobodyCanTypeAny() {
        TableView view = moved(onCredit("casino", "", "90"), "buy 10 Ada").view();

        assertThat(Move.read("half", ADA, view)).hasToString("bet 50 Ada");
        assertThat(Move.readAtKeyboard("bet all in", view)).map(Move::toString).containsExactly("bet 100 Ada");
        assertThatThrownBy(() -> Move.read("credit 500 Ada", ADA, view)).isInstanceOf(BlackjackException.class);
        assertThatThrownBy(() -> Move.readAtKeyboard("credit 500 Ada", view)).isInstanceOf(BlackjackException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"credit -1 Ada", "credit 1000000000000001 Ada", "credit 5"})
    void creditIsForOneSeatAndWithinItsLimits(String move) {
        assertRefused(INVALID, () -> moved(onCredit("casino", "", "0"), move));
    }
}
