package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.UNSUPPORTED_RULE;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.played;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Cards;
import io.blackjack.history.RoundRecord;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.simulation.Simulation;
import io.blackjack.strategy.Decision;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A dealer who shows no card, or both. */
class UpCardsTest {
    @Test
    void withNoCardUpBothAreDealtHiddenAndTurnedLater() {
        Table table = dealt("pontoon", "TS 9H 8D 9C");
        assertThat(table.view().dealer().cards()).isEmpty();
        assertThat(table.view().dealer().hidden()).isEqualTo(2);
        assertThat(kinds(table))
                .containsSequence(
                        Event.Kind.CARD_DEALT,
                        Event.Kind.HOLE_CARD_DEALT,
                        Event.Kind.CARD_DEALT,
                        Event.Kind.HOLE_CARD_DEALT,
                        Event.Kind.PEEKED);
        assertThat(table.toJson()).doesNotContain("9H", "9C");

        Table over = played(table, "stand");
        assertThat(kinds(over)).containsSequence(Event.Kind.HOLE_CARD_TURNED, Event.Kind.HOLE_CARD_TURNED);
        assertThat(over.view().dealer().cards()).isEqualTo(Cards.parse("9H 9C"));
        assertThat(RoundRecord.of(over.view()).upCards()).isEmpty();
    }

    @Test
    void neitherHiddenCardChangesATokenOrAHint() {
        Table one = dealt("pontoon", "TS 9H 8D 9C");
        Table other = dealt("pontoon", "TS 2H 8D AC");
        assertThat(other.turnToken()).isEqualTo(one.turnToken());
        assertThat(Analysis.advise(Decision.of(other.view()))).isEqualTo(Analysis.advise(Decision.of(one.view())));
    }

    @Test
    void withBothCardsUpNothingIsHiddenOrPeekedAt() {
        Table table = dealt("double-exposure", "TS TH 8D 9C");
        assertThat(table.view().dealer().hidden()).isZero();
        assertThat(kinds(table)).doesNotContain(Event.Kind.HOLE_CARD_DEALT, Event.Kind.PEEKED);
        assertThat(Decision.of(table.view()).upCards()).isEqualTo(Cards.parse("TH 9C"));
        assertThat(RoundRecord.of(played(table, "stand").view()).upCards()).isEqualTo(Cards.parse("TH 9C"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pontoon", "double-exposure"})
    void aDealersBlackjackEndsTheRound(String rules) {
        Table table = dealt(rules, "TS AH 8D KC");
        assertThat(table.view().phase().isInRound()).isFalse();
        assertThat(Tables.seat(table, ADA).net()).contains(Chips.of(-10));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pontoon", "double-exposure"})
    void whatNeedsOneUpCardIsRefused(String notation) {
        Table table = dealt(notation, "TS TH 8D 9C");
        Rules rules = table.rules();
        assertRefused(UNSUPPORTED_RULE, () -> Decision.of(table.view()).upCard());
        assertRefused(UNSUPPORTED_RULE, () -> Simulation.of(rules).withCount(Count.hiLo()));
        assertRefused(UNSUPPORTED_RULE, () -> Count.hiLo().indices(rules));
    }

    private static List<Event.Kind> kinds(Table table) {
        return table.events().stream().map(Event::kind).toList();
    }
}
