package io.blackjack.analysis;

import io.blackjack.engine.Hand;
import io.blackjack.engine.Kinds;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Action;
import java.util.Arrays;
import java.util.Set;

/** A set of cards that the player may hold, whatever their order and suits, and what has been worked out for it. */
final class Holding {
    final long drawn;
    final Hand hand;

    /** What the cards may do unsplit; nothing if they end the hand by themselves. */
    final Set<Action> actions;

    final @Nullable Holding[] next;

    /** By {@link Finish}, unsplit and then split. */
    final @Nullable Stake[] stakes = new Stake[2 * Finish.COUNT];

    /** By action, unsplit and under best play; NaN until it is known. */
    final double[] best;

    /** How a hand's play can end. */
    enum Finish {
        STOOD,
        SURRENDERED,
        DOUBLED,
        RESCUED;

        static final int COUNT = values().length;
    }

    /**
     * What a finished hand wins.
     *
     * @param contested whether it makes the dealer draw
     * @param perBet by each of the dealer's endings
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and read in the innermost loop.
    record Stake(boolean contested, double[] perBet) {}

    Holding(long drawn, Hand hand, Set<Action> actions) {
        this.drawn = drawn;
        this.hand = hand;
        this.actions = actions;
        this.next = new Holding[actions.isEmpty() ? 0 : Kinds.COUNT];
        this.best = new double[Action.SURRENDER.ordinal() + 1];
        Arrays.fill(best, Double.NaN);
    }

    boolean isOver() {
        return actions.isEmpty();
    }
}
