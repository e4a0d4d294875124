package io.blackjack.strategy;

import io.blackjack.cards.Rank;
import io.blackjack.internal.Nullable;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** One departure from a chart, made from some count up or below some count. It is one line of {@link Indices}. */
public final class IndexPlay {
    private static final String INSURANCE = "insurance";

    private final Optional<Row> row;
    private final Column column;
    private final Condition condition;
    private final Choice choice;
    private final OptionalDouble gain;

    /**
     * The counts at which a play is made.
     *
     * @param atOrAbove true for the index and every higher count, and false for the counts below the index
     * @param index the count at which the play changes
     */
    public record Condition(boolean atOrAbove, int index) {
        /** {@return such as {@code >=3} or {@code <-1}} */
        @Override
        public String toString() {
            return (atOrAbove ? ">=" : "<") + index;
        }
    }

    /** What an index play says to do. */
    public enum Choice {
        /** Hit, unless the hand surrenders. */
        HIT("H", Cell.HIT),
        /** Stand, unless the hand surrenders. */
        STAND("S", Cell.STAND),
        /** Do not surrender, but hit. */
        HIT_WITHOUT_SURRENDER("H!", Cell.HIT),
        /** Do not surrender, but stand. */
        STAND_WITHOUT_SURRENDER("S!", Cell.STAND),
        /** Play as that cell does. */
        DOUBLE_OR_HIT("Dh", Cell.DOUBLE_OR_HIT),
        /** Play as that cell does. */
        DOUBLE_OR_STAND("Ds", Cell.DOUBLE_OR_STAND),
        /** Play as that cell does. */
        SURRENDER_OR_HIT("Rh", Cell.SURRENDER_OR_HIT),
        /** Play as that cell does. */
        SURRENDER_OR_STAND("Rs", Cell.SURRENDER_OR_STAND),
        /** Play as that cell does. */
        SURRENDER_OR_SPLIT("Rp", Cell.SURRENDER_OR_SPLIT),
        /** Split the pair. */
        SPLIT("P", Cell.SPLIT),
        /** Play the pair by its total. */
        NO_SPLIT("N", null),
        /** Take insurance. */
        INSURE("insure", null);

        private final String notation;
        private final @Nullable Cell cell;

        Choice(String notation, @Nullable Cell cell) {
            this.notation = notation;
            this.cell = cell;
        }

        /**
         * {@return the choice that is written as a cell is}
         *
         * @param cell any cell
         */
        public static Choice of(Cell cell) {
            return valueOf(cell.name());
        }

        /** {@return the cell that it names; empty for {@link #NO_SPLIT} and {@link #INSURE}} */
        public Optional<Cell> cell() {
            return Optional.ofNullable(cell);
        }

        /** {@return whether it says to surrender, or says not to} */
        public boolean isAboutSurrender() {
            return this == HIT_WITHOUT_SURRENDER
                    || this == STAND_WITHOUT_SURRENDER
                    || (cell != null && cell.surrenders());
        }

        /** {@return the play as an index file has it, such as {@code S!}} */
        @Override
        public String toString() {
            return notation;
        }
    }

    private IndexPlay(Optional<Row> row, Column column, Condition condition, Choice choice, OptionalDouble gain) {
        this.row = row;
        this.column = column;
        this.condition = condition;
        this.choice = choice;
        this.gain = gain;
    }

    /**
     * Makes a play for one cell of a chart.
     *
     * @param row the cell's row
     * @param column the cell's column
     * @param condition the counts at which it is made
     * @param choice anything but {@link Choice#INSURE}
     * @return the index play
     */
    public static IndexPlay of(Row row, Column column, Condition condition, Choice choice) {
        return new IndexPlay(Optional.of(row), column, condition, choice, OptionalDouble.empty());
    }

    /**
     * {@return the play that takes insurance}
     *
     * @param condition the counts at which it does
     */
    public static IndexPlay insurance(Condition condition) {
        Column ace = ChartShape.standard().column(Rank.ACE).get();
        return new IndexPlay(Optional.empty(), ace, condition, Choice.INSURE, OptionalDouble.empty());
    }

    /**
     * Works out what a cell plays while some of its index plays hold. The later of two wins, except that a choice about
     * surrender and a plain hit or stand combine, in either order: the one decides whether to surrender, and the other
     * what to do otherwise. In a row for rescue nothing combines, since those are its only two choices.
     *
     * @param row the cell's row
     * @param cell what the chart says
     * @param holding the choices of the plays that hold, in their order
     * @return the cell to play by; empty for a pair that is to be played by its total
     */
    public static Optional<Cell> cellUnder(Row row, Cell cell, List<Choice> holding) {
        Optional<Cell> played = Optional.of(cell);
        Optional<Cell> otherwise = Optional.empty();
        for (Choice choice : holding) {
            boolean isPlain = choice == Choice.HIT || choice == Choice.STAND;
            if (row.isRescue() || !(isPlain || choice.isAboutSurrender())) {
                played = choice.cell();
                otherwise = Optional.empty();
            } else {
                boolean surrenders = (isPlain ? played : choice.cell())
                        .filter(Cell::surrenders)
                        .isPresent();
                otherwise = isPlain ? choice.cell() : otherwise;
                Cell second = otherwise.orElse(choice.cell().get());
                played = Optional.of(surrenders ? second.withSurrenderFirst() : second);
            }
        }
        return played;
    }

    /**
     * Returns a copy that records what the play is worth.
     *
     * @param gain what it adds to a round, as a share of a bet that never changes
     * @return the same play with that {@link #gain()}
     */
    public IndexPlay withGain(double gain) {
        return new IndexPlay(row, column, condition, choice, OptionalDouble.of(gain));
    }

    /** {@return the chart's row; empty for insurance} */
    public Optional<Row> row() {
        return row;
    }

    /** {@return the chart's column} */
    public Column column() {
        return column;
    }

    /** {@return the counts at which the play is made} */
    public Condition condition() {
        return condition;
    }

    /** {@return what to play} */
    public Choice choice() {
        return choice;
    }

    /** {@return the name of the chart's row, such as {@code hard 16}, or {@code insurance}} */
    public String hand() {
        return row.map(Row::toString).orElse(INSURANCE);
    }

    /** {@return the name of the chart's column, which is the dealer's up card} */
    public String dealer() {
        return column.toString();
    }

    /** {@return the condition as it is written, such as {@code >=3} or {@code <-1}} */
    public String when() {
        return condition.toString();
    }

    /** {@return the choice as it is written, such as {@code Dh}, {@code S!} or {@code insure}} */
    public String play() {
        return choice.toString();
    }

    /** {@return whether this play is about insurance} */
    public boolean isInsurance() {
        return !row.isPresent();
    }

    /** {@return the count at which the play changes} */
    public int index() {
        return condition.index();
    }

    /**
     * Tells whether the play is made at a count.
     *
     * @param count the count at a decision, rounded down
     * @return whether the condition holds
     */
    public boolean holdsAt(int count) {
        return condition.atOrAbove() == (count >= condition.index());
    }

    /** {@return what a computed play adds to a round as a share of a flat bet, or nothing for a play that was read} */
    public OptionalDouble gain() {
        return gain;
    }

    /** Compares all but the gain. */
    @Override
    public boolean equals(Object other) {
        return other instanceof IndexPlay play && toString().equals(play.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** {@return this play as a line in an index file, such as {@code hard 16,10,>=0,S}} */
    @Override
    public String toString() {
        return String.join(",", hand(), dealer(), when(), play());
    }
}
