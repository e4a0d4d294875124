package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.STALE_TURN;
import static io.blackjack.BlackjackException.Code.TABLE_FULL;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.BO;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.events;
import static io.blackjack.table.Tables.moved;
import static io.blackjack.table.Tables.played;
import static io.blackjack.table.Tables.seat;
import static io.blackjack.table.Tables.stacked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BetweenRoundsTest {
    @Test
    void aDoubleClickOnDealDealsOneRoundThoughABlackjackEndsIt() {
        Table table = moved(stacked("casino", "A 9 K 7"), "seat any 100 Ada");
        Move[] click = {Move.bet(ADA, Chips.of(10)), Move.deal().at(table.dealToken())};
        Table finished = table.apply(click);

        assertThat(finished.view().phase()).isEqualTo(Phase.FINISHED);
        assertRefused(STALE_TURN, () -> finished.apply(click));
    }

    @Test
    void aDealTokenLastsWhilePlayersBetComeAndGoAndThroughSaving() {
        Table finished = played(dealt("casino", "T T 9 T T 9", ADA, BO), "stand stand");
        Table later = Table.restore(moved(finished, "leave Bo", "join Cy", "credit 5 Cy", "bet 5", "away Ada")
                .save());

        assertThat(later.dealToken()).isEqualTo(finished.dealToken()).matches("[0-9a-f]{12}");
        assertThat(later.apply(Move.deal().at(finished.dealToken())).view().round())
                .isEqualTo(2);
    }

    @Test
    void aDealTokenIsForOneTableWithItsRulesAndShoe() {
        Table table = Table.open(Rules.simple(), Seed.of(1)).join(ADA);
        Move deal = Move.deal().at(table.dealToken());

        assertRefused(
                STALE_TURN,
                () -> Table.open(Rules.simple(), Seed.of(2)).join(ADA).apply(deal));
        assertRefused(STALE_TURN, () -> table.withRules(Rules.simple()).apply(deal));
        assertRefused(STALE_TURN, () -> table.withNewShoe(Seed.of(2)).apply(deal));
        assertRefused(STALE_TURN, () -> table.deal().apply(Move.timeout().at(table.dealToken())));
    }

    @Test
    void neitherIsForARound() {
        Table table = dealt("casino", "T 9 6 7");

        assertRefused(ILLEGAL_ACTION, table::dealToken);
        assertRefused(ILLEGAL_ACTION, () -> table.withRules(Rules.simple())).contains("between rounds");
    }

    @Test
    void otherRulesKeepThePlayersAsTheyAreAndWithdrawTheirBets() {
        Table before = moved(
                stacked("casino,21+3=yes", "T 9 T 8"),
                "seat 5 100 Ada",
                "seat 2 50 Bo",
                "credit 7 Ada",
                "away Bo",
                "bet 10",
                "deal",
                "stand",
                "bet 20",
                "side 21+3 5");
        Table after = before.withRules(Rules.parse("vegas,bets=25-50"));

        assertThat(after.version()).isGreaterThan(before.version());
        assertThat(after.view().round()).isEqualTo(1);
        assertThat(after.view().phase()).isEqualTo(Phase.BETTING);
        assertThat(after.view().seats())
                .extracting(SeatView::player, SeatView::place, SeatView::chips, SeatView::credit, SeatView::isAway)
                .containsExactly(
                        tuple(BO, 2, Chips.of(50), Chips.ZERO, true), tuple(ADA, 5, Chips.of(110), Chips.of(7), false));
        assertThat(after.view().seats())
                .allMatch(seat -> seat.standingBets().isEmpty() && seat.hands().isEmpty());
        assertThat(events(after)).containsExactly("bet-withdrawn Ada", "side-bet-withdrawn Ada 21+3");
        assertThat(Table.restore(after.save())).isEqualTo(after);
    }

    @Test
    void chipsLieIdleAtATableWithoutBetsAndCanStillBeTakenHome() {
        Table idle = Table.restore(moved(stacked("casino", ""), "seat any 100 Ada")
                .withRules(Rules.simple())
                .deal()
                .voidRound()
                .save());

        assertThat(seat(idle.withRules(Rules.casino()), ADA).chips()).isEqualTo(Chips.of(100));
        assertThat(events(moved(idle, "cash-out 30 Ada", "leave Ada")))
                .containsExactly("chips-removed Ada chips=-30", "left Ada chips=-70");
    }

    @Test
    void otherRulesDealTheSeedsNextShoe() {
        Table table = Table.open(Rules.casino(), Seed.of(42))
                .join(ADA)
                .withRules(Rules.simple())
                .deal();
        List<Card> order = Cards.shuffled(Cards.deck(), Seed.of(42), 1);

        assertThat(events(table)).startsWith("shuffled");
        assertThat(seat(table, ADA).hands().get(0).cards()).containsExactly(order.get(0), order.get(2));
    }

    @Test
    void aNewSeedAfterOtherRulesBeginsWithItsFirstShoe() {
        Table table =
                dealt("simple", "T 9 6 7").voidRound().withRules(Rules.simple()).withNewShoe(Seed.of(42));
        List<Card> order = Cards.shuffled(Cards.deck(), Seed.of(42), 0);

        assertThat(seat(Table.restore(table.save()).deal(), ADA).hands().get(0).cards())
                .containsExactly(order.get(0), order.get(2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"join Bo", "seat 4 0 Bo"})
    void rulesThatLackATakenPlaceAreRefused(String join) {
        Table table = moved(stacked("casino", ""), "join Ada", join);
        int place = seat(table, BO).place();

        assertRefused(TABLE_FULL, () -> table.withRules(Rules.parse("seats=" + (place - 1))))
                .contains("Bo");
        assertThat(seat(table.withRules(Rules.parse("seats=" + place)), BO).place())
                .isEqualTo(place);
    }
}
