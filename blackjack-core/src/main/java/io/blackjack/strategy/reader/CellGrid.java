package io.blackjack.strategy.reader;

import io.blackjack.internal.ImmutableList;
import java.util.List;
import java.util.function.BiFunction;

/** The cells of a whole chart: one for each standard row and each column, and perhaps for the rows for rescue too. */
public final class CellGrid {
    private static final int WIDTH = Column.ALL.size();

    /** The cells row by row. */
    private final List<Cell> cells;

    private CellGrid(List<Cell> cells) {
        this.cells = cells;
    }

    /** Fills a grid by asking for each cell, row by row and from left to right. */
    public static CellGrid of(boolean withRescue, BiFunction<Row, Column, Cell> cellAt) {
        List<Row> rows = withRescue ? Row.WITH_RESCUE : Row.STANDARD;
        return new CellGrid(ImmutableList.generate(
                rows.size() * WIDTH, index -> cellAt.apply(rows.get(index / WIDTH), Column.ALL.get(index % WIDTH))));
    }

    public boolean hasRescueRows() {
        return cells.size() > Row.STANDARD.size() * WIDTH;
    }

    public boolean has(Row row) {
        return row.isInChart() && (!row.isRescue() || hasRescueRows());
    }

    /** Returns a cell. A row that the grid lacks stands, which is how a chart without rows for rescue plays them. */
    public Cell get(Row row, Column column) {
        return has(row) ? cells.get(index(row, column)) : Cell.S;
    }

    /** Returns a copy with one cell changed, in a row that the grid {@link #has}. */
    public CellGrid with(Row row, Column column, Cell cell) {
        return new CellGrid(ImmutableList.with(cells, index(row, column), cell));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof CellGrid grid && cells.equals(grid.cells);
    }

    @Override
    public int hashCode() {
        return cells.hashCode();
    }

    private static int index(Row row, Column column) {
        return row.position() * WIDTH + column.ordinal();
    }
}
