package io.blackjack.strategy;

import io.blackjack.cards.Rank;
import io.blackjack.scoring.Score;
import java.util.Locale;

/**
 * A row of a chart, such as hard 16 or a pair of eights.
 *
 * @param kind the group of rows that it is in
 * @param number the hand's total; for a pair its rank, where the jack to the ace are 11 to 14
 */
public record Row(Kind kind, int number) {
    private static final int NUMBER_OF_FIRST_RANK = 2;

    /** The groups of rows, in the order in which a chart lists them. Later releases may add members. */
    public enum Kind {
        /** A total in which no ace counts 11. */
        HARD,
        /** A total in which an ace counts 11. */
        SOFT,
        /** Two cards that may be split. */
        PAIR,
        /** A hand that has doubled, and may still surrender. */
        RESCUE,
        /** A hard hand for which the player has paid nothing, after a free split. */
        FREE_HARD,
        /** A soft hand for which the player has paid nothing. */
        FREE_SOFT;

        /** {@return whether the player has paid nothing for such a hand} */
        public boolean isFree() {
            return this == FREE_HARD || this == FREE_SOFT;
        }

        /** {@return whether such a hand is soft} */
        public boolean isSoft() {
            return this == SOFT || this == FREE_SOFT;
        }

        /** {@return the words that a row's name begins with, such as {@code free hard}} */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /**
     * {@return the hard or soft row of a total}
     *
     * @param score what a hand counts
     */
    public static Row of(Score score) {
        return new Row(score.isSoft() ? Kind.SOFT : Kind.HARD, score.total());
    }

    /**
     * {@return the row of a pair}
     *
     * @param rank the rank of its cards
     */
    public static Row pair(Rank rank) {
        return new Row(Kind.PAIR, NUMBER_OF_FIRST_RANK + Column.RANKS_IN_ORDER.indexOf(rank));
    }

    /** {@return whether this is the row of a pair} */
    public boolean isPair() {
        return kind == Kind.PAIR;
    }

    /** {@return whether this is a row for rescue} */
    public boolean isRescue() {
        return kind == Kind.RESCUE;
    }

    /** {@return whether this is a row for a free hand} */
    public boolean isFree() {
        return kind.isFree();
    }

    /** {@return the rank of the cards, in the row of a pair} */
    public Rank rank() {
        return Column.RANKS_IN_ORDER.get(number - NUMBER_OF_FIRST_RANK);
    }

    /** {@return what the hand counts, in any row but a pair's} */
    public Score score() {
        return kind.isSoft() ? Score.soft(number) : Score.hard(number);
    }

    /** {@return the row for a free hand of this hard or soft total; any other row as it is} */
    public Row asFree() {
        return isPair() || isRescue() ? this : new Row(kind.isSoft() ? Kind.FREE_SOFT : Kind.FREE_HARD, number);
    }

    /** {@return the row for a paid hand of this free row's total; any other row as it is} */
    public Row asPaid() {
        return isFree() ? new Row(kind.isSoft() ? Kind.SOFT : Kind.HARD, number) : this;
    }

    /** {@return the last word of the row's name: its total, or the rank of a pair} */
    public String label() {
        return isPair() ? Column.nameOf(rank()) : Integer.toString(number);
    }

    /** {@return the name that a chart prints, such as {@code hard 16} or {@code pair A}} */
    @Override
    public String toString() {
        return kind + " " + label();
    }
}
