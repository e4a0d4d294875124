package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.STALE_TURN;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.BO;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.moved;
import static io.blackjack.table.Tables.played;
import static io.blackjack.table.Tables.stacked;
import static io.blackjack.table.Tables.turn;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.Reference;
import io.blackjack.rules.Chips;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnTokenTest {
    @ParameterizedTest
    @CsvSource({
        "casino, 8 8 9 8 7 7 2, hit, split",
        "casino, 8 8 A 8 7 7, insure, decline",
        "spanish-21, 5 8 9 4 7 7 2, hit, double",
        "vegas, 9 8 9 7 7 7, stand, surrender"
    })
    void aTokenFromABranchThatWasUndoneIsRefused(String rules, String cards, String undone, String taken) {
        Table table = dealt(rules, cards, ADA, BO);
        Table abandoned = played(table, undone);
        Table kept = played(table, taken);
        assertThat(turn(kept).id()).isEqualTo(turn(abandoned).id());
        assertRefused(
                STALE_TURN,
                () -> kept.apply(Move.timeout().at(abandoned.turnToken().orElseThrow())));
    }

    @Test
    void anotherBetMakesAnotherDecision() {
        Table table = stacked("casino", "8 9 8 7").join(ADA, Chips.of(100));
        assertThat(moved(table, "bet 10", "deal").turnToken())
                .isNotEqualTo(moved(table, "bet 20", "deal").turnToken());
    }

    @Test
    void aTokenLastsAsLongAsTheTurnsId() {
        Table table = moved(
                stacked("casino", "8 8 9 8 7 7"), "join Idle", "seat any 10 Ada", "seat any 50 Bo", "bet 10", "deal");
        Table later = moved(table, "leave Idle", "buy 50 Ada", "join Cy", "bet 5 Ada", "cash-out 40 Bo", "leave Bo");
        assertThat(turn(later).id()).isEqualTo(turn(table).id());
        assertThat(Table.restore(later.save()).turnToken()).isEqualTo(table.turnToken());
    }

    @Test
    void aTokenDoesNotDependOnTheHoleCard() {
        assertThat(dealt("casino", "8 9 8 7 2").turnToken())
                .isEqualTo(dealt("casino", "8 9 8 K 3").turnToken());
    }

    @Test
    void aTokenThatTheLastReleaseGaveOutStillWorks() {
        Table table = Table.restore(Reference.text("released/table-1/playing-split.save"));
        Move button = Move.parse("at 5c0a3893d4f3 stand");
        assertThat(table.apply(button)).isEqualTo(played(table, "stand"));
        assertRefused(STALE_TURN, () -> table.apply(button, button));
    }
}
