package io.blackjack.table;

import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.moved;
import static io.blackjack.table.Tables.played;
import static io.blackjack.table.Tables.seat;
import static io.blackjack.table.Tables.stacked;
import static io.blackjack.table.Tables.turn;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.history.RoundRecord;
import io.blackjack.history.Stats;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Payout;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Decision;
import io.blackjack.text.Narrator;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays the rules of the preset push-22: free doubles and splits, and the dealer's 22 that pays for them. */
class FreeStakesTest {
    /** Each hand is given as its paid stake, its free stake, its reason and its net. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "push-22 | 6 T 5 8 9 | double | 10+10 higher-total 20",
                "push-22 | 6 T 5 8 2 | double | 10+10 lower-total -10",
                "push-22 | 6 T 2 8 2 | double | 20+0 lower-total -20",
                "push-22 | A T 8 8 A | double | 20+0 higher-total 20",
                "push-22,free-double=10-11 | 6 T 3 8 2 | double | 20+0 lower-total -20",
                "push-22,double-after-hit=yes | 2 T 3 8 5 2 | hit double | 20+0 lower-total -20",
                "push-22 | 9 T 9 8 T 8 | split stand stand | 10+0 higher-total 10, 0+10 lower-total 0",
                "push-22 | 9 T 9 8 8 T | split stand stand | 10+0 lower-total -10, 0+10 higher-total 10",
                "push-22 | T T K 8 9 7 | split stand stand | 10+0 higher-total 10, 10+0 lower-total -10",
                "push-22 | 9 T 9 8 T 2 T | split stand double | 10+0 higher-total 10, 0+20 higher-total 20",
                "push-22 | 9 T 9 8 T 3 2 | split stand double | 10+0 higher-total 10, 10+10 lower-total -10",
                "push-22 | 9 T 9 8 T 9 8 8 | split stand split stand stand | 10+0 higher-total 10, 0+10 lower-total 0,"
                        + " 0+10 lower-total 0",
                "push-22 | T T 9 6 6 | stand | 10+0 dealer-22 0",
                "push-22 | T T 9 6 7 | stand | 10+0 dealer-bust 10",
                "push-22 | 6 T 5 6 T 6 | double | 10+10 dealer-22 0",
                "push-22 | 9 T 9 6 T 9 T 6 | split hit stand | 10+0 player-bust -10, 0+10 dealer-22 0",
                "push-22,21-wins=yes | 9 T 9 6 T 2 T 6 | split hit stand | 10+0 twenty-one 10, 0+10 dealer-22 0",
                "push-22,dealer=no-draw,win=6:5 | 6 T 5 6 T | double | 10+10 higher-total 24"
            })
    void aWinPaysTheWholeStakeAndALossTakesWhatWasPaid(String rules, String cards, String actions, String hands) {
        SeatView seat = seat(played(dealt(rules, cards), actions), ADA);
        assertThat(seat.hands().stream()
                        .map(hand -> hand.bet() + "+" + hand.free() + " "
                                + hand.reason().orElseThrow() + " " + hand.net().orElseThrow()))
                .containsExactly(hands.split(", "));
        assertThat(seat.chips()).isEqualTo(Chips.of(100).plus(seat.net().orElseThrow()));

        Table table = dealt(rules, cards);
        for (String action : actions.split(" ")) {
            table = played(table, action);
            assertThat(Table.restore(table.save())).isEqualTo(table);
        }
    }

    @Test
    void aRecordGivesEachHandsSpotAndFreeStake() {
        Table table = moved(
                stacked("push-22,spots=2", "6 T T 5 9 8 9"),
                "seat any 100 Ada",
                "bet 10+25",
                "deal",
                "double",
                "stand");
        RoundRecord stored = RoundRecord.parse(RoundRecord.of(table.view()).toJson());
        assertThat(stored.seats().get(0).hands())
                .map(hand -> hand.free() + " on " + hand.spot())
                .containsExactly("10 on 1", "0 on 2");
    }

    @Test
    void aFreeActionNeedsNoChipsAndIsCalledFree() {
        Table table = moved(stacked("push-22", "5 T 5 8 2"), "seat any 10 Ada", "bet 10", "deal");
        assertThat(table.view().toJson()).contains("\"prices\":{\"hit\":0,\"stand\":0,\"double\":0,\"split\":0}");
        assertThat(turn(table).isFree(Action.DOUBLE)).isTrue();
        assertThat(Narrator.plain().ask(table.view())).contains("Doubling is free.", "Splitting is free.");
        assertThat(turn(played(table, "split")).actions()).doesNotContain(Action.DOUBLE);
    }

    @Test
    void aFreeKeyNeverAllowsWhatTheRulesForbid() {
        assertThat(turn(dealt("push-22,double=10-11", "6 T 3 8")).actions()).doesNotContain(Action.DOUBLE);
        assertThat(turn(dealt("push-22,hands=1", "8 T 8 8")).actions()).doesNotContain(Action.SPLIT);
    }

    @Test
    void aTieIsAPushForAFreeHandToo() {
        Table table = played(dealt("push-22", "9 T 9 8 T 9"), "split stand stand");
        assertThat(Narrator.plain().tell(table.events())).anyMatch(line -> line.startsWith("Hand 2. A push."));
    }

    @Test
    void onlyPaidStakesAreWagered() {
        RoundRecord record =
                RoundRecord.of(played(dealt("push-22", "6 T 5 8 2"), "double").view());
        assertThat(Stats.none().plus(record).toJson()).contains("\"wagered\":10", "\"net\":-10");
    }

    @Test
    void aVoidRoundGivesNoFreeStakeToThePlayer() {
        Table table = played(dealt("push-22", "5 T 5 8 6 2 3"), "split double");
        assertThat(seat(table.voidRound(), ADA).chips()).isEqualTo(Chips.of(100));
    }

    @Test
    void anOwnPayoutWinsOnTheWholeStakeAndLosesThePaidOne() {
        Rules rules = Rules.parse("push-22")
                .withPayout("by-total", hand -> hand.score().total() > 18 ? Payout.of(3, 1) : Payout.of(-1, 2));
        for (Map.Entry<String, Integer> drawn : Map.of("9", 60, "2", -5).entrySet()) {
            Table table = Table.open(rules, Seed.of(1), Cards.parse("6 T 5 8 " + drawn.getKey()));
            assertThat(seat(moved(table, "seat any 100 Ada", "bet 10", "deal", "double"), ADA)
                            .net())
                    .contains(Chips.of(drawn.getValue()));
        }
    }

    @Test
    void theDecisionAndItsRecordKnowAFreeHand() {
        Table first = played(dealt("push-22", "9 T 9 8 T 7"), "split");
        Table second = played(first, "stand");
        assertThat(Decision.of(first.view()).isFree()).isFalse();
        assertThat(Decision.of(second.view()).isFree()).isTrue();
        RoundRecord record =
                RoundRecord.parse(RoundRecord.of(played(second, "stand").view()).toJson());
        assertThat(record.seats().get(0).decisions())
                .extracting(decision -> decision.isFree())
                .containsExactly(false, false, true);
    }
}
