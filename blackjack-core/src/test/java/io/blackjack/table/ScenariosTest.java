package io.blackjack.table;

import static io.blackjack.table.Tables.ADA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.blackjack.BlackjackException;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvFileSource;

class ScenariosTest {
    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/reference/scenarios.csv", numLinesToSkip = 1)
    void theRoundEndsAsWritten(ArgumentsAccessor row) {
        Chips chips = Chips.parse(row.getString(2));
        Chips bet = Chips.parse(row.getString(3));
        Table table = Tables.stacked(row.getString(1), row.getString(4)).join(ADA, chips);
        table = (bet.isZero() ? table : table.bet(ADA, bet)).deal();
        for (String word : row.get(5) == null ? new String[0] : row.getString(5).split(" ")) {
            Action action = Action.parse(word.replace("!", ""));
            Table before = table;
            if (word.startsWith("!")) {
                assertThat(table.view().actions()).doesNotContain(action);
                assertThatExceptionOfType(BlackjackException.class).isThrownBy(() -> before.play(ADA, action));
            } else {
                table = table.play(ADA, action);
            }
        }

        SeatView seat = Tables.seat(table, ADA);
        Chips net = Chips.parse(row.getString(9));
        assertThat(table.view().phase()).isEqualTo(Phase.FINISHED);
        assertThat(seat.hands())
                .map(hand -> "" + hand.score().total())
                .containsExactly(row.getString(6).split(" "));
        assertThat(table.view().dealer().score().total()).isEqualTo(row.getInteger(7));
        assertThat(seat.hands())
                .map(hand -> hand.reason().orElseThrow().toString())
                .containsExactly(row.getString(8).split(" "));
        assertThat(seat.net()).contains(net);
        assertThat(seat.chips()).isEqualTo(chips.plus(net));
    }
}
