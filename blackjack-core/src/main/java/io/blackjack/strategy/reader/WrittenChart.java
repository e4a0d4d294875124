package io.blackjack.strategy.reader;

import io.blackjack.cards.Rank;
import io.blackjack.internal.Lists;
import io.blackjack.strategy.ChartShape;
import io.blackjack.strategy.Column;
import io.blackjack.strategy.Row;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The rows of a file, each filed under the rows of a chart that its name stands for. Filing them finds the faults of a
 * row as a whole: an unknown name, a cell too many, a picture's column that differs from the ten's, and a row that is
 * given twice in different ways.
 */
final class WrittenChart {
    /** The start of a fault's sentence about one cell. Its arguments are the row and the column's label. */
    static final String THE_CELL = "The chart's cell in row {row}, column {column} ";

    // Files list totals down to these, although only pairs make the lowest of them.
    private static final int LOWEST_HARD_LISTED = 2;
    private static final int LOWEST_SOFT_LISTED = 12;

    /** The shape with every row that a file may have. */
    private final ChartShape shape;

    private final Map<Row, WrittenRow> mainRows = new HashMap<>();
    private final Map<Row, WrittenRow> surrenderRows = new HashMap<>();
    private final FaultList faults;
    private final Notes notes;

    private WrittenChart(ChartShape shape, FaultList faults, Notes notes) {
        this.shape = shape;
        this.faults = faults;
        this.notes = notes;
    }

    static WrittenChart of(List<WrittenRow> rows, ChartShape shape, FaultList faults, Notes notes) {
        WrittenChart chart = new WrittenChart(shape, faults, notes);
        List<Optional<Row>> byNameAlone = Lists.map(
                rows,
                row -> RowNames.single(row.name())
                        .flatMap(
                                named -> chart.listable(List.of(named)).stream().findFirst()));
        if (chart.hasEveryRowOnce(byNameAlone)) {
            // The names need no sections, so a line such as "Late surrender" was only a caption.
            for (int index = 0; index < rows.size(); index++) {
                chart.file(rows.get(index), List.of(byNameAlone.get(index).get()), chart.mainRows);
            }
            return chart;
        }
        // A title "Surrender" above every row is a caption too, since there is no other chart for it to add to.
        boolean hasOtherSection = rows.stream().anyMatch(row -> row.section() != Section.SURRENDER);
        for (WrittenRow row : rows) {
            boolean marksSurrender = row.section() == Section.SURRENDER && hasOtherSection;
            List<Row> named =
                    chart.listable(RowNames.rows(row.name(), row.section().bareNumber()));
            chart.file(row, named, marksSurrender ? chart.surrenderRows : chart.mainRows);
        }
        return chart;
    }

    /** Returns what the main chart has for a row, or nothing if it was left out. */
    Optional<WrittenRow> mainRow(Row row) {
        return Optional.ofNullable(mainRows.get(row));
    }

    /** Returns what the section for surrender has in a cell, which is blank if it lacks the row or the column. */
    String surrenderCell(Row row, Column column) {
        WrittenRow written = surrenderRows.get(row);
        return written == null ? "" : written.cell(Heading.of(column));
    }

    /** Returns the shape of the chart, which has rows for rescue and for free hands if the file has any. */
    ChartShape shape() {
        return shape.withRows(
                mainRows.keySet().stream().anyMatch(Row::isRescue),
                mainRows.keySet().stream().anyMatch(Row::isFree));
    }

    private List<Row> listable(List<Row> named) {
        return RowNames.inColumnsOf(shape, named).stream()
                .filter(row -> shape.has(row)
                        || (!row.isPair()
                                && !row.isRescue()
                                && row.number() >= (row.kind().isSoft() ? LOWEST_SOFT_LISTED : LOWEST_HARD_LISTED)))
                .collect(Lists.toList());
    }

    private boolean hasEveryRowOnce(List<Optional<Row>> rows) {
        Set<Row> seen = new HashSet<>();
        for (Optional<Row> row : rows) {
            if (!row.isPresent() || !seen.add(row.get())) {
                return false;
            }
        }
        return seen.containsAll(shape.withRows(false, false).rows());
    }

    private void file(WrittenRow written, List<Row> named, Map<Row, WrittenRow> table) {
        if (named.isEmpty()) {
            String advice = written.section() == Section.PAIRS
                    ? "Name a pair by its cards, as in 8,8, and not by its total."
                    : "The rows are such as hard 16, soft 18 and pair 8.";
            faults.addRecurring(
                    "unknown row",
                    "line " + written.lineNumber(),
                    "The chart's row \"{text}\" on line {line} is unknown. " + advice,
                    written.name(),
                    written.lineNumber());
            return;
        }
        checkColumnsBeyondTheChart(written, named);
        for (Row row : named) {
            WrittenRow earlier = table.putIfAbsent(row, written);
            if (earlier != null && !rowsAgree(earlier, written, row)) {
                faults.addRecurring(
                        "row twice",
                        row.toString(),
                        "The chart has row {row} twice, the second time on line {line}. Keep one.",
                        row,
                        written.lineNumber());
            }
            if (!shape.has(row) && !onlyHits(written)) {
                notes.add("Skipped, since a chart has no such row and plays it as its lowest", row);
            }
        }
    }

    /** A row may have no cell after its last column, and under cards that play alike only the same cell. */
    private void checkColumnsBeyondTheChart(WrittenRow written, List<Row> named) {
        Row first = named.get(0);
        String label = named.size() == 1 ? first.toString() : first + " to " + named.get(named.size() - 1);
        if (written.hasExtraCell()) {
            faults.addRecurring(
                    "extra cell",
                    label,
                    "The chart's row {row} has a cell beyond its last column. Remove the extra one.",
                    label);
        }
        for (Column column : shape.columns()) {
            String underFirst = written.cell(Heading.of(column));
            for (Rank alike : column.ranks()) {
                String cell = written.cell(Heading.of(alike));
                if (!cell.isEmpty() && !cellsAgree(cell, underFirst, first)) {
                    faults.add(
                            THE_CELL + "is \"{text}\", but column " + column
                                    + " has \"{ten}\". They count the same, so make them agree.",
                            label,
                            String.valueOf(alike.letter()),
                            cell,
                            underFirst);
                }
            }
        }
    }

    private boolean rowsAgree(WrittenRow one, WrittenRow other, Row row) {
        return shape.columns().stream()
                .map(Heading::of)
                .allMatch(card -> cellsAgree(one.cell(card), other.cell(card), row));
    }

    private boolean cellsAgree(String one, String other, Row row) {
        if (one.equalsIgnoreCase(other)) {
            return true;
        }
        Optional<CellCode> meaning = CellCode.read(one).map(code -> code.spelledOut(row, shape));
        return meaning.isPresent() && meaning.equals(CellCode.read(other).map(code -> code.spelledOut(row, shape)));
    }

    private static boolean onlyHits(WrittenRow written) {
        return written.cells().values().stream()
                .allMatch(cell -> cell.isEmpty() || CellCode.read(cell).equals(Optional.of(CellCode.H)));
    }
}
