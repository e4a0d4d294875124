package io.blackjack.analysis;

/** A cell in which a chart differs from basic strategy, and what that costs. */
public final class Departure {
    private final String row;
    private final String column;
    private final double cost;

    Departure(String row, String column, double cost) {
        this.row = row;
        this.column = column;
        this.cost = cost;
    }

    /** {@return the cell's row, which is one of {@link io.blackjack.strategy.Chart#rowNames()}} */
    public String row() {
        return row;
    }

    /** {@return the cell's column, which is one of {@link io.blackjack.strategy.Chart#columns()}} */
    public String column() {
        return column;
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
