package io.blackjack.simulation.compiled;

import io.blackjack.engine.Hand;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * Plays one hand, a player's or the dealer's, with one lookup for each card. The state of a hand is an {@code int}:
 *
 * <ul>
 *   <li>A positive state takes another card. It is the index at which the state's row begins. The row holds the next
 *       state for each chart and each card, so the decision that follows a card is already made in it.
 *   <li>{@link #SPLIT} is a pair that is to be split.
 *   <li>Any other negative state is a finished hand. Its bitwise complement is the number of its <i>ending</i>, which
 *       all hands share that are paid alike.
 * </ul>
 */
final class HandAutomaton {
    static final int SPLIT = Integer.MIN_VALUE;

    /** The chart to pass for the dealer, who has only one way to play. */
    static final int ONLY_CHART = 0;

    private static final int SIGN_BIT = Integer.SIZE - 1;

    /** The rows, one after another. The first is all zeros and belongs to no state; {@link #nextIfDrawing} needs it. */
    private final int[] rows;

    private final int cardClasses;

    private HandAutomaton(int[] rows, int cardClasses) {
        this.rows = rows;
        this.cardClasses = cardClasses;
    }

    /** Returns how many states draw. */
    int size() {
        return rows.length / cardClasses;
    }

    static boolean draws(int state) {
        return state >= 0;
    }

    /** Returns 1 for a state that draws and 0 for any other, without a branch. */
    static int cardsWanted(int state) {
        return ~state >>> SIGN_BIT;
    }

    /** Returns the number of a finished hand's ending. */
    static int ending(int state) {
        return ~state;
    }

    /** Returns the state of a drawing hand once it has taken the card and the chart has decided what to do next. */
    int next(int state, int card, int chart) {
        return rows[state + chart * cardClasses + card];
    }

    /** Returns the same as {@link #next}, but leaves a state that does not draw as it is. It has no branch. */
    int nextIfDrawing(int state, int card, int chart) {
        // The mask is all ones for a negative state, which then looks up a zero in the first row and keeps its bits.
        int finishedMask = state >> SIGN_BIT;
        return (state & finishedMask) | next(state & ~finishedMask, card, chart);
    }

    /**
     * Collects the states of an automaton.
     *
     * @param <K> what tells drawing hands apart; hands with equal keys must play on alike
     */
    static final class Builder<K> {
        private final Function<Hand, ?> settlementKey;
        private final int cardClasses;
        private final int rowLength;
        private final Map<K, Integer> statesByKey = new HashMap<>();

        /** An {@code IntBuffer} is equal to another with the same contents, which an array is not. */
        private final Map<IntBuffer, Integer> statesByRow = new HashMap<>();

        private final Map<Object, Integer> endingNumbers = new HashMap<>();
        private final List<Hand> endings = new ArrayList<>();

        /** Finished hands share an ending if the function gives them equal keys. */
        Builder(Function<Hand, ?> settlementKey, int cardClasses, int charts) {
            this.settlementKey = settlementKey;
            this.cardClasses = cardClasses;
            rowLength = cardClasses * charts;
        }

        /**
         * Returns the state of a hand that takes a card. Different keys whose rows turn out equal share one state.
         *
         * @param afterCard is given a card, and returns the next state under each chart
         */
        int drawing(K key, IntFunction<int[]> afterCard) {
            // This is no computeIfAbsent, because afterCard adds further states to the map.
            Integer state = statesByKey.get(key);
            if (state == null) {
                int[] row = new int[rowLength];
                for (int card = 0; card < cardClasses; card++) {
                    int[] byChart = afterCard.apply(card);
                    for (int chart = 0; chart < byChart.length; chart++) {
                        row[chart * cardClasses + card] = byChart[chart];
                    }
                }
                state = statesByRow.computeIfAbsent(IntBuffer.wrap(row), added -> length());
                statesByKey.put(key, state);
            }
            return state;
        }

        /** Returns the state of a finished hand. */
        int finished(Hand hand) {
            int ending = endingNumbers.computeIfAbsent(settlementKey.apply(hand), added -> {
                endings.add(hand);
                return endings.size() - 1;
            });
            return ~ending;
        }

        /** Returns a sample hand for each ending, in the order of their numbers. */
        List<Hand> endings() {
            return endings;
        }

        /** Returns the length of all rows so far, the row of zeros included. Every state is below it. */
        int length() {
            return (statesByRow.size() + 1) * rowLength;
        }

        HandAutomaton build() {
            int[] rows = new int[length()];
            statesByRow.forEach((row, state) -> System.arraycopy(row.array(), 0, rows, state, rowLength));
            return new HandAutomaton(rows, cardClasses);
        }
    }
}
