package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.BAD_BET;
import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.NOT_ENOUGH_CHIPS;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.BO;
import static io.blackjack.table.Tables.moved;
import static io.blackjack.table.Tables.played;
import static io.blackjack.table.Tables.seat;
import static io.blackjack.table.Tables.stacked;
import static io.blackjack.table.Tables.turn;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cards.Cards;
import io.blackjack.history.RoundRecord;
import io.blackjack.history.Stats;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Outcome;
import io.blackjack.strategy.Decision;
import io.blackjack.text.Narrator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpotsTest {
    @Test
    void spotsAreDealtPlayedAndSettledInOrderBeforeTheNextSeat() {
        Table table = moved(
                stacked("spots=2", "TS 9S 8S 7H KS 7S 9D TH"),
                "seat any 100 Ada",
                "seat any 100 Bo",
                "bet 10+25 Ada",
                "bet 5 Bo",
                "deal");
        assertThat(seat(table, ADA).hands())
                .extracting(hand -> Cards.format(hand.cards()) + " on " + hand.spot())
                .containsExactly("TS KS on 1", "9S 7S on 2");
        assertThat(chipsMovedBy(table, Event.Kind.BET_STAKED)).containsExactly("-10", "-25", "-5");
        assertThat(seat(table, ADA).bet()).isEqualTo(Chips.of(35));

        Table second = played(table, "stand");
        assertThat(turn(second).player()).isEqualTo(ADA);
        assertThat(turn(second).cost(Action.DOUBLE)).isEqualTo(Chips.of(25));
        assertThat(Narrator.plain().ask(second.view())).startsWith("Ada, hand 2 has 16");
        assertThat(turn(played(second, "stand")).player()).isEqualTo(BO);

        Table finished = played(second, "stand stand");
        assertThat(seat(finished, ADA).net()).contains(Chips.of(-15));
        assertThat(seat(finished, ADA).outcome()).contains(Outcome.LOSE);
    }

    @Test
    void aBetComesOnceReplacesAllSpotsAndIsRepeatedWhole() {
        Table table = moved(ada("spots=3", "TS TH 9S KS KH 9H", 100), "bet 1+2+3", "bet 10+25");
        assertThat(table.events())
                .filteredOn(event -> event.kind() == Event.Kind.BET_PLACED)
                .hasSize(2);
        assertThat(seat(table, ADA).toString()).contains("\"nextBet\":35,\"nextBets\":[10,25]");
        Table again = moved(played(table.deal(), "stand stand"), "rebet");
        assertThat(seat(again, ADA).nextBets()).containsExactly(Chips.of(10), Chips.of(25));
        assertThat(Narrator.plain().tell(again.events())).containsExactly("Ada bets 10 and 25 on the next round.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bet 5+5+5", "bet 5+0", "bet 0+0", "bet 5+1001", "bet 5+0.50"})
    void everySpotNeedsABetThatTheTableTakes(String bet) {
        assertRefused(BAD_BET, () -> moved(ada("spots=2", "", 5000), bet));
    }

    @Test
    void aSeatMustBeAbleToPayTheSum() {
        assertRefused(NOT_ENOUGH_CHIPS, () -> moved(ada("spots=2", "", 30), "bet 10+25 Ada"))
                .contains("35");
        assertRefused(NOT_ENOUGH_CHIPS, () -> moved(ada("spots=2,21+3=yes", "", 40), "bet 10+25", "side 21+3 3 Ada"));
    }

    @Test
    void insuranceIsPricedSpotBySpotAgainstTheChipsThenLeft() {
        Table table = moved(ada("spots=3", "TS 9S 8S AH KS 7S 9D KH", 82), "bet 10+40+10", "deal");
        assertThat(turn(table).cost(Action.INSURE)).isEqualTo(Chips.of(5));
        Table third = played(table, "insure");
        assertThat(Narrator.plain().ask(third.view())).startsWith("Ada, insurance for hand 3 costs 5");
        assertThat(seat(played(third, "insure"), ADA).insurance()).isEqualTo(Chips.of(10));
        assertThat(seat(played(third, "insure"), ADA).net()).contains(Chips.of(-40));
    }

    @Test
    void aTimeoutAnswersForAllSpotsButOnlyOneKindOfQuestion() {
        Table declined = moved(ada("spots=2", "TS 9S AH KS 7S 7H", 100), "bet 10+10", "deal", "timeout");
        assertThat(declined.view().phase()).isEqualTo(Phase.PLAYING);
        assertThat(turn(declined).hand().spot()).isEqualTo(1);
        assertThat(moved(declined, "timeout").view().phase()).isEqualTo(Phase.FINISHED);
    }

    @Test
    void eachSpotHasItsOwnSplitsAndSurrender() {
        Table table = moved(
                ada("spots=2,hands=2,surrender=late", "8S 8H 9S 8D 8C TH 8S TC", 100), "bet 10+20", "deal", "split");
        assertThat(turn(table).actions()).doesNotContain(Action.SPLIT, Action.SURRENDER);
        Table second = played(table, "stand stand");
        assertThat(turn(second).actions()).contains(Action.SPLIT, Action.SURRENDER);
        assertThat(second.view().toJson()).contains("\"turn\":{\"player\":\"Ada\",\"hand\":2");
        assertThat(Decision.of(second.view()).hands()).isEqualTo(1);

        RoundRecord record = RoundRecord.of(played(second, "surrender").view());
        assertThat(record.seats().get(0).decisions())
                .extracting(TakenDecision::hand)
                .containsExactly(0, 0, 1, 2);
        assertThat(record.toJson()).startsWith("{\"format\":2");
    }

    @Test
    void aDealersBlackjackTakesTheOriginalBetOfEachSpot() {
        Table table = moved(ada("spots=2,hole=none,obo=yes", "8S 6H TS 8D 5C 9S 9H 2C AS", 100), "bet 10+20", "deal");
        assertThat(seat(played(table, "split stand stand double"), ADA).net()).contains(Chips.of(-30));
    }

    @Test
    void aSideBetIsStakedAndSettledOnEverySpot() {
        Table table = moved(
                ada("spots=2,perfect-pairs=yes", "9S TS 8H 9H 8D TH", 100),
                "bet 10+10",
                "side perfect-pairs 2",
                "deal",
                "timeout");
        assertThat(seat(table, ADA).sideBets())
                .extracting(stake -> stake.net().orElseThrow())
                .containsExactly(Chips.of(12), Chips.of(-2));
        assertThat(seat(table, ADA).toString()).contains("\"net\":12,\"spot\":1", "\"net\":-2,\"spot\":2");
    }

    @Test
    void statisticsCountTheRoundOnceByItsNet() {
        Table table = moved(ada("spots=2", "TS 9S 7H KS 7S TH", 100), "bet 25+10", "deal", "timeout");
        assertThat(Stats.none().plus(RoundRecord.of(table.view())).toJson())
                .contains("\"rounds\":1", "\"wins\":1", "\"losses\":0", "\"wagered\":35", "\"net\":15");
    }

    @Test
    void aDealThatTheShoeCannotCoverIsRefused() {
        Table table = stacked("decks=1,without=2345678,spots=3", "");
        for (String player : List.of("A", "B", "C", "D")) {
            table = table.join(player, Chips.of(100));
        }
        Table crowded = moved(table, "bet 1+1+1");
        assertThat(crowded.view().canDeal()).isFalse();
        assertRefused(ILLEGAL_ACTION, crowded::deal).contains("too few cards");

        Table usingEveryCard = moved(crowded, "bet 1+1 D");
        assertThat(usingEveryCard.view().canDeal()).isTrue();
        assertThat(usingEveryCard.deal().view().round()).isOne();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "10+25 | bet 10+25 Ada",
                "bet 10 + 25 | bet 10+25 Ada",
                "2x25 | bet 25+25 Ada",
                "bet 3 X 5 | bet 5+5+5 Ada",
                "2×25 | bet 25+25 Ada",
                "$10+$25 | bet 10+25 Ada",
                "bet 21+3 | bet 21+3 Ada",
                "21+3 5 | side 21+3 5 Ada"
            })
    void peopleTypeSeveralSpots(String line, String move) {
        assertThat(Move.read(line, ADA, ada("spots=3,21+3=yes", "", 100).view()))
                .hasToString(move);
    }

    private static Table ada(String rules, String cards, int chips) {
        return stacked(rules, cards).join(ADA, Chips.of(chips));
    }

    private static List<String> chipsMovedBy(Table table, Event.Kind kind) {
        return table.events().stream()
                .filter(event -> event.kind() == kind)
                .map(event -> event.chips().toString())
                .toList();
    }
}
