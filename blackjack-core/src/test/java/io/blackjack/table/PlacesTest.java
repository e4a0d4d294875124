package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.PLACE_TAKEN;
import static io.blackjack.BlackjackException.Code.TABLE_FULL;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.table.Tables.BO;
import static io.blackjack.table.Tables.moved;
import static io.blackjack.table.Tables.seat;
import static io.blackjack.table.Tables.stacked;
import static io.blackjack.table.Tables.turn;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PlacesTest {
    private final Table three = moved(stacked("simple,seats=5", "2 3 4 T 2 3 4 T"), "join Ada", "join Bo", "join Cy");

    private static List<String> places(Table table) {
        return table.view().seats().stream()
                .map(seat -> seat.place() + " " + seat.player())
                .toList();
    }

    @Test
    void placesCloseUpUntilSomebodyChoosesOne() {
        assertThat(places(moved(three, "leave Ada", "join Di"))).containsExactly("1 Bo", "2 Cy", "3 Di");
        Table chosen = moved(three, "seat 5 0 Di", "leave Bo", "leave Di");
        assertThat(places(chosen)).containsExactly("1 Ada", "3 Cy");
        assertThat(places(moved(Table.restore(chosen.save()), "join Ed", "leave Ada")))
                .containsExactly("2 Ed", "3 Cy");
    }

    @Test
    void dealingAndTurnsGoByPlace() {
        Table table = moved(stacked("simple", "2 3 T 4 5 T"), "seat 6 0 Ada", "seat 2 0 Bo", "deal");
        assertThat(seat(table, BO).hands().get(0).score().total()).isEqualTo(6);
        assertThat(turn(table).player()).isEqualTo(BO);
        assertThat(moved(table, "seat 1 0 Cy").turnToken()).isEqualTo(table.turnToken());
    }

    @Test
    void aPlaceMustExistAndBeFree() {
        assertRefused(PLACE_TAKEN, () -> moved(three, "seat 2 0 Di")).isEqualTo("Bo has place 2. Choose 4 or 5.");
        assertRefused(INVALID, () -> moved(three, "seat 6 0 Di")).isEqualTo("There is no place 6. Choose 4 or 5.");
        assertRefused(INVALID, () -> moved(three, "seat 0 0 Di")).contains("no place 0");
        assertRefused(TABLE_FULL, () -> moved(three, "join Di", "join Ed", "join Flo"))
                .contains("All 5 seats");
    }
}
