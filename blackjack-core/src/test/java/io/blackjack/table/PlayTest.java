package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.NOT_ENOUGH_CHIPS;
import static io.blackjack.BlackjackException.Code.NOT_YOUR_TURN;
import static io.blackjack.BlackjackException.Code.STALE_TURN;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.rules.Action.DOUBLE;
import static io.blackjack.rules.Action.HIT;
import static io.blackjack.rules.Action.INSURE;
import static io.blackjack.rules.Action.SPLIT;
import static io.blackjack.rules.Action.STAND;
import static io.blackjack.rules.Action.SURRENDER;
import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.BO;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.events;
import static io.blackjack.table.Tables.played;
import static io.blackjack.table.Tables.seat;
import static io.blackjack.table.Tables.stacked;
import static io.blackjack.table.Tables.turn;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.RandomRules;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Reason;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayTest {
    @Test
    void aRoundIsToldInOrder() {
        Table table = dealt("casino", "8S TS AH 8H 9S 6H 3S 9D TD 2C", ADA, BO);
        assertThat(events(table))
                .containsExactly(
                        "shuffled",
                        "bet-staked Ada chips=-10",
                        "bet-staked Bo chips=-10",
                        "card-dealt Ada hand=0 8S",
                        "card-dealt Bo hand=0 TS",
                        "card-dealt AH",
                        "card-dealt Ada hand=0 8H",
                        "card-dealt Bo hand=0 9S",
                        "hole-card-dealt");
        assertThat(events(played(table, "insure decline"))).containsExactly("action-taken Bo hand=0 decline", "peeked");
        assertThat(events(played(table, "insure decline split double")))
                .containsExactly(
                        "action-taken Ada hand=0 double chips=-10",
                        "card-dealt Ada hand=0 9D",
                        "card-dealt Ada hand=1 TD");
        assertThat(events(played(table, "insure decline split double stand stand")))
                .containsExactly(
                        "action-taken Bo hand=0 stand",
                        "hole-card-turned 6H",
                        "insurance-settled Ada net=-5",
                        "hand-settled Ada hand=0 higher-total chips=40 net=20",
                        "hand-settled Ada hand=1 higher-total chips=20 net=10",
                        "hand-settled Bo hand=0 higher-total chips=20 net=10");
    }

    @Test
    void anEventGivesItsParts() {
        Table table = played(dealt("casino", "T 9 9 8S"), "stand");
        Event action = table.events().get(0);
        Event turned = table.events().get(1);
        Event settled = table.events().get(2);
        assertThat(action.action()).contains(STAND);
        assertThat(action.hand()).hasValue(0);
        assertThat(action.net()).isEmpty();
        assertThat(turned.card()).contains(Cards.parse("8S").get(0));
        assertThat(turned.hand()).isEmpty();
        assertThat(turned.player()).isEmpty();
        assertThat(settled.reason()).contains(Reason.HIGHER_TOTAL);
        assertThat(settled.net()).contains(Chips.of(10));
        assertThat(settled).isNotEqualTo(action);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "casino | T 9 6 8 | | split | the two cards do not score the same. Choose hit, stand or double.",
                "casino | T 9 6 8 | | surrender | this table's rules do not allow it",
                "casino | T 9 6 8 | | insure | it is not on offer now",
                "casino | T A 6 8 | | hit | insurance comes first. Choose insure or decline.",
                "simple | 8 9 8 8 | | split | this table's rules do not allow it",
                "european | 8 9 4 | | double | does not allow it on that total",
                "european | 6 9 2 | | double | does not allow it on that total",
                "double=10-11 | 5 9 4 8 | | double | does not allow it on that total",
                "double=10-11 | 8 9 4 8 | | double | does not allow it on that total",
                "european | 8 9 8 8 | split | split | as many hands as this table allows",
                "vegas | 2 9 2 8 2 | hit | surrender | only for a hand of two cards",
                "vegas | 8 9 8 8 2 | split | surrender | not allowed after a split",
                "vegas | A 9 A 8 A | split | double | not allowed on a split ace. Choose stand or split.",
                "hit-split-aces=yes | A 9 A 8 A | split | split | not allowed on a split ace. Choose hit or stand.",
                "european,surrender=es10 | T A 6 | decline | surrender | against an ace",
                "vegas,chip=10 | T 9 6 8 | | surrender | rounds down to nothing"
            })
    void aRefusalSaysWhyAndWhatIsAllowed(String rules, String cards, String before, String action, String why) {
        Table table = before == null ? dealt(rules, cards) : played(dealt(rules, cards), before);
        assertRefused(ILLEGAL_ACTION, () -> table.play(ADA, Action.parse(action)))
                .startsWith("Cannot " + action + ": ")
                .contains(why);
    }

    @ParameterizedTest
    @CsvSource({"9-11, 5 9 4 8", "9-11, 5 9 6 8", "10-11, 6 9 4 8", "10-11, 5 9 6 8"})
    void theEndsOfARangeMayDouble(String range, String cards) {
        assertThat(dealt("double=" + range, cards).view().actions()).contains(DOUBLE);
    }

    @Test
    void whatASeatCannotPayForIsNotOffered() {
        Table table = dealt("casino", "8 9 8 8").removeChips(ADA, Chips.of(86));
        assertThat(table.view().actions()).containsExactly(HIT, STAND);
        assertRefused(NOT_ENOUGH_CHIPS, () -> table.play(ADA, DOUBLE))
                .isEqualTo("Cannot double: Ada has 4 chips and needs 10. Choose hit or stand.");
        assertThat(table.addChips(ADA, Chips.of(6)).view().actions()).containsExactly(HIT, STAND, DOUBLE, SPLIT);
    }

    @Test
    void aTurnPricesItsActions() {
        Turn turn = turn(dealt("casino", "8 9 8 8"));
        assertThat(new Action[] {HIT, DOUBLE, SPLIT, INSURE})
                .extracting(turn::cost)
                .containsExactly(Chips.ZERO, Chips.of(10), Chips.of(10), Chips.of(5));
    }

    @Test
    void onlyTheSeatWhoseTurnItIsMayAct() {
        Table table = dealt("casino", "T T 9 6 7 8", ADA, BO);
        assertRefused(NOT_YOUR_TURN, () -> table.play(BO, HIT)).contains("it is Ada's turn");
        assertRefused(ILLEGAL_ACTION, table::deal).contains("Ada must hit, stand or double");
        assertRefused(ILLEGAL_ACTION, () -> played(table, "stand stand").play(ADA, HIT))
                .contains("Bet on the next round");
        assertRefused(ILLEGAL_ACTION, () -> stacked("simple", "").join(ADA).play(ADA, HIT))
                .contains("until the next deal");
    }

    @Test
    void aDoubleClickHitsOnce() {
        Table table = dealt("casino", "2 9 3 8 4");
        Move click = Move.play(ADA, HIT).at(table.turnToken().orElseThrow());
        Table hit = table.join(BO, Chips.of(5)).bet(BO, Chips.of(5)).apply(click);
        assertRefused(STALE_TURN, () -> hit.apply(click)).contains("has passed");
        assertRefused(STALE_TURN, () -> hit.play(ADA, STAND).apply(click)).contains("has passed");
    }

    @Test
    void aSplitHandGetsItsSecondCardOnlyAtItsTurn() {
        Table table = played(dealt("casino", "8S 6 8H T 8D 2C 3C"), "split split");
        assertThat(seat(table, ADA).hands())
                .map(hand -> Cards.format(hand.cards()))
                .containsExactly("8S 2C", "8D", "8H");
        assertThat(turn(played(table, "stand")).handIndex()).isEqualTo(1);
        assertThat(turn(played(table, "stand")).hand().cards()).isEqualTo(Cards.parse("8D 3C"));
    }

    @Test
    void insuranceIsNotOfferedToASeatThatCannotPayOrWouldPayNothing() {
        Table poor = stacked("casino", "T A 9 5").join(ADA, Chips.of(14)).bet(ADA, Chips.of(10));
        assertThat(poor.deal().view().phase()).isEqualTo(Phase.PLAYING);
        assertThat(poor.addChips(ADA, Chips.of(1)).deal().view().phase()).isEqualTo(Phase.INSURANCE);
        assertThat(dealt("chip=10", "T A 9 5").view().phase()).isEqualTo(Phase.PLAYING);
        assertThat(dealt("bets=none", "T A 9 5").view().phase()).isEqualTo(Phase.PLAYING);
        assertThat(dealt("scoring=aces-low", "T A 9 5").view().phase()).isEqualTo(Phase.PLAYING);
    }

    @ParameterizedTest
    @CsvSource({
        "casino, A A K 5, true",
        "casino, T A K 5, false",
        "blackjack=6:5, A A K 5, false",
        "chip=2, A A K 5, false"
    })
    void itIsEvenMoneyOnlyWhereItComesToExactlyThat(String rules, String cards, boolean evenMoney) {
        assertThat(turn(dealt(rules, cards)).isEvenMoney()).isEqualTo(evenMoney);
    }

    @Test
    void withoutBetsEveryChoiceIsFree() {
        Table table = dealt("vegas,bets=none", "8 9 8 8");
        assertThat(table.view().actions()).containsExactly(HIT, STAND, DOUBLE, SPLIT, SURRENDER);
        assertThat(seat(played(table, "surrender"), ADA).net()).contains(Chips.ZERO);
    }

    @Test
    void theDealerPeeksOnlyWhereABlackjackIsPossible() {
        assertThat(events(dealt("casino", "5 K 9 5"))).endsWith("peeked");
        assertThat(events(dealt("casino", "5 9 9 5"))).doesNotContain("peeked");
        assertThat(events(dealt("european", "5 K 9"))).doesNotContain("peeked", "hole-card-dealt");
        assertThat(events(dealt("simple", "5 K 9 A"))).doesNotContain("peeked");
    }

    @Test
    void aVoidRoundGivesEveryStakeBack() {
        Table table =
                played(dealt("casino", "8 A 8 6H 3 9"), "insure split double").voidRound();
        assertThat(events(table))
                .containsExactly(
                        "round-voided",
                        "hole-card-turned 6H",
                        "insurance-settled Ada chips=5 net=0",
                        "hand-settled Ada hand=0 void chips=20 net=0",
                        "hand-settled Ada hand=1 void chips=10 net=0");
        assertThat(seat(table, ADA).chips()).isEqualTo(Chips.of(100));
        assertThat(seat(table, ADA).bet()).isEqualTo(Chips.of(10));
        assertThat(seat(table, ADA).hands()).map(HandView::isDoubled).containsExactly(true, false);
        assertRefused(ILLEGAL_ACTION, table::voidRound).contains("no round is being played");
    }

    @Test
    void siebzehnUndVierScoresEverythingItsOwnWay() {
        Rules german = Rules.parse("casino,scoring=siebzehn-und-vier", RandomRules.CUSTOM);
        Table twoAces = dealtUnder(german, "A K A Q");
        assertThat(seat(twoAces, ADA).hands().get(0).isBlackjack()).isTrue();
        assertThat(seat(twoAces, ADA).net()).contains(Chips.of(15));

        Table table = dealtUnder(german, "K J 4 Q A T 9 3");
        assertThat(table.view().actions()).contains(SPLIT);
        assertThat(dealtUnder(german, "K J T Q").view().actions()).doesNotContain(SPLIT);
        Table finished = played(table, "hit stand");
        assertThat(seat(finished, ADA).hands().get(0).score().total()).isEqualTo(19);
        assertThat(finished.view().dealer().score().total()).isEqualTo(24);
    }

    @Test
    void insuranceIsOfferedWhicheverCardWouldMakeTheBlackjack() {
        Rules elevenAndNine = Rules.casino()
                .withScoring(
                        "nines-count-ten",
                        cards -> Score.hard(cards.stream()
                                .mapToInt(card -> card.rank() == Rank.ACE ? 11 : card.rank() == Rank.NINE ? 10 : 2)
                                .sum()));
        Turn turn = turn(dealtUnder(elevenAndNine, "5 A 5 K"));
        assertThat(turn.actions()).contains(INSURE);
        assertThat(turn.hand().isBlackjack()).isFalse();
        assertThat(turn.seat().isLeaving()).isFalse();
    }

    private static Table dealtUnder(Rules rules, String cards) {
        return Table.open(rules, Seed.of(1), Cards.parse(cards))
                .join(ADA, Chips.of(100))
                .betAll(Chips.of(10))
                .deal();
    }
}
