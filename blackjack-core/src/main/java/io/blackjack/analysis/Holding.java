package io.blackjack.analysis;

import io.blackjack.engine.Hand;
import io.blackjack.engine.Kinds;
import io.blackjack.internal.Nullable;

/** A set of cards that the player may hold, whatever their order, and what {@link HandValues} has worked out for it. */
final class Holding {
    final long drawn;
    final Hand hand;
    final boolean over;
    final @Nullable Holding[] next;
    double stand = Double.NaN;
    double hit = Double.NaN;

    Holding(long drawn, Hand hand, boolean over) {
        this.drawn = drawn;
        this.hand = hand;
        this.over = over;
        this.next = new Holding[over ? 0 : Kinds.COUNT];
    }
}
