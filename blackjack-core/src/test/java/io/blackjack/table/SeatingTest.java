package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.BAD_BET;
import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.NAME_TAKEN;
import static io.blackjack.BlackjackException.Code.NOT_ENOUGH_CHIPS;
import static io.blackjack.BlackjackException.Code.TABLE_FULL;
import static io.blackjack.BlackjackException.Code.UNKNOWN_PLAYER;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.BO;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.events;
import static io.blackjack.table.Tables.played;
import static io.blackjack.table.Tables.seat;
import static io.blackjack.table.Tables.stacked;
import static io.blackjack.table.Tables.turn;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.seats.BetLimits;
import org.junit.jupiter.api.Test;

class SeatingTest {
    private final Table empty = stacked("bets=5-50,chip=5", "T 9 9 8");
    private final Table table = empty.join(ADA, Chips.of(100)).join(BO, Chips.of(10));

    @Test
    void aNameIsTrimmedAndFoundInAnyCase() {
        Table joined = Table.open(Rules.simple()).join((char) 0xA0 + " Große Ada\n");
        assertThat(seat(joined, " GROSSE ADA ").player()).isEqualTo("Große Ada");
        assertThat(joined.view().seat(BO)).isEmpty();
        assertRefused(NAME_TAKEN, () -> table.join("ADA")).contains("Ada is already");
        assertRefused(NAME_TAKEN, () -> empty.join("é").join("E" + (char) 0x301))
                .contains("already");
        assertRefused(UNKNOWN_PLAYER, () -> table.leave("Cy")).contains("\"Cy\"", "Seated: Ada and Bo.");
        assertRefused(UNKNOWN_PLAYER, () -> empty.leave("Cy")).contains("Join first");
    }

    @Test
    void aNameIsOneToSixtyFourPrintableCharacters() {
        assertThat(empty.join("🂡".repeat(64)).join("x").view().seats()).hasSize(2);
        assertRefused(INVALID, () -> empty.join("x".repeat(65))).contains("1 to 64");
        assertRefused(INVALID, () -> empty.join("  ")).contains("1 to 64");
        assertRefused(INVALID, () -> empty.join("A\033[2J")).contains("control character");
        assertRefused(INVALID, () -> empty.join("A" + (char) 0xD83C)).contains("half of a character");
    }

    @Test
    void aTableSeatsSeven() {
        Table full = table.join("3").join("4").join("5").join("6").join("7");
        assertRefused(TABLE_FULL, () -> full.join("8")).contains("7 seats");
    }

    @Test
    void aBetIsWithinTheLimitsAndTheSeatsMeans() {
        assertThat(seat(table.bet(ADA, Chips.of(5)).bet(ADA, Chips.of(50)), ADA).nextBet())
                .isEqualTo(Chips.of(50));
        for (int amount : new int[] {-5, 1, 7, 55}) {
            assertRefused(BAD_BET, () -> table.bet(ADA, Chips.of(amount))).endsWith("from 5 to 50, in steps of 5.");
        }
        assertRefused(BAD_BET, () -> stacked("casino", "").betAll(Chips.of(1001)))
                .endsWith("from 1 to 1000.");
        assertRefused(NOT_ENOUGH_CHIPS, () -> table.bet(BO, Chips.of(15)))
                .isEqualTo("Bo has 10 chips, too few to bet 15.");
    }

    @Test
    void everySeatThatCanPayBetsAtOnce() {
        assertThat(events(table.betAll(Chips.of(10)))).containsExactly("bet-placed Ada", "bet-placed Bo");
        assertThat(events(table.betAll(Chips.of(15)))).containsExactly("bet-placed Ada");
        assertRefused(
                        NOT_ENOUGH_CHIPS,
                        () -> table.removeChips(ADA, Chips.of(95)).betAll(Chips.of(15)))
                .contains("Bo has 10");
        assertRefused(ILLEGAL_ACTION, () -> empty.betAll(Chips.of(5))).contains("Join first");
    }

    @Test
    void aBetHoldsForOneRoundAndIsWithdrawnByZeroOrByTooFewChips() {
        Table bet = table.betAll(Chips.of(10));
        assertThat(events(bet.bet(BO, Chips.ZERO))).containsExactly("bet-withdrawn Bo");
        Table dealt = bet.removeChips(BO, Chips.of(1)).deal();
        assertThat(events(dealt)).contains("bet-withdrawn Bo");
        Table finished = played(dealt, "stand");
        assertThat(seat(finished, BO).hands()).isEmpty();
        assertThat(seat(finished, BO).net()).isEmpty();
        assertRefused(ILLEGAL_ACTION, finished::deal).contains("Bet first");
        assertRefused(ILLEGAL_ACTION, empty::deal).contains("Join first");
    }

