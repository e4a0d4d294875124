package io.blackjack.strategy;

import io.blackjack.cards.Rank;
import io.blackjack.internal.Lists;
import java.util.List;

/** A column of a chart: the up cards that play alike, such as the ten and the pictures. */
public final class Column {
    /** The order of a printed chart. */
    static final List<Rank> RANKS_IN_ORDER =
            Lists.generate(Rank.values().length, index -> Rank.values()[(index + 1) % Rank.values().length]);

    private final List<Rank> ranks;

    Column(List<Rank> ranks) {
        this.ranks = ranks;
    }

    /** {@return the ranks of its up cards; it is named after the first} */
    public List<Rank> ranks() {
        return ranks;
    }

    /** {@return the rank that it is named after} */
    public Rank rank() {
        return ranks.get(0);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Column column && ranks.equals(column.ranks);
    }

    @Override
    public int hashCode() {
        return rank().ordinal();
    }

    /** {@return the name that a chart prints, such as {@code 10} or {@code A}} */
    @Override
    public String toString() {
        return nameOf(rank());
    }

    static String nameOf(Rank rank) {
        return rank == Rank.TEN ? "10" : String.valueOf(rank.letter());
    }
}
