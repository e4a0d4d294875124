package io.blackjack.analysis;

import io.blackjack.strategy.Cell;
import io.blackjack.strategy.Column;
import io.blackjack.strategy.Row;

/** A cell in which a chart differs from basic strategy, and what that costs. */
public final class Departure {
    private final Row row;
    private final Column column;
    private final Cell played;
    private final Cell basic;
    private final double cost;

    Departure(Row row, Column column, Cell played, Cell basic, double cost) {
        this.row = row;
        this.column = column;
        this.played = played;
        this.basic = basic;
        this.cost = cost;
    }

    /** {@return the name of the cell's row, such as {@code hard 16}} */
    public String row() {
        return row.toString();
    }

    /** {@return the name of the cell's column, such as {@code 10}} */
    public String column() {
        return column.toString();
    }

    /** {@return what the chart plays there} */
    public Cell played() {
        return played;
    }

    /** {@return what basic strategy plays there} */
    public Cell basic() {
        return basic;
    }

    /** {@return what a round loses, per unit of initial bet, if basic strategy changes in this cell alone} */
    public double cost() {
        return cost;
    }

    /** {@return the cell and its cost, for people to read} */
    @Override
    public String toString() {
        return row + " against " + column + " costs " + cost;
    }
}
