package io.blackjack.concentration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.blackjack.BlackjackException;
import io.blackjack.BlackjackException.Code;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class ConcentrationTest {
    @Test
    void aPairStaysUpAndScores() {
        Board board = inOrder(8).turn(0).turn(1).turnBack().view();

        assertThat(board).hasToString("1 1 ? ? ? ? ? ? ? ? ? ? ? ? ? ? (moves: 1)");
        assertThat(board.isMatched(1)).isTrue();
        assertThat(board.score()).isEqualTo(100);
    }

    @Test
    void aMissTurnsBackWhenAskedOrWhenTheNextCardIsTurned() {
        Concentration missed = inOrder(2).turn(0).turn(2);

        assertThat(missed).hasToString("1 ? 2 ? (moves: 1)");
        assertThat(missed.turnBack()).hasToString("? ? ? ? (moves: 1)");
        assertThat(missed.turn(3)).hasToString("? ? ? 2 (moves: 1)");
        assertThat(missed.turn(3))
                .isEqualTo(missed.turnBack().turn(3))
                .hasSameHashCodeAs(missed.turnBack().turn(3))
                .isNotEqualTo(missed);
    }

    @Test
    void aCardThatIsUpIsRefused() {
        String up = "That card is already up. Turn a face-down card.";
        assertRefused(() -> inOrder(2).turn(0).turn(0), Code.ILLEGAL_ACTION, up);
        assertRefused(() -> inOrder(2).turn(0).turn(2).turn(2), Code.ILLEGAL_ACTION, up);
        assertRefused(
                () -> inOrder(2).turn(0).turn(1).turn(2).turn(3).turn(0),
                Code.ILLEGAL_ACTION,
                "Every pair is matched. Start a new game.");
    }

    @Test
    void sizesAndPositionsOutOfRangeAreRefused() {
        assertRefused(() -> inOrder(1), Code.INVALID, "A game has 2 to 32 pairs, not 1.");
        assertRefused(() -> inOrder(33), Code.INVALID, "A game has 2 to 32 pairs, not 33.");
        assertRefused(() -> inOrder(2).turn(4), Code.INVALID, "There is no card 4. Choose from 0 to 3.");
        assertRefused(() -> inOrder(2).turn(-1), Code.INVALID, "There is no card -1. Choose from 0 to 3.");
    }

    @Test
    void aSeedAlwaysGivesTheSameLayout() {
        assertThat(layout(Concentration.deal(8, new Random(42))))
                .containsExactly(6, 3, 5, 8, 6, 7, 1, 5, 3, 7, 4, 2, 4, 1, 8, 2);
    }

    @Test
    void everyLayoutIsAsLikelyAsAnother() {
        Random random = new Random(1);
        Supplier<List<Integer>> swapWithAnyCard = () -> {
            List<Integer> cards = new ArrayList<>(List.of(1, 1, 2, 2));
            IntStream.range(0, 4).forEach(i -> Collections.swap(cards, i, random.nextInt(4)));
            return cards;
        };

        // Two pairs have 6 layouts, so 5 degrees of freedom; 20.5 is the 0.1% tail.
        assertThat(chiSquare(() -> layout(Concentration.deal(2, random)))).isLessThan(20.5);
        assertThat(chiSquare(swapWithAnyCard)).isGreaterThan(20.5);
    }

    @Property(seed = "1", tries = 100)
    void aPerfectMemoryWinsWithAFullScore(@ForAll @IntRange(min = 2, max = 32) int pairs, @ForAll long seed) {
        Concentration game = Concentration.deal(pairs, new Random(seed));
        List<Integer> layout = layout(game);
        for (int number = 1; number <= pairs; number++) {
            assertThat(game.view().isWon()).isFalse();
            game = game.turn(layout.indexOf(number)).turn(layout.lastIndexOf(number));
        }

        assertThat(game.view().isWon()).isTrue();
        assertThat(game.view().moves()).isEqualTo(pairs);
        assertThat(game.view().score()).isEqualTo(100);
    }

    @Property(seed = "2", tries = 100)
    void aViewTellsNothingOfFaceDownCards(@ForAll long seed, @ForAll long otherSeed) {
        Concentration game = Concentration.deal(8, new Random(seed));
        Concentration other = Concentration.deal(8, new Random(otherSeed));

        assertThat(game.view()).isEqualTo(other.view()).hasSameHashCodeAs(other.view());
        assertThat(game).hasToString(other.toString());
    }

    @Property(seed = "3", tries = 200)
    void anyClicksFollowTheRules(@ForAll long seed, @ForAll @Size(max = 80) List<@IntRange(max = 7) Integer> clicks) {
        Concentration game = Concentration.deal(4, new Random(seed));
        List<Integer> layout = layout(game);
        Set<Integer> matched = new HashSet<>();
        List<Integer> open = new ArrayList<>();
        int turned = 0;
        for (int click : clicks) {
            if (matched.contains(click) || open.contains(click)) {
                Concentration before = game;
                assertThatExceptionOfType(BlackjackException.class).isThrownBy(() -> before.turn(click));
                continue;
            }
            game = game.turn(click);
            if (turned++ % 2 == 0) {
                open.clear();
            }
            open.add(click);
            if (open.size() == 2 && layout.get(open.get(0)).equals(layout.get(click))) {
                matched.addAll(open);
                open.clear();
            }
            Board board = game.view();
            assertThat(board.moves()).isEqualTo(turned / 2);
            assertThat(board.matches()).isEqualTo(matched.size() / 2);
            assertThat(board.showsMiss()).isEqualTo(open.size() == 2);
            assertThat(board.score()).isEqualTo(percent(matched.size() / 2, turned / 2));
            for (int card = 0; card < 8; card++) {
                assertThat(board.isMatched(card)).isEqualTo(matched.contains(card));
                assertThat(board.number(card).isPresent()).isEqualTo(matched.contains(card) || open.contains(card));
            }
        }
    }

    private static int percent(int part, int whole) {
        return whole == 0
                ? 0
                : BigDecimal.valueOf(100L * part)
                        .divide(BigDecimal.valueOf(whole), 0, RoundingMode.HALF_UP)
                        .intValueExact();
    }

    private static double chiSquare(Supplier<List<Integer>> shuffle) {
        int expected = 5000;
        Map<List<Integer>, Integer> counts = new HashMap<>();
        IntStream.range(0, 6 * expected).forEach(i -> counts.merge(shuffle.get(), 1, Integer::sum));
        return counts.values().stream()
                .mapToDouble(count -> Math.pow(count - expected, 2) / expected)
                .sum();
    }

    private static List<Integer> layout(Concentration game) {
        return IntStream.range(0, game.view().size())
                .mapToObj(card -> game.turn(card).view().number(card).getAsInt())
                .toList();
    }

    /** Deals 1 1 2 2 and so on. */
    private static Concentration inOrder(int pairs) {
        return Concentration.deal(pairs, new Random() {
            @Override
            public int nextInt(int bound) {
                return 0;
            }
        });
    }

    private static void assertRefused(ThrowingCallable call, Code code, String message) {
        assertThatExceptionOfType(BlackjackException.class)
                .isThrownBy(call)
                .withMessage(message)
                .returns(code, BlackjackException::code);
    }
}
