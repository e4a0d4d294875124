package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.BAD_BET;
import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.STALE_TURN;
import static io.blackjack.BlackjackException.Code.UNKNOWN_PLAYER;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.BO;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.events;
import static io.blackjack.table.Tables.moved;
import static io.blackjack.table.Tables.played;
import static io.blackjack.table.Tables.seat;
import static io.blackjack.table.Tables.stacked;
import static io.blackjack.table.Tables.turn;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.seats.BetLimits;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveTest {
    private static final Chips TEN = Chips.of(10);

    private final Table finished = played(dealt("casino", "6 T T 5 9 8 9", ADA, BO), "double stand");

    @Test
    void everyMoveReadsBackWhateverTheName() {
        for (String name : List.of("Ada", "Mary  Ann", "5", "any 5 at", "deal", "at 1 x!")) {
            for (Move move : List.of(
                    Move.join(name, Chips.ZERO),
                    Move.join(name, BetLimits.MOST_CHIPS),
                    Move.join(name, Chips.ZERO, 3),
                    Move.leave(name),
                    Move.addChips(name, TEN),
                    Move.addChipsToAll(TEN),
                    Move.removeChips(name, Chips.parse("0.05")),
                    Move.bet(name, TEN.negated()),
                    Move.betAll(TEN),
                    Move.sideBet(name, "21+3", TEN),
                    Move.sideBetAll("5", TEN),
                    Move.rebetAll(),
                    Move.rebet(name),
                    Move.deal(),
                    Move.play(Action.HIT),
                    Move.play(name, Action.SPLIT),
                    Move.timeout(),
                    Move.voidRound())) {
                Move read = Move.parse(move.at("1f").toString());
                assertThat(Move.parse(move.toString()))
                        .isEqualTo(move)
                        .hasSameHashCodeAs(move)
                        .isNotEqualTo(read);
                assertThat(List.of(read.kind(), read.player(), read.amount(), read.action(), read.place()))
                        .containsExactly(move.kind(), move.player(), move.amount(), move.action(), move.place());
            }
        }
        assertThat(Move.parse(" BET\t7.5  Mary  Ann ")).hasToString("bet 7.50 Mary  Ann");
        assertThat(Move.parse("Hold")).isEqualTo(Move.play(Action.STAND));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "bet | Give an amount",
                "buy ten | not an amount",
                "bet $5 | not an amount",
                "join | Give a name",
                "cash-out 5 | Give a name",
                "deal now | Write deal alone",
                "seat x 5 Ada | not a place",
                "dael | Did you mean \"deal\"?",
                "twist | Choose bet",
                "at ? hit | not a turn's token",
                "at 1 at 2 hit | Unknown command",
                "'' | Unknown command"
            })
    void theNotationIsStrict(String text, String words) {
        assertRefused(INVALID, () -> Move.parse(text)).contains(words);
    }

    @Test
    void aBlankNameIsNeverEverybody() {
        assertRefused(UNKNOWN_PLAYER, () -> Move.bet(" ", TEN)).contains("Give a name");
    }

    @Test
    void severalMovesKeepAllTheirEventsAndRoundsOrNoneCounts() {
        Table seated = stacked("casino", "A 9 K 7 A 9 K 7").join(ADA, Chips.of(100));
        Table twice = moved(seated, "bet 10", "deal", "rebet", "deal");
        assertThat(twice.version()).isEqualTo(seated.version() + 4);
        assertThat(events(twice))
                .startsWith("bet-placed Ada", "shuffled")
                .endsWith("hand-settled Ada hand=0 player-blackjack chips=25 net=15");
        assertThat(twice.finishedRounds()).map(TableView::round).containsExactly(1L, 2L);
        assertThat(twice.bet(ADA, TEN).finishedRounds()).isEmpty();
        assertThat(Table.restore(twice.save()).finishedRounds()).isEmpty();
        assertRefused(ILLEGAL_ACTION, () -> moved(seated, "bet 10", "deal", "hit"))
                .contains("no hand");
        assertThat(twice.apply()).isEqualTo(twice).extracting(Table::events).isEqualTo(List.of());
    }

    @Test
    void aRebetRepeatsTheFirstBetOfThoseWhoHaveNotChosenSince() {
        assertThat(moved(finished, "rebet").view().seats())
                .map(SeatView::nextBet)
                .containsExactly(TEN, TEN);
        assertThat(moved(finished, "rebet bo").view().seats())
                .map(SeatView::nextBet)
                .containsExactly(Chips.ZERO, TEN);
        assertThat(events(moved(finished.bet(ADA, Chips.of(3)), "rebet"))).containsExactly("bet-placed Bo");
        assertThat(events(moved(Table.restore(finished.bet(ADA, Chips.ZERO).save()), "rebet")))
                .containsExactly("bet-placed Bo");
        assertThat(events(moved(finished.removeChips(BO, Chips.of(101)), "rebet")))
                .containsExactly("bet-placed Ada");
        assertThat(events(moved(finished.betAll(TEN), "rebet"))).isEmpty();
    }

    @Test
    void aRebetThatLeavesNoBetIsRefused() {
        assertRefused(BAD_BET, () -> moved(finished, "bet 0", "rebet")).contains("Nobody has a last bet");
        assertRefused(BAD_BET, () -> moved(finished, "seat any 50 Cy", "rebet Cy"))
                .contains("Cy has no last bet");
        assertRefused(BAD_BET, () -> moved(dealt("simple", ""), "rebet")).contains("no bets");
    }

    @Test
    void aTimeoutDeclinesOrStandsEveryOpenHandOfOneSeat() {
        Table declined = moved(dealt("casino", "8 T A 8 9 5 2 3", ADA, BO), "timeout");
        assertThat(events(declined)).containsExactly("action-taken Ada hand=0 decline");
        Table split = moved(declined, "timeout", "split");
        Table idle = moved(split, "timeout");
        assertThat(idle.version()).isEqualTo(split.version() + 1);
        assertThat(seat(idle, ADA).hands()).map(hand -> hand.score().total()).containsExactly(10, 11);
        assertThat(turn(idle).player()).isEqualTo(BO);
        assertRefused(ILLEGAL_ACTION, () -> moved(finished, "timeout")).contains("no round");
    }

    @Test
    void aTokenIsForOneDecisionAtOneTable() {
        Table table = dealt("casino", "2 T 9 3 9 9 4", ADA, BO);
        Table other = moved(
                Table.open(Rules.casino(), Seed.of(2), Cards.parse("2 T 9 3 9 9 4")),
                "seat any 100 Ada",
                "seat any 100 Bo",
                "bet 10",
                "deal");
        String token = table.turnToken().orElseThrow();
        Move hit = Move.play(ADA, Action.HIT).at(token);
        assertThat(token).matches("[0-9a-f]{12}");
        assertThat(other.view()).isEqualTo(table.view());
        assertRefused(STALE_TURN, () -> other.apply(hit)).isEqualTo("Cannot hit: that turn has passed. Look again.");
        assertRefused(STALE_TURN, () -> table.apply(hit, hit)).contains("passed");
        assertRefused(
                        STALE_TURN,
                        () -> played(table, "stand").apply(Move.timeout().at(token)))
                .contains("passed");
        assertRefused(STALE_TURN, () -> finished.apply(hit)).contains("passed");
        assertThat(Table.restore(table.bet(BO, TEN).save()).apply(hit).version())
                .isEqualTo(table.version() + 2);
        assertThat(finished.turnToken()).isEmpty();
    }
}
