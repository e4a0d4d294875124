package io.blackjack.history;

import static io.blackjack.BlackjackException.Code.DAMAGED_SAVE;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.BO;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.moved;
import static io.blackjack.table.Tables.played;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.rules.Chips;
import io.blackjack.text.Narrator;
import org.junit.jupiter.api.Test;

class StatsTest {
    private final Stats first = Stats.none()
            .plus(played(dealt("casino", "A 6 9 K 5 9 T", ADA, BO), "double").finishedRounds());
    private final Stats second = Stats.none()
            .plus(played(dealt("casino", "T A 9 K", "ADA"), "insure").finishedRounds());

    @Test
    void aRoundCountsByTheSeatsNetAndItsFirstBet() {
        assertThat(first.merge(second).toJson()).isEqualTo("""
                {"format":1,"rounds":2,"players":[\
                {"player":"ADA","rounds":2,"wins":1,"draws":1,"losses":0,"blackjacks":1,"wagered":20,"net":15},\
                {"player":"Bo","rounds":1,"wins":1,"draws":0,"losses":0,"blackjacks":0,"wagered":10,"net":20}]}""");
        assertThat(first.player("bo").net()).isEqualTo(Chips.of(20));
        assertThat(first.player("Cy").rounds()).isZero();
    }

    @Test
    void mergingGoesEitherWayAndTheResultReadsBack() {
        Stats both = first.merge(second);
        assertThat(second.merge(first).merge(Stats.none()))
                .isEqualTo(both)
                .hasSameHashCodeAs(both)
                .isNotEqualTo(first);
        assertThat(both.player(ADA)).isNotEqualTo(Stats.none().player(ADA));
        assertThat(Stats.parse(both.toJson())).isEqualTo(both);
        assertRefused(DAMAGED_SAVE, () -> Stats.parse(both.toJson().replace("\"wins\":1", "\"wins\":-1")))
                .contains("\"wins\"");
    }

    @Test
    void withoutBetsRoundsAreStillWonAndLost() {
        Stats stats = Stats.none()
                .plus(moved(dealt("simple", "T 9 T 9 5 9 5 9"), "stand", "deal", "stand")
                        .finishedRounds());
        assertThat(stats.rounds()).isEqualTo(2);
        assertThat(Narrator.plain().sumUp(stats.player(ADA))).isEqualTo("Ada won 1 round, drew 0 and lost 1.");
        assertThat(Narrator.plain().sumUp(stats.player("Di"))).isEqualTo("Di has finished no round yet.");
    }
}
