package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.OWN_RULE_FAILED;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.Refusals.refusalOf;
import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.moved;
import static io.blackjack.table.Tables.seat;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cards.Cards;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Seed;
import io.blackjack.history.RoundRecord;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.ScoringStrategy;
import io.blackjack.simulation.Simulation;
import io.blackjack.strategy.Decision;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailingScoringTest {
    private static final IllegalStateException BUG = new IllegalStateException("No value for KC");

    /** Its author forgot the king. */
    private static final Rules FORGETFUL = Rules.parse("blackjack=none,insurance=no")
            .withScoring("forgetful", cards -> {
                if (cards.stream().anyMatch(card -> card.rank() == Rank.KING)) {
                    throw BUG;
                }
                return ScoringStrategy.standard().score(cards);
            });

    @ParameterizedTest
    @CsvSource({"T 9 2 7 KC, hit", "T 9 9 7 KC, stand", "T 9 9 KC, stand", "8 9 8 7 KC, split"})
    void theMoveIsRefusedWithTheCauseAndTheRoundCanBeCalledOff(String cards, String action) {
        Table table = Table.restore(dealt(FORGETFUL, cards).save(), FORGETFUL.own());
        assertThat(refusalOf(OWN_RULE_FAILED, () -> moved(table, action)))
                .hasCause(BUG)
                .hasMessageContaining("forgetful")
                .hasMessageNotContaining("KC");

        Table voided = table.voidRound();
        assertThat(seat(voided, ADA).chips()).isEqualTo(Chips.of(100));
        assertThat(voided.toJson()).contains("round-voided");
        assertThat(RoundRecord.of(voided.view()).dealerCards()).hasSize(2);
        assertThat(Table.restore(voided.save(), FORGETFUL.own())).isEqualTo(voided);
    }

    @Test
    void aNullAnswerIsRefusedWhereverAHandIsScored() {
        Rules rules = Rules.casino().withScoring("blank", cards -> null);
        assertRefused(OWN_RULE_FAILED, () -> dealt(rules, "")).contains("blank");
        assertRefused(
                OWN_RULE_FAILED,
                () -> Decision.of(rules, Cards.parse("T 6"), Cards.deck().get(0)));
        assertRefused(
                OWN_RULE_FAILED,
                () -> Simulation.of(rules)
                        .withStrategy(() -> decision -> Action.STAND)
                        .withRounds(10)
                        .run());
    }

    private static Table dealt(Rules rules, String cards) {
        return moved(Table.open(rules, Seed.of(1), Cards.parse(cards)), "seat any 100 Ada", "bet 10", "deal");
    }
}
