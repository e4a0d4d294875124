package io.blackjack.table;

import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.BO;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.moved;
import static io.blackjack.table.Tables.played;
import static io.blackjack.table.Tables.seat;
import static io.blackjack.table.Tables.stacked;
import static io.blackjack.table.Tables.turn;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import io.blackjack.cards.Rank;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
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
                "dealer":{"cards":["9H","7C"],"hidden":0,"total":16,"soft":false,"blackjack":false},\
                "seats":[{"player":"Ada","place":1,"chips":1007.5,"credit":0,\
                "nextBet":0,"nextBets":[],"standingBet":5,\
                "standingBets":[5],"insurance":0,\
                "sideBets":[],"nextSideBets":[],"leaving":false,"away":false,"outcome":"win","net":7.5,\
                "hands":[{"cards":["AS","KD"],"total":21,"soft":true,"bet":5,"free":0,"spot":1,\
                "doubled":false,"split":false,\
                "surrendered":false,"blackjack":true,"ended":true,"outcome":"win","reason":"player-blackjack",\
                "bonus":null,"net":7.5,\
                "text":"Ada wins 7.50. Ada has a blackjack, 21 against the dealer's 16."}]}],\
                "shoe":{"remaining":308,"shuffleDue":false},"prices":{},"evenMoney":false,"canDeal":false,\
                "text":null,"house":""" + Rules.casino().toJson() + "}");
    }

    @Test
    void theJsonOfAnOpenRoundIsPinned() {
        assertThat(played(dealt("casino", "TS AH 6D 7C"), "insure").view().toJson())
                .isEqualTo("""
                {"version":4,"round":1,"rules":"casino","phase":"playing",\
                "turn":{"player":"Ada","hand":0,"id":4},"actions":["hit","stand","double"],\
                "dealer":{"cards":["AH"],"hidden":1,"total":11,"soft":true,"blackjack":false},\
                "seats":[{"player":"Ada","place":1,"chips":85,"credit":0,\
                "nextBet":0,"nextBets":[],"standingBet":10,\
                "standingBets":[10],"insurance":5,\
                "sideBets":[],"nextSideBets":[],"leaving":false,"away":false,"outcome":null,"net":null,\
                "hands":[{"cards":["TS","6D"],"total":16,"soft":false,"bet":10,"free":0,"spot":1,\
                "doubled":false,"split":false,\
                "surrendered":false,"blackjack":false,"ended":false,"outcome":null,"reason":null,\
                "bonus":null,"net":null,"text":null}]}],\
                "shoe":{"remaining":308,"shuffleDue":false},"prices":{"hit":0,"stand":0,"double":10},\
                "evenMoney":false,"canDeal":false,"text":"Ada, you have 16: hit, stand or double?",\
                "house":""" + Rules.casino().toJson() + "}");
    }

    @Test
    void aHandSaysHowItEndedBeforeTheRoundDoes() {
        Table table = dealt("vegas", "T 9 A T 6 9 K 9", ADA, BO, "Cy");
        assertThat(seat(played(table, "stand"), ADA).toString()).contains("\"surrendered\":false", "\"ended\":true");
        assertThat(seat(played(table, "surrender"), ADA).toString()).contains("\"surrendered\":true", "\"ended\":true");
        assertThat(table.view().seats())
                .map(seat -> seat.hands().get(0).isEnded())
                .containsExactly(false, false, true);
        assertThat(turn(dealt("casino", "A A K 5")).hand().isEnded()).isFalse();
    }

    @Test
    void anEventHoldsTheBetOrTheTotal() {
        Table table = moved(stacked("casino", "AS 9H 6D 7C"), "seat any 100 Ada", "bet 7.50", "deal");
        assertThat(table.events().get(1).toJson()).isEqualTo("""
                {"kind":"bet-placed","player":"Ada","place":1,"hand":null,"card":null,"total":null,"action":null,\
                "forcedBy":null,"reason":null,"name":null,"line":null,"amount":7.5,"chips":0,\
                "net":null,"text":"Ada bets 7.50 on the next round."}""");
        assertThat(table.events().stream().flatMap(event -> event.total().stream()))
                .containsExactly(Score.soft(11), Score.hard(9), Score.soft(17));
        assertThat(table.toJson()).contains(table.events().get(1).toJson());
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
