package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.BO;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.moved;
import static io.blackjack.table.Tables.seat;
import static io.blackjack.table.Tables.stacked;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.rules.Chips;
import io.blackjack.text.Narrator;
import java.util.List;
import org.junit.jupiter.api.Test;

class AwayTest {
    private static final String NINES = "9 9 9 9 9 9 9 9 9 9 9 9 9 9";

    /** Both have played a round, Bo for 25 and a side bet of 5. */
    private final Table played = moved(
            stacked("21+3=yes", NINES),
            "seat any 100 Ada",
            "seat any 100 Bo",
            "bet 10 Ada",
            "bet 25 Bo",
            "side 21+3 5 Bo",
            "deal",
            "stand",
            "stand");

    @Test
    void goingAwayWithdrawsTheNextBets() {
        Table away = moved(moved(played, "rebet"), "away Bo");
        assertThat(away.events())
                .extracting(event -> event.kind().toString())
                .containsExactly("bet-withdrawn", "side-bet-withdrawn", "went-away");
        assertThat(seat(away, BO).toString()).contains("\"nextBet\":0", "\"nextSideBets\":[]", "\"away\":true");
        assertThat(Table.restore(away.save())).isEqualTo(away);
    }

    @Test
    void aRoundInPlayGoesOnAsItWas() {
        Table table = dealt("casino", NINES, ADA, BO);
        Table away = moved(table, "away Ada");
        assertThat(away.turnToken()).isEqualTo(table.turnToken());
        assertThat(away.view().actions()).isEqualTo(table.view().actions());
    }

    @Test
    void movesForAllPassTheSeatOverAndItIsNotDealtIn() {
        Table table = moved(played, "away Bo", "rebet", "bet 5", "side 21+3 1", "deal");
        assertThat(seat(table, BO).hands()).isEmpty();
        assertThat(seat(table, BO).place()).isEqualTo(2);
        assertThat(seat(moved(stacked("simple", ""), "join Ada", "join Bo", "away Ada", "deal"), ADA)
                        .hands())
                .isEmpty();
    }

    @Test
    void theLastBetsOutlastMissedRoundsAndSaving() {
        Table missed = Table.restore(moved(played, "away Bo", "rebet", "deal", "stand", "rebet", "deal", "stand")
                .save());
        for (Table back : List.of(
                moved(missed, "rebet Bo"),
                moved(Table.restore(moved(missed, "back Bo").save()), "rebet"))) {
            assertThat(seat(back, BO).isAway()).isFalse();
            assertThat(seat(back, BO).nextBet()).isEqualTo(Chips.of(25));
            assertThat(seat(back, BO).nextSideBets())
                    .extracting(SideStake::stake)
                    .containsExactly(Chips.of(5));
        }
        assertThat(seat(moved(missed, "back Bo", "bet 0 Bo", "rebet"), BO).nextBet())
                .isEqualTo(Chips.ZERO);
    }

    @Test
    void onlyTheSeatsOwnBetAboveZeroBringsItBack() {
        Table away = moved(played, "away Bo");
        assertThat(Narrator.plain().tell(moved(away, "bet 5 Bo").events()))
                .containsExactly("Bo is back.", "Bo bets 5 on the next round.");
        assertThat(seat(moved(away, "bet 0 Bo", "side 21+3 5 Bo", "buy 5 Bo"), BO)
                        .isAway())
                .isTrue();
    }

    @Test
    void whatMakesNoSenseIsRefused() {
        assertRefused(ILLEGAL_ACTION, () -> moved(played, "away Bo", "away Bo")).contains("away already");
        assertRefused(ILLEGAL_ACTION, () -> moved(played, "back Bo")).contains("not away");
        for (String move : List.of("bet 5", "deal")) {
            assertRefused(ILLEGAL_ACTION, () -> moved(played, "away Ada", "away Bo", move))
                    .contains("Everybody is away");
        }
    }

    @Test
    void peopleTypeItAndAListOfBetsIsForThoseWhoArePresent() {
        TableView view = moved(played, "seat any 100 Cy", "away Bo").view();
        assertThat(Move.read("afk", ADA, view)).hasToString("away Ada");
        assertThat(Move.readAtKeyboard("back bo", view)).hasToString("[back Bo]");
        assertThat(Move.readAtKeyboard("10 25", view)).hasToString("[bet 10 Ada, bet 25 Cy, deal]");
    }
}
