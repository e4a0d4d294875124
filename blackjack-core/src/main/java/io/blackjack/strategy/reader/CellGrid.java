package io.blackjack.strategy.reader;

import io.blackjack.internal.ImmutableList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;

/** The cells of a whole chart: those of the standard rows, and perhaps those for rescue or for free hands too. */
public final class CellGrid {
    private static final int WIDTH = Column.ALL.size();

    /** The cells of {@link Row#ALL}, row by row. In a row that the chart lacks, each stands. */
    private final List<Cell> cells;

    private final boolean hasRescueRows;
    private final boolean hasFreeRows;

    private CellGrid(List<Cell> cells, boolean hasRescueRows, boolean hasFreeRows) {
        this.cells = cells;
        this.hasRescueRows = hasRescueRows;
        this.hasFreeRows = hasFreeRows;
    }

    /** Fills a grid by asking for each of its cells, row by row and from left to right. */
    public static CellGrid of(boolean withRescue, boolean withFree, BiFunction<Row, Column, Cell> cellAt) {
        Cell[] cells = new Cell[Row.ALL.size() * WIDTH];
        Arrays.fill(cells, Cell.S);
        for (Row row : Row.ofChart(withRescue, withFree)) {
            Column.ALL.forEach(column -> cells[index(row, column)] = cellAt.apply(row, column));
        }
        return new CellGrid(ImmutableList.copyOf(Arrays.asList(cells)), withRescue, withFree);
    }

    public boolean hasRescueRows() {
        return hasRescueRows;
    }

    public boolean hasFreeRows() {
        return hasFreeRows;
    }

    public List<Row> rows() {
        return Row.ofChart(hasRescueRows, hasFreeRows);
    }

    public boolean has(Row row) {
        return row.isInChart() && (hasRescueRows || !row.isRescue()) && (hasFreeRows || !row.isFree());
    }

    /** Returns a cell. Without their rows, a doubled hand stands, and a free hand is played like one that was paid. */
    public Cell get(Row row, Column column) {
        Row played = hasFreeRows ? row : row.asPaid();
        return played.isInChart() ? cells.get(index(played, column)) : Cell.S;
    }

    /** Returns a copy with one cell changed, in a row that the grid {@link #has}. */
    public CellGrid with(Row row, Column column, Cell cell) {
        return new CellGrid(ImmutableList.with(cells, index(row, column), cell), hasRescueRows, hasFreeRows);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof CellGrid grid
                && cells.equals(grid.cells)
                && hasRescueRows == grid.hasRescueRows
                && hasFreeRows == grid.hasFreeRows;
    }

    @Override
    public int hashCode() {
        return cells.hashCode();
    }

    private static int index(Row row, Column column) {
        return row.position() * WIDTH + column.ordinal();
    }
}
