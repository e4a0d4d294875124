package io.blackjack.simulation.compiled;

/**
 * Plays round after round for a lone spot, with one lookup for each card, whoever that card goes to. It is only an
 * array, which {@link RoundAutomatonBuilder} fills from the {@link CompiledRules}. A state is an {@code int}:
 *
 * <ul>
 *   <li>An even, positive state is within a round. It is the index of a row that holds the next state for each card.
 *   <li>An odd state has just ended a round. The number of the result lies just before its row, and the row is a copy
 *       of that of the {@link #start}, so the next card begins the next round.
 *   <li>{@link #HAND_OVER} gives up, and leaves the whole round to a {@link CompiledPlayer}.
 *   <li>Any other negative state is a decision that depends on the count. It is the negated index of a row that holds
 *       the next state for each chart, and it is even.
 * </ul>
 */
final class RoundAutomaton {
    static final int HAND_OVER = Integer.MIN_VALUE;

    private static final int ROUND_ENDED_BIT = 1;

    private final int[] rows;
    private final int start;
    private final int shortestRound;

    RoundAutomaton(int[] rows, int start, int shortestRound) {
        this.rows = rows;
        this.start = start;
        this.shortestRound = shortestRound;
    }

    /** Returns whether the state can be given to {@link #next}. */
    static boolean takesCard(int state) {
        return state >= 0;
    }

    /** Returns whether both states can be given to {@link #next}, with a single test of their sign bits. */
    static boolean bothTakeCards(int one, int other) {
        return (one | other) >= 0;
    }

    /** Returns whether the state must be given to {@link #underChart}. */
    static boolean needsChart(int state) {
        return state < 0 && state != HAND_OVER;
    }

    /** Returns 1 if the state has just ended a round and otherwise 0, so that rounds are counted without a branch. */
    static int roundsEnded(int state) {
        return state & ROUND_ENDED_BIT;
    }

    /** Returns the state before the first card of a round. */
    int start() {
        return start;
    }

    /** Returns a number of cards that every round takes at least. */
    int shortestRound() {
        return shortestRound;
    }

    int next(int state, int card) {
        return rows[state + card];
    }

    int underChart(int state, int chart) {
        return rows[-state + chart];
    }

    /** Returns the number of the result with which the state has ended a round. */
    int result(int state) {
        return rows[state - 1];
    }
}
