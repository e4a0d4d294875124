package io.blackjack.table;

import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.BO;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.moved;
import static io.blackjack.table.Tables.played;
import static io.blackjack.table.Tables.stacked;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cards.Cards;
import io.blackjack.text.Narrator;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Holds the table to the order of events that docs/embedding.md gives, and to what an event says of its cause. */
class EventOrderTest {
    @Test
    void aRoundFromItsStakesToItsSettlement() {
        Table table = moved(stacked("21+3=yes", "8S AH 8D 6C 2C TC KC"), "seat any 100 Ada", "bet 10", "side 21+3 1");
        assertThat(kinds(moved(table, "deal", "insure", "split", "stand", "stand")))
                .isEqualTo("shuffled bet-staked side-bet-staked card-dealt card-dealt card-dealt hole-card-dealt"
                        + " action-taken peeked action-taken card-dealt action-taken card-dealt action-taken"
                        + " hole-card-turned insurance-settled side-bet-settled hand-settled hand-settled");
    }

    @Test
    void aSplitMovesTheSecondCardToTheNextHand() {
        Event split =
                played(dealt("casino", "8S 9H 8D 7C 2C"), "split").events().get(0);
        assertThat(split.seat().orElseThrow().hands())
                .extracting(hand -> Cards.format(hand.cards()))
                .containsExactly("8S", "8D");
    }

    @Test
    void placesCloseUpAfterEachPlayerWhoLeaves() {
        Table table = moved(dealt("casino", "T T T 9 9 9 9 9", ADA, BO, "Cy"), "leave Cy", "leave Ada", "stand");
        assertThat(table.events().stream()
                        .filter(event -> event.kind() == Event.Kind.LEFT)
                        .map(Event::toJson))
                .satisfiesExactly(
                        json -> assertThat(json).contains("\"player\":\"Ada\",\"place\":1"),
                        json -> assertThat(json).contains("\"player\":\"Cy\",\"place\":2"));
    }

    @Test
    void anActionTakenForAPlayerSaysWhy() {
        Table table = moved(
                dealt("casino", "T T T A 9 9 9 9", ADA, BO, "Cy"),
                "leave Bo",
                "timeout",
                "decline",
                "timeout",
                "stand");
        List<Event> actions = table.events().stream()
                .filter(event -> event.action().isPresent())
                .toList();
        assertThat(Narrator.plain().tell(actions))
                .containsExactly(
                        "Ada has timed out, and declines insurance.",
                        "Bo is leaving, and so declines insurance.",
                        "Cy declines insurance.",
                        "Ada has timed out, and stands.",
                        "Bo is leaving, and so stands.",
                        "Cy stands.");
        assertThat(actions.get(3).forcedBy()).contains(Event.Cause.TIMEOUT);
        assertThat(actions.get(4).toJson()).contains("\"forcedBy\":\"leaving\"");
        assertThat(actions.get(5).toJson()).contains("\"forcedBy\":null");
    }

    private static String kinds(Table table) {
        return table.events().stream().map(event -> event.kind().toString()).collect(Collectors.joining(" "));
    }
}
