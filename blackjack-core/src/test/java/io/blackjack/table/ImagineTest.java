package io.blackjack.table;

import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.seat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Action;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ImagineTest {
    private static Map<Rank, Integer> holeCards(TableView view) {
        Map<Rank, Integer> counts = new EnumMap<>(Rank.class);
        for (int seed = 0; seed < 4900; seed++) {
            Table imagined = Table.imagine(view, Seed.of(seed));
            counts.merge(imagined.voidRound().view().dealer().cards().get(1).rank(), 1, Integer::sum);
        }
        return counts;
    }

    private static double chiSquare(Map<Rank, Integer> counts, Pile among) {
        return counts.entrySet().stream()
                .mapToDouble(count -> {
                    double expected = 4900.0 * among.count(count.getKey()) / among.total();
                    return Math.pow(count.getValue() - expected, 2) / expected;
                })
                .sum();
    }

    /** Twelve ranks give 11 degrees of freedom, and 31.3 is the 0.1% tail. The control ignores the cards seen. */
    @Test
    void theHoleCardIsAnyUnseenCardThatThePeekAllows() {
        TableView view = dealt("single-deck", "5 K 5 9").view();
        Map<Rank, Integer> counts = holeCards(view);
        assertThat(counts).hasSize(12).doesNotContainKey(Rank.ACE);
        assertThat(chiSquare(counts, withoutAces(view.unseen()))).isLessThan(31.3);
        assertThat(chiSquare(counts, withoutAces(view.rules().shoe()))).isGreaterThan(31.3);
    }

    @Test
    void beforeThePeekItMayStillMakeABlackjack() {
        assertThat(holeCards(dealt("single-deck", "5 A 5 9").view())).containsKey(Rank.KING);
    }

    private static Pile withoutAces(Pile pile) {
        return Pile.of(
                pile.toList().stream().filter(card -> card.rank() != Rank.ACE).toList());
    }

    /** Doubling an 11 against a 6 is worth 0.68 bets. With a standard deviation of 1.8, 0.12 is four errors. */
    @Test
    void tryingAMoveFindsItsTrueValueAndNotTheNextCard() {
        TableView view = dealt("casino", "6 6 5 T A 5").view();
        double mean = IntStream.range(0, 3600)
                .mapToDouble(seed -> seat(Table.imagine(view, Seed.of(seed)).play(Action.DOUBLE), ADA)
                                .net()
                                .orElseThrow()
                                .toWholeChips()
                        / 10.0)
                .average()
                .orElseThrow();
        assertThat(mean).isCloseTo(Analysis.advise(view).ev(Action.DOUBLE), within(0.12));
    }

    @Test
    void stackedCardsStillPutOffTheShuffle() {
        TableView view = dealt("simple", "5 9 4 K 2 3 4").view();
        assertThat(view.isShuffleDue()).isFalse();
        assertThat(Table.imagine(view, Seed.of(1)).view()).isEqualTo(view);
    }
}
