package io.blackjack.analysis;

import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Hand;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Action;
import java.util.Arrays;
import java.util.Set;

/** A set of cards that the player may hold, whatever their order and suits, and what has been worked out for it. */
final class Holding {
    final long drawn;
    final Outlook outlook;

    final @Nullable Holding[] next;

    /** By action, unsplit and under best play; NaN until it is known. */
    final double[] best = new double[Action.SURRENDER.ordinal() + 1];

    /** Its value to the playout that asked last. One is enough to remember, since they work one after another. */
    double value;

    @Nullable
    Playout valuedBy;

    Holding(long drawn, Outlook outlook) {
        this.drawn = drawn;
        this.outlook = outlook;

        next = new Holding[isOver() ? 0 : CardKinds.COUNT];
        Arrays.fill(best, Double.NaN);
    }

    Hand hand() {
        return outlook.hand;
    }

    Set<Action> actions() {
        return outlook.actions;
    }

    boolean isOver() {
        return outlook.isOver;
    }
}
