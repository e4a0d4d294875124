package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.played;
import static io.blackjack.table.Tables.seat;
import static io.blackjack.table.Tables.stacked;
import static io.blackjack.table.Tables.turn;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.rules.Action;
import io.blackjack.text.Narrator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HouseRulesTest {
    /** Ada bets 10. Each hand is its reason, its net and any bonus. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "ties=dealer | T T 8 8 | stand | tie-lost -10",
                "ties=player,win=6:5 | T T 8 8 | stand | tie-won 12",
                "ties=dealer | A K K A | '' | both-blackjack 0",
                "blackjack-ties=dealer | A K K A | '' | blackjack-tie-lost -10",
                "blackjack-ties=player,win=2:1 | A K K A | '' | blackjack-tie-won 15",
                "21-wins=yes | T 5 5 6 6 T | hit | twenty-one 10",
                "21-wins=yes,hole=none | T K 5 6 A | hit | dealer-blackjack -10",
                "win=9:10,chip=5 | 6 9 5 9 T | double | higher-total 15",
                "dealer-stands=16 | T T 7 6 5 | stand | higher-total 10",
                "dealer-stands=18,dealer=h17 | T 7 9 A 2 | stand | lower-total -10",
                "double=8-11 | 5 9 3 9 A | double | higher-total 20",
                "double=8-11 | 5 9 6 9 9 | double | higher-total 20",
                "double-after-hit=yes | 2 9 3 9 5 T | hit double | higher-total 20",
                "rescue=yes | 6 T 5 9 2 | double surrender | surrender -10",
                "rescue=yes | 8 T 8 9 2 3 T | split double surrender stand | surrender -10, lower-total -10",
                "rescue=yes,charlie=5,double-after-hit=yes | 2 T 2 9 2 2 3 | hit hit double | charlie 20",
                "hit-split-aces=yes,double-split-aces=yes | A 9 A 9 5 4 9 | split double stand |"
                        + " higher-total 20, higher-total 10",
                "hole=none,obo=yes | 6 K 6 T A | double | dealer-blackjack -10",
                "hole=none,obo=yes,rescue=yes | 8 K 8 3 2 T T A | split double surrender hit |"
                        + " dealer-blackjack -10, returned 0",
                "hole=none,obo=yes,surrender=early | T K 6 A | surrender | surrender -5",
                "777=3:1/2:1/3:2 | 7S 9 7S 9 7S | hit | higher-total 30 777",
                "777=3:1/2:1/3:2 | 7H 9 7H 9 7H | hit | higher-total 20 777",
                "777=3:1/2:1/3:2 | 7S 9 7S 9 7H | hit | higher-total 15 777",
                "777=3:1 | 7S 9 7S 9 7S | double | higher-total 20",
                "777=3:1 | 7 5 7 6 7 T | hit | equal-total 0",
                "678=3:1/2:1/3:2 | 8D 9 8S 9 6D 7D T | split hit stand | higher-total 20 678, equal-total 0",
                "678=2:1,win=2:1 | 8 9 6 9 7 | hit | higher-total 20 678",
                "678=3:2,win=2:1 | 8 9 6 9 7 | hit | higher-total 20",
                "long-21=3:1/2:1/3:2 | 2 9 3 9 4 5 7 | hit hit hit | higher-total 15 long-21",
                "long-21=3:1/2:1/3:2 | 2 9 2 9 2 2 3 T | hit hit hit hit | higher-total 20 long-21",
                "long-21=3:1/2:1/3:2 | 2 9 2 9 2 2 2 2 2 7 | hit hit hit hit hit hit | higher-total 30 long-21",
                "long-21=3:1,charlie=5 | 2 9 3 9 4 5 7 | hit hit hit | charlie 30 long-21"
            })
    void aHandIsSettledByTheFirstRowThatFits(String rules, String cards, String actions, String results) {
        Table table = actions.isEmpty() ? dealt(rules, cards) : played(dealt(rules, cards), actions);
        assertThat(seat(table, ADA).hands())
                .map(hand -> hand.reason().orElseThrow() + " " + hand.net().orElseThrow()
                        + hand.bonus().map(key -> " " + key).orElse(""))
                .containsExactly(results.split(", "));
    }

    @Test
    void aDoubledHandUnderTwentyOneOnlyStandsOrIsRescued() {
        Table doubled = played(dealt("rescue=yes", "6 T 5 9 2"), "double");
        assertThat(doubled.view().actions()).containsExactly(Action.STAND, Action.SURRENDER);
        assertRefused(ILLEGAL_ACTION, () -> doubled.play(Action.HIT)).contains("has been doubled");
        assertThat(Narrator.plain().ask(doubled.view()))
                .isEqualTo("Surrendering now gives back 10 of the 20 staked."
                        + " Ada, you have 13 after doubling: stand or surrender?");
        assertThat(played(dealt("rescue=yes", "6 T 5 9 T"), "double").view().phase())
                .isEqualTo(Phase.FINISHED);
    }

    @Test
    void theDealerDrawsNoMoreForATwentyOneThatHasWon() {
        assertThat(played(dealt("21-wins=yes", "T 5 5 6 6 T"), "hit")
                        .view()
                        .dealer()
                        .cards())
                .hasSize(2);
    }

    @Test
    void aShortDeckLacksItsRanksAndSetsThePenetration() {
        Table table = stacked("decks=1,without=T,penetration=50", "");
        assertThat(table.view().remaining()).isEqualTo(48);
        assertRefused(INVALID, () -> stacked("spanish-21", "T")).contains("rank T", "holds 0");
        assertThat(dealt("without=TJQK", "5 A 9 9").view().phase()).isEqualTo(Phase.PLAYING);
    }

    @Test
    void insuranceIsNoEvenMoneyWhereATiedBlackjackWins() {
        assertThat(turn(dealt("spanish-21", "A A K 5")).isEvenMoney()).isFalse();
    }

    @Test
    void aResultSaysWhichBonusPaid() {
        assertThat(Narrator.plain()
                        .tell(played(dealt("spanish-21", "7S 9 7S 9 7S"), "hit").events()))
                .endsWith("Ada wins 30. Any 21 wins, here against the dealer's 18. Three sevens of spades pay 3:1.");
    }
}
