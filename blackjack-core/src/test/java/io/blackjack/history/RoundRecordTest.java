package io.blackjack.history;

import static io.blackjack.BlackjackException.Code.DAMAGED_SAVE;
import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.NEWER_SAVE;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.moved;
import static io.blackjack.table.Tables.played;
import static io.blackjack.table.Tables.stacked;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonParser;
import io.blackjack.cards.Cards;
import io.blackjack.rules.Action;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import io.blackjack.table.TakenDecision;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundRecordTest {
    private static final String JSON = """
            {"format":2,"round":1,"rules":"casino","dealer":{"cards":["AH","7C"],"upCards":["AH"],"total":18},\
            "seats":[{"player":"Ada","place":1,"bet":10,"insurance":0,"sideBets":[],"decisions":[\
            {"hand":0,"hands":1,"cards":["TS","4D"],"actions":["insure","decline"],"action":"decline",\
            "bet":10,"forcedBy":null,"unseen":"6666666665666566666666666666656666666666666666666666"},\
            {"hand":0,"hands":1,"cards":["TS","4D"],"actions":["hit","stand","double"],"action":"hit",\
            "bet":10,"forcedBy":null,"unseen":"6666666665666566666666666666656666666666666666666666"},\
            {"hand":0,"hands":1,"cards":["TS","4D","5C"],"actions":["hit","stand"],"action":"stand",\
            "bet":10,"forcedBy":null,"unseen":"6666666665666566666666666666656666666666666566666666"}],\
            "hands":[{"cards":["TS","4D","5C"],"total":19,"blackjack":false,"bet":10,"reason":"higher-total",\
            "bonus":null,"net":10,"spot":1,"free":0}],"outcome":"win","net":10,"chips":110}]}""";

    private static List<String> decisions(TableView finished) {
        return RoundRecord.of(finished).seats().get(0).decisions().stream()
                .map(choice -> choice.hand() + " " + Cards.format(choice.cards()) + " " + choice.action())
                .toList();
    }

    @Test
    void theJsonIsPinnedAndReadsBack() {
        RoundRecord record = RoundRecord.of(
                played(dealt("casino", "TS AH 4D 7C 5C"), "decline hit stand").view());
        assertThat(record.toJson()).isEqualTo(JSON);
        assertThat(RoundRecord.parse(JSON)).isEqualTo(record).hasSameHashCodeAs(record);
        String respelt = new GsonBuilder().setPrettyPrinting().create().toJson(JsonParser.parseString(JSON));
        assertThat(RoundRecord.parse(respelt.replace("\"net\": 10", "\"later\": [null], \"net\": 1.0e1"))
                        .seats())
                .isEqualTo(record.seats());
    }

    @Test
    void aRestoredTableKnowsWhichHandWasSplitAgain() {
        Table table = played(dealt("casino", "8S 9H 8H 9C TD 8D 3C 9S 9D"), "split stand split double stand");
        assertThat(decisions(Table.restore(table.save()).view()))
                .containsExactly("0 8S 8H split", "0 8S TD stand", "1 8H 8D split", "1 8H 3C double", "2 8D 9D stand");
    }

    @Test
    void whatTheSeatCouldNotPayWasNotOnOffer() {
        Table table = moved(stacked("casino", "6 A 5 7 9"), "seat any 10 Ada", "bet 10", "deal", "hit", "stand");
        assertThat(RoundRecord.of(table.view()).seats().get(0).decisions())
                .map(TakenDecision::actions)
                .containsExactly(Set.of(Action.HIT, Action.STAND), Set.of(Action.HIT, Action.STAND));
    }

    @Test
    void chipsThatMoveLaterInTheRoundDoNotChangeWhatWasOnOffer() {
        Table poor = moved(stacked("casino", "6 A 5 7 2"), "seat any 10 Ada", "bet 10", "deal", "hit");
        Table finished = moved(poor, "buy 100 Ada", "stand");
        assertThat(RoundRecord.of(finished.view()).seats().get(0).decisions())
                .map(TakenDecision::actions)
                .containsExactly(Set.of(Action.HIT, Action.STAND), Set.of(Action.HIT, Action.STAND));
    }

    @Test
    void aTableRestoredInMidRoundKnowsTheDecisionsSoFar() {
        Table begun = played(dealt("casino", "8S AH 8H 9C TD 8D 3C 9S 9D"), "decline split stand split double");
        assertThat(decisions(Table.restore(begun.save()).play(Action.STAND).view()))
                .hasSize(6)
                .isEqualTo(decisions(begun.play(Action.STAND).view()));
    }

    @Test
    void whoLeftIsInTheRecordOfTheChangeThatSettledThem() {
        Table table = dealt("casino", "TS 9H TD 9C").leave(ADA);
        assertThat(table.view().seats()).isEmpty();
        assertThat(decisions(table.finishedRounds().get(0))).containsExactly("0 TS TD stand");
    }

    @Test
    void aRoundInPlayHasNoRecord() {
        assertRefused(
                        ILLEGAL_ACTION,
                        () -> RoundRecord.of(dealt("casino", "T 9 T 9").view()))
                .contains("playing");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "110}]} | 110} | the text ends", "\"round\":1 | \"round\":1.5 | \"round\" must be a whole number",
                        "\"round\":1 | \"round\":1e999999999 | 40 digits",
                "\"bet\":10 | \"bet\":\"10\" | \"bet\" must be a number",
                        "\"win\" | \"won\" | \"outcome\" must be one of", "\"AH\" | \"XX\" | not a card",
                "\"AH\",\"7C\" | '' | one card or more", "\"Ada\" | \"\\u001b\" | must be a name",
                        "\"place\":1 | \"place\":1,\"place\":2 | has not come before",
                "\"place\":1 | \"x\":[[[[[[[[[[[[[[[[[[[[ | less nesting"
            })
    void damageIsNamed(String from, String to, String cause) {
        assertRefused(DAMAGED_SAVE, () -> RoundRecord.parse(JSON.replace(from, to)))
                .contains(cause);
    }

    @Test
    void aNewerFormatIsRefusedAsThat() {
        assertRefused(NEWER_SAVE, () -> RoundRecord.parse("{\"format\":3}")).contains("newer release");
    }

    @Test
    void chipsOnASideBetCouldNotHavePaidForADouble() {
        Table table =
                moved(stacked("21+3=yes", "6S 9H 5D 9C"), "seat any 22 Ada", "bet 10", "side 21+3 5", "deal", "stand");
        assertThat(RoundRecord.of(table.view()).toJson()).contains("\"actions\":[\"hit\",\"stand\"]");
    }

    @Test
    void textAfterItAndEndlessNestingAreRefused() {
        assertRefused(DAMAGED_SAVE, () -> RoundRecord.parse(JSON + JSON)).contains("nothing more");
        assertRefused(DAMAGED_SAVE, () -> RoundRecord.parse("{\"a\":".repeat(5000)))
                .contains("less nesting");
    }

    @Test
    void everyPartCanBeReadAndCompared() {
        Table dealt = moved(
                stacked("rescue=yes,777=3:1,21+3=yes", "7S AH 7D 8C 7H"),
                "seat 3 100 Ada",
                "bet 10",
                "side 21+3 2",
                "deal");
        RoundRecord record = RoundRecord.of(played(dealt, "insure hit").view());
        assertThat(List.of(record.round(), record.rules(), Cards.format(record.dealerCards()), record.dealerTotal()))
                .hasToString("[1, casino,rescue=yes,777=3:1,21+3=yes, AH 8C, 19]");
        SeatRecord seat = record.seats().get(0);
        assertThat(List.of(seat.place(), seat.insurance(), seat.sideBets().size(), seat.chips()))
                .hasToString("[3, 5, 1, 123]");
        HandRecord hand = seat.hands().get(0);
        assertThat(List.of(
                        Cards.format(hand.cards()),
                        hand.total(),
                        hand.bet(),
                        hand.bonus().orElseThrow(),
                        hand.net()))
                .hasToString("[7S 7D 7H, 21, 10, 777, 30]");

        RoundRecord rescued = RoundRecord.of(
                played(dealt("rescue=yes", "6 T 5 9 2"), "double surrender").view());
        SeatRecord other = rescued.seats().get(0);
        assertThat(other.decisions())
                .map(choice -> choice.hands() + " " + choice.isDoubled())
                .containsExactly("1 false", "1 true");
        SeatRecord same = RoundRecord.parse(record.toJson()).seats().get(0);
        assertThat(record).isNotEqualTo(rescued);
        assertThat(seat).isEqualTo(same).isNotEqualTo(other);
        assertThat(hand)
                .isEqualTo(same.hands().get(0))
                .isNotEqualTo(other.hands().get(0));
        assertThat(seat.decisions().get(0))
                .isEqualTo(same.decisions().get(0))
                .isNotEqualTo(other.decisions().get(0));
    }
}
