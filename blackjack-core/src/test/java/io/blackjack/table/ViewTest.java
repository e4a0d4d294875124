package io.blackjack.table;

import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.played;
import static io.blackjack.table.Tables.seat;
import static io.blackjack.table.Tables.stacked;
import static io.blackjack.table.Tables.turn;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import io.blackjack.cards.Rank;
import io.blackjack.rules.Chips;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ViewTest {
    @Test
    void theJsonOfAFinishedRoundIsPinned() {
        Table table = stacked("casino", "AS 9H KD 7C")
                .join(ADA, Chips.of(1000))
                .bet(ADA, Chips.of(5))
                .deal();
        assertThat(table.view().toJson()).isEqualTo("""
                {"version":3,"round":1,"rules":"casino","phase":"finished","turn":null,"actions":[],\
                "dealer":{"cards":["9H","7C"],"hidden":0,"total":16,"soft":false},\
                "seats":[{"player":"Ada","chips":1007.5,"nextBet":0,"insurance":0,"net":7.5,\
                "hands":[{"cards":["AS","KD"],"total":21,"soft":true,"bet":5,\
                "outcome":"win","reason":"player-blackjack","net":7.5}]}],\
                "shoe":{"remaining":308,"shuffleDue":false}}""");
    }

    @Test
    void theJsonOfAnOpenRoundIsPinned() {
        assertThat(played(dealt("casino", "TS AH 6D 7C"), "insure").view().toJson())
                .isEqualTo("""
                {"version":4,"round":1,"rules":"casino","phase":"playing",\
                "turn":{"player":"Ada","hand":0,"id":4},"actions":["hit","stand","double"],\
                "dealer":{"cards":["AH"],"hidden":1,"total":11,"soft":true},\
                "seats":[{"player":"Ada","chips":85,"nextBet":0,"insurance":5,"net":null,\
                "hands":[{"cards":["TS","6D"],"total":16,"soft":false,"bet":10,\
                "outcome":null,"reason":null,"net":null}]}],\
                "shoe":{"remaining":308,"shuffleDue":false}}""");
    }

    @Test
    void anyNameSurvivesAsAsciiJson() {
        String name = "\"Zoë\" \\ ~🂡";
        String json = stacked("simple", "").join(name).view().toJson();
        assertThat(json).matches("[ -~]+");
        assertThat(JsonParser.parseString(json)
                        .getAsJsonObject()
                        .getAsJsonArray("seats")
                        .get(0)
                        .getAsJsonObject()
                        .get("player")
                        .getAsString())
                .isEqualTo(name);
    }

    @Test
    void theHoleCardIsAmongTheUnseen() {
        Table table = dealt("single-deck", "5S 9H 4D KC");
        assertThat(table.view()).isEqualTo(dealt("single-deck", "5S 9H 4D 2C").view());
        assertThat(table.view().unseen().count(Rank.KING)).isEqualTo(4);
        assertThat(table.view().unseen().total()).isEqualTo(49);
        assertThat(table).isNotEqualTo(dealt("single-deck", "5S 9H 4D 2C"));
    }

    @Test
    void everyPartOfAViewIsAValueThatPrintsAsItsJson() {
        List<Function<Table, Object>> parts = List.of(
                Table::view,
                table -> table.view().dealer(),
                table -> seat(table, ADA),
                table -> turn(table).hand(),
                Tables::turn);
        for (Function<Table, Object> part : parts) {
            Table table = dealt("casino", "5 9 4 K");
            assertThat(part.apply(table))
                    .isEqualTo(part.apply(dealt("casino", "5 9 4 K")))
                    .hasSameHashCodeAs(part.apply(dealt("casino", "5 9 4 K")))
                    .isNotEqualTo(part.apply(dealt("casino", "6 8 4 K")))
                    .doesNotHaveSameHashCodeAs(part.apply(dealt("casino", "6 8 4 K")));
            assertThat(table.toString()).contains(part.apply(table).toString());
            assertThat(part.apply(table).toString()).startsWith("{");
        }
    }
}
