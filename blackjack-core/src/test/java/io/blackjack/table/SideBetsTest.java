package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.BAD_BET;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.NOT_ENOUGH_CHIPS;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.events;
import static io.blackjack.table.Tables.moved;
import static io.blackjack.table.Tables.seat;
import static io.blackjack.table.Tables.stacked;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.rules.Chips;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SideBetsTest {
    private static final String ALL = "perfect-pairs=yes,21+3=yes,lucky-ladies=yes";

    private final Table seated = moved(stacked(ALL + ",chip=1", "8S 9H 8H 9C 8D T T T"), "seat any 40 Ada");

    @ParameterizedTest
    @CsvSource({
        "perfect-pairs, 8S 2D 8S 9C, perfect-pair, 25",
        "perfect-pairs, 8S 2D 8C 9C, coloured-pair, 12",
        "perfect-pairs, 8S 2D 8H 9C, mixed-pair, 6",
        "perfect-pairs, KS 2D QS 9C, , -1",
        "21+3, 8S 8S 8S 9C, suited-trips, 100",
        "21+3, QS AS KS 9C, straight-flush, 40",
        "21+3, 8S 8H 8S 9C, three-of-a-kind, 30",
        "21+3, 3S AH 2S 9C, straight, 10",
        "21+3, KS 2S AS 9C, flush, 5",
        "21+3, KS 2H AS 9C, , -1",
        "lucky-ladies, QH KS QH AC, queens-and-blackjack, 1000",
        "lucky-ladies, QH KS QH 9C, queens-of-hearts, 125",
        "lucky-ladies, QS KS QS AC, matched-20, 19",
        "lucky-ladies, AS KS 9S 9C, suited-20, 9",
        "lucky-ladies, QH KS QD 9C, any-20, 4"
    })
    void theFirstLineThatFitsIsPaid(String name, String cards, String line, int net) {
        Table table = moved(stacked(ALL, cards), "seat any 100 Ada", "side " + name + " 1", "bet 10", "deal");
        while (table.view().phase().isInRound()) {
            assertThat(seat(table, ADA).sideBets())
                    .containsExactly(new SideStake(name, 1, Chips.of(1), Optional.empty(), Optional.empty()));
            table = table.apply(Move.timeout());
        }
        SeatView seat = seat(table, ADA);
        assertThat(seat.sideBets())
                .containsExactly(
                        new SideStake(name, 1, Chips.of(1), Optional.ofNullable(line), Optional.of(Chips.of(net))));
        assertThat(seat.net())
                .contains(seat.hands().get(0).net().orElseThrow().plus(Chips.of(net)))
                .contains(seat.chips().minus(Chips.of(100)));
    }

    @Test
    void itIsSettledOnTheCardsFirstDealtAndAVoidRoundReturnsIt() {
        Table split = moved(seated, "bet 10", "side perfect-pairs 2", "deal", "split", "split");
        assertThat(events(moved(split, "timeout")))
                .contains("side-bet-settled Ada perfect-pairs mixed-pair chips=14 net=12");
        Table later = moved(
                stacked(ALL, "8S 9H 8C 9C T 8D T T"),
                "seat any 40 Ada",
                "bet 10",
                "side perfect-pairs 2",
                "deal",
                "split",
                "stand",
                "split",
                "timeout");
        assertThat(seat(Table.restore(later.save()), ADA).sideBets().get(0).line())
                .contains("coloured-pair");
        assertThat(seat(split.voidRound(), ADA).chips()).isEqualTo(Chips.of(40));
    }

    @Test
    void itMustBeOfferedWithinTheLimitAndAffordableBesideTheOthers() {
        assertRefused(BAD_BET, () -> moved(seated, "side royal 5"))
                .contains("\"royal\"", "Perfect Pairs, 21+3 and Lucky Ladies");
        assertRefused(BAD_BET, () -> moved(stacked("casino", ""), "side 21+3 5"))
                .contains("It has none");
        for (String amount : List.of("-1", "0.50", "1001")) {
            assertRefused(BAD_BET, () -> moved(seated, "side 21+3 " + amount))
                    .contains("from 1 to 1000, in steps of 1");
        }
        assertRefused(NOT_ENOUGH_CHIPS, () -> moved(seated, "bet 30", "side 21+3 6", "side lucky-ladies 5 Ada"))
                .contains("41", "has 40");
    }

    @Test
    void itGoesFirstWhenTheSeatIsShortAndNeverStandsAlone() {
        assertThat(events(moved(seated, "side 21+3 6", "bet 35", "deal")))
                .contains("bet-staked Ada chips=-35", "side-bet-withdrawn Ada 21+3");
        Table alone = moved(seated, "seat any 9 Bo", "side 21+3 6", "bet 5 Bo");
        assertThat(events(alone.deal())).contains("side-bet-withdrawn Ada 21+3", "side-bet-withdrawn Bo 21+3");
        assertThat(seat(alone.deal(), ADA).chips()).isEqualTo(Chips.of(40));
    }

    @Test
    void aRebetRepeatsThoseThatWereNotSetOrWithdrawnSince() {
        Table finished =
                moved(seated, "bet 2", "side 21+3 1", "side lucky-ladies 2", "side perfect-pairs 3", "deal", "stand");
        assertThat(seat(finished, ADA).nextSideBets()).isEmpty();
        Table again = moved(
                Table.restore(
                        moved(finished, "side 21+3 0", "side lucky-ladies 4").save()),
                "rebet");
        assertThat(seat(again, ADA).nextSideBets())
                .map(side -> side.name() + " " + side.stake())
                .containsExactly("perfect-pairs 3", "lucky-ladies 4");
    }

    @Test
    void aRebetCountsASideBetThatWasRaisedSince() {
        Table finished =
                moved(stacked(ALL, "TS 9H TD 8C"), "seat any 100 Ada", "bet 50", "side 21+3 1", "deal", "stand");
        Chips chips = seat(finished, ADA).chips();
        Table raised = moved(finished, "side 21+3 " + chips.minus(Chips.of(49)));
        assertThat(seat(moved(finished, "rebet"), ADA).nextBet()).isEqualTo(Chips.of(50));
        assertRefused(BAD_BET, () -> moved(raised, "rebet"));
    }

    @Test
    void peopleCanTypeIt() {
        TableView view = moved(seated, "side 21+3 5").view();
        assertThat(Move.read("Perfect Pairs $5!", ADA, view)).hasToString("side perfect-pairs 5 Ada");
        assertRefused(INVALID, () -> Move.read("perfect pair 5", ADA, view))
                .contains("Did you mean \"perfect-pairs\"?");
        assertRefused(INVALID, () -> Move.readAtKeyboard("luky ladies 5", view)).contains("\"lucky-ladies\"?");
        assertThat(Move.read("all in", ADA, view)).hasToString("bet 35 Ada");
        assertThat(Move.readAtKeyboard("side 21 + 3 ada 2", view))
                .containsExactly(Move.sideBet(ADA, "21+3", Chips.of(2)));
        assertRefused(BAD_BET, () -> Move.read("side royal 5", ADA, view)).contains("does not offer");
    }

    @Test
    void theHighestOddsOnTheHighestBetsOverflowNothing() {
        String most = " 1000000000000";
        Table table = moved(
                stacked(
                        "bets=1-1000000000000,perfect-pairs=10000,21+3=10000,lucky-ladies=10000,win=100:1",
                        "QH QH QH 9C"),
                "seat any 1000000000000000 Ada",
                "bet" + most,
                "side 21+3" + most,
                "side perfect-pairs" + most,
                "side lucky-ladies" + most,
                "deal",
                "stand");
        assertThat(seat(Table.restore(table.save()), ADA).net()).contains(Chips.of(30_100_000_000_000_000L));
    }

    @Test
    void placingAndWithdrawingAreEvents() {
        assertThat(events(moved(seated, "side 21+3 5 Ada", "side 21+3 0 Ada")))
                .satisfiesExactly(
                        placed -> assertThat(placed).startsWith("side-bet-placed Ada 21+3"),
                        withdrawn -> assertThat(withdrawn).isEqualTo("side-bet-withdrawn Ada 21+3"));
    }
}
