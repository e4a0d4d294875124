package io.blackjack.strategy.reader;

import java.util.Optional;

/**
 * One index play as plain data: what replaces one cell of a chart at some counts, or at which counts to insure.
 *
 * @param row the player's hand; empty if the entry is about insurance
 * @param cell the play; empty for insurance, and for a pair that is to be played by its total
 * @param givesUpSurrender whether a hit or a stand replaces a chart's surrender too, which is written "H!" or "S!"
 */
public record IndexEntry(
        Optional<Row> row, Column column, Condition condition, Optional<Cell> cell, boolean givesUpSurrender) {
    static final String INSURANCE = "insurance";

    /**
     * The counts at which a play is made.
     *
     * @param atOrAbove true for the index and every higher count, and false for the counts below the index
     */
    public record Condition(boolean atOrAbove, int index) {
        public boolean holdsAt(int count) {
            return atOrAbove ? count >= index : count < index;
        }

        @Override
        public String toString() {
            return (atOrAbove ? ">=" : "<") + index;
        }
    }

    static IndexEntry insurance(Condition condition) {
        return new IndexEntry(Optional.empty(), Column.ACE, condition, Optional.empty(), false);
    }

    public boolean isInsurance() {
        return !row.isPresent();
    }

    /** Returns the hand as a clean index file writes it. */
    public String handText() {
        return row.map(Row::toString).orElse(INSURANCE);
    }

    /** Returns the play as a clean index file writes it. */
    public String playText() {
        if (isInsurance()) {
            return "insure";
        }
        return cell.map(play -> play + (givesUpSurrender ? "!" : "")).orElse("N");
    }

    /**
     * Returns the cell that takes the place of the chart's, or nothing if this entry has no {@link #cell}. Where the
     * chart surrenders, a plain hit or stand replaces only what is played when surrender is not allowed. That does not
     * hold in a row for rescue, where standing and surrender are the only choices.
     */
    public Optional<Cell> replacement(boolean chartSurrenders) {
        boolean keepsSurrender = chartSurrenders
                && !givesUpSurrender
                && !row.filter(Row::isRescue).isPresent();
        return cell.map(play -> keepsSurrender && isHitOrStand(play) ? play.withSurrenderFirst() : play);
    }

    static boolean isHitOrStand(Cell cell) {
        return cell == Cell.H || cell == Cell.S;
    }
}
