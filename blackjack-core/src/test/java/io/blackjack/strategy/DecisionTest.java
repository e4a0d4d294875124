package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.history.RoundRecord;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.table.Table;
import io.blackjack.table.Tables;
import io.blackjack.table.TakenDecision;
import java.util.List;
import org.junit.jupiter.api.Test;

class DecisionTest {
    @Test
    void aTypedDecisionMustBeOneThatCanArise() {
        Rules rules = Rules.parse("single-deck");
        Card ace = Card.parse("A");
        assertRefused(INVALID, () -> Decision.of(rules, Cards.parse("T"), ace)).contains("two or more");
        assertRefused(INVALID, () -> Decision.of(rules, Cards.parse("T 6 9"), ace))
                .contains("nothing to decide");
        assertRefused(INVALID, () -> Decision.of(rules, Cards.parse("A A A A"), ace))
                .contains("no A left");
        assertRefused(INVALID, () -> Decision.of(rules, Cards.parse("A 5"), ace).afterSplit(2))
                .contains("nothing to");
        assertRefused(INVALID, () -> Decision.of(rules, Cards.parse("8 5"), ace).afterSplit(5))
                .contains("hands=4");
        assertRefused(INVALID, () -> Decision.ofInsurance(rules, Cards.parse("8 5"), Card.parse("K")))
                .contains("an ace");
        assertRefused(ILLEGAL_ACTION, () -> Decision.of(Table.open(rules).view()))
                .contains("no hand is being played");
    }

    @Test
    void aRecordedDecisionIsTheOneThatTheTableAskedFor() {
        Table table = Tables.played(Tables.dealt("chip=1,win=7:3", "8S 9D 8H 9C 2D 3D"), "split stand");
        RoundRecord round = RoundRecord.parse(
                RoundRecord.of(table.play(Action.STAND).view()).toJson());

        assertThat(Decision.ofRecord(
                        table.rules(), round.seats().get(0).decisions().get(2), round.upCards()))
                .isEqualTo(Decision.of(table.view()));
    }

    @Test
    void recordedDecisionsAreEqualWhereOnlySuitsPicturesAndOrderDiffer() {
        Decision kingSix = lastRecorded("casino", "KH 9D 6C 9C", "stand");
        assertThat(kingSix)
                .isEqualTo(lastRecorded("casino", "6D 9H TS 9C", "stand"))
                .isNotEqualTo(lastRecorded("casino", "9D 9H 7S 9C", "stand"));
        assertThat(Analysis.advise(kingSix))
                .isEqualTo(Analysis.advise(Decision.of(Rules.casino(), Cards.parse("KH 6C"), Card.parse("9D"))));
    }

    @Test
    void aRecordedDecisionKeepsWhatTheAdviceDependsOn() {
        assertThat(lastRecorded("spanish-21", "7S 9D 7S 9C", "stand"))
                .isNotEqualTo(lastRecorded("spanish-21", "7S 9D 7H 9C", "stand"));
        assertThat(lastRecorded("casino", "8S 9D 8H 9C 2D 3D", "split stand stand"))
                .hasToString("8S 3S (11) against 9S after a split");
        assertThat(lastRecorded("rescue=yes", "6H TD 5H 9C 2D", "double surrender"))
                .hasToString("5S 6S 2S (13) against TS, doubled");
    }

    @Test
    void theCardsForATotalAreInTheShoeAndNoPairIfThatCanBeHelped() {
        assertThat(Decision.cardsFor(Rules.casino(), Score.hard(16))).contains(Cards.parse("TS 6S"));
        assertThat(Decision.cardsFor(Rules.parse("spanish-21"), Score.hard(16))).contains(Cards.parse("JS 6S"));
        assertThat(Decision.cardsFor(Rules.casino(), Score.hard(4))).contains(Cards.parse("2S 2S"));
        assertThat(Decision.cardsFor(Rules.casino(), Score.hard(21))).isEmpty();
    }

    /** Goes through a record as older releases wrote it, without the unseen cards. */
    private static Decision lastRecorded(String rules, String cards, String actions) {
        String json = RoundRecord.of(
                        Tables.played(Tables.dealt(rules, cards), actions).view())
                .toJson();
        RoundRecord round = RoundRecord.parse(json.replaceAll(",\"unseen\":\"\\d+\"", ""));
        List<TakenDecision> decisions = round.seats().get(0).decisions();
        return Decision.ofRecord(Rules.parse(rules), decisions.get(decisions.size() - 1), round.upCards());
    }

    @Test
    void aSeenTenMayBeAnyCardWorthTen() {
        Decision decision = Decision.of(Rules.parse("single-deck"), Cards.parse("T 6"), Card.parse("9"));
        assertThat(decision.withSeen(Cards.parse("T ".repeat(11) + "J J J J")))
                .isEqualTo(decision.withSeen(Cards.parse("T T T J J J J Q Q Q Q K K K K")));
        assertRefused(INVALID, () -> decision.withSeen(Cards.parse("T ".repeat(16))))
                .contains("no T left");
        assertRefused(INVALID, () -> decision.withSeen(Cards.parse("K ".repeat(5))))
                .contains("no K left");
    }

    @Test
    void theUpCardHasATotalOfItsOwn() {
        assertThat(Cards.parse("2 K A"))
                .map(up -> Decision.of(Rules.casino(), Cards.parse("T 6"), up).upCardTotal())
                .containsExactly(2, 10, 11);
    }

    @Test
    void aTypedDecisionEqualsTheLiveOne() {
        Table table = Tables.played(Tables.dealt("single-deck", "8S 6H 8D TC 3C"), "split");
        assertThat(Decision.of(table.rules(), Cards.parse("8S 3C"), Card.parse("6H"))
                        .afterSplit(2)
                        .withSeen(Cards.parse("8")))
                .isEqualTo(Decision.of(table.view()))
                .hasToString("8S 3C (11) against 6H after a split");
    }
}
