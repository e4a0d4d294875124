package io.blackjack.strategy.reader;

import io.blackjack.cards.Rank;
import io.blackjack.strategy.reader.DelimitedText.Line;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;

/**
 * Reads a strategy chart in four stages, each of which works on the result of the one before.
 *
 * <ol>
 *   <li>{@link DelimitedText} cuts the text into lines.
 *   <li>{@link ChartLayout} finds the titles and headers, and returns the lines that are rows, still as text.
 *       {@link CellList} does the same for a file with one cell to a line.
 *   <li>{@link WrittenChart} reads each row's name, and files the row under it.
 *   <li>{@link ChartInterpreter} reads the cells, and fills in the rows that were left out.
 * </ol>
 *
 * <p>A new arrangement of a file belongs in the second stage. A new spelling belongs in {@link CardNames}, {@link
 * RowNames} or {@link CellCode}, where index files get it too.
 */
public final class ChartReader {
    private ChartReader() {}

    /**
     * Reads a file's text, or refuses it with all of its faults.
     *
     * @param doubleAfterSplit whether a split hand may double, on which codes such as Ph depend
     * @param listener is given a sentence for each kind of thing that was filled in or skipped
     */
    public static CellGrid read(String text, boolean doubleAfterSplit, Consumer<String> listener) {
        FaultList faults = new FaultList();
        List<Line> lines = DelimitedText.lines(text);
        List<WrittenRow> rows = ChartLayout.findRows(lines, faults);
        if (rows.isEmpty()) {
            rows = CellList.findRows(lines, faults);
        }
        if (rows.isEmpty()) {
            faults.add("The chart has no header with rows below it. It needs a line such as hand,"
                    + String.join(",", Column.LABELS) + ".");
            faults.refuseIfAny();
        }
        return readRows(rows, doubleAfterSplit, faults, listener);
    }

    /**
     * Reads cells that a program supplies. They skip the first two stages, and are then read as a file's are.
     *
     * @param cellText gives the text of a cell for the name of its row and the label of its column
     */
    public static CellGrid readCells(List<Row> rows, BinaryOperator<String> cellText, boolean doubleAfterSplit) {
        List<WrittenRow> written = new ArrayList<>();
        for (Row row : rows) {
            String name = row.toString();
            Map<Rank, String> cells = new EnumMap<>(Rank.class);
            Column.ALL.forEach(column -> cells.put(column.rank(), cellText.apply(name, column.label())));
            written.add(new WrittenRow(written.size() + 1, Section.HARD, name, cells, false));
        }
        return readRows(written, doubleAfterSplit, new FaultList(), note -> {});
    }

    private static CellGrid readRows(
            List<WrittenRow> rows, boolean doubleAfterSplit, FaultList faults, Consumer<String> listener) {
        Notes notes = new Notes();
        WrittenChart written = WrittenChart.of(rows, faults, notes);
        CellGrid grid = new ChartInterpreter(written, doubleAfterSplit, faults, notes).grid();
        faults.refuseIfAny();
        notes.reportTo(listener);
        return grid;
    }
}