    @Test
    void withoutBetsEveryAmountIsZero() {
        Table free = stacked("simple", "").join(ADA, Chips.of(100));
        assertThat(events(free)).containsExactly("joined Ada");
        assertThat(seat(free, ADA).chips()).isEqualTo(Chips.ZERO);
        assertRefused(BAD_BET, () -> free.bet(ADA, Chips.ZERO)).contains("no bets");
        assertRefused(ILLEGAL_ACTION, () -> free.addChips(ADA, Chips.of(5))).contains("no bets");
    }

    @Test
    void chipsComeAndGoInPositiveAmounts() {
        assertRefused(INVALID, () -> table.addChips(ADA, Chips.ZERO)).contains("above 0");
        assertRefused(INVALID, () -> table.removeChips(ADA, Chips.of(-1))).contains("above 0");
        assertRefused(INVALID, () -> empty.join(ADA, Chips.of(-1))).contains("not -1");
        assertRefused(NOT_ENOUGH_CHIPS, () -> table.removeChips(BO, Chips.of(11)))
                .contains("take out 11");
    }

    @Test
    void everySeatGetsChipsInOneChange() {
        assertThat(events(table.addChipsToAll(Chips.of(5))))
                .containsExactly("chips-added Ada chips=5", "chips-added Bo chips=5");
        assertRefused(ILLEGAL_ACTION, () -> empty.addChipsToAll(Chips.of(5))).contains("Join first");
    }

    @Test
    void noWinCanOverflowASeat() {
        Table rich = empty.join(ADA, BetLimits.MOST_CHIPS);
        assertRefused(INVALID, () -> rich.addChips(ADA, Chips.of(1))).contains("at most");
        assertRefused(INVALID, () -> empty.join(ADA, BetLimits.MOST_CHIPS.plus(Chips.of(1))))
                .contains("holds 0 to");
        Table richer = played(rich.betAll(Chips.of(50)).deal(), "stand");
        assertRefused(BAD_BET, () -> richer.betAll(Chips.of(5))).contains("Take some out");
        assertThat(Table.restore(richer.save())).isEqualTo(richer);
    }

    @Test
    void whoLeavesInARoundDeclinesStandsAndIsSettledWithTheOthers() {
        Table dealt = dealt("casino", "T T A 9 6 7", ADA, BO);
        Table leaving = dealt.bet(ADA, Chips.of(5)).leave(ADA);
        assertThat(events(leaving)).containsExactly("leaving Ada", "action-taken Ada hand=0 decline");
        assertThat(seat(leaving, ADA).isLeaving()).isTrue();
        assertThat(seat(leaving, ADA).nextBet()).isEqualTo(Chips.ZERO);
        assertThat(turn(leaving).id()).isNotEqualTo(turn(dealt).id());
        assertThat(events(leaving.betAll(Chips.of(5)))).containsExactly("bet-placed Bo");
        assertRefused(
                        NOT_ENOUGH_CHIPS,
                        () -> leaving.addChips(ADA, Chips.of(50)).betAll(Chips.of(100)))
                .contains("Bo has 90");
        assertRefused(NAME_TAKEN, () -> leaving.join(ADA)).contains("already");
        assertRefused(ILLEGAL_ACTION, () -> leaving.leave(ADA)).contains("end of this round");
        assertRefused(ILLEGAL_ACTION, () -> leaving.bet(ADA, Chips.of(5))).contains("end of this round");

        Table finished = played(leaving, "decline stand");
        assertThat(events(finished)).endsWith("left Ada chips=-110");
        assertThat(finished.view().seats()).map(SeatView::player).containsExactly(BO);
    }

    @Test
    void whoIsNotInTheRoundComesAndGoesWithoutDisturbingIt() {
        Table dealt = table.bet(BO, Chips.of(5)).deal();
        Table changed = dealt.join("Cy", Chips.of(5)).bet("Cy", Chips.of(5)).leave(ADA);
        assertThat(events(changed)).containsExactly("left Ada chips=-100");
        assertThat(turn(changed)).isEqualTo(turn(dealt));
        assertThat(changed.version()).isEqualTo(dealt.version() + 3);
    }

    @Test
    void takingOutChipsCanEndADecisionThatNeededThem() {
        Table aces = played(dealt("vegas", "A 9 A 8 A A"), "split");
        assertThat(aces.removeChips(ADA, Chips.of(80)).view().phase()).isEqualTo(Phase.FINISHED);
        Table offered = dealt("casino", "T A 9 5");
        assertThat(turn(offered.removeChips(ADA, Chips.of(90))).id())
                .isNotEqualTo(turn(offered).id());
    }
}
