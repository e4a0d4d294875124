package io.blackjack.strategy.reader;

import static io.blackjack.strategy.reader.WrittenChart.THE_CELL;

import io.blackjack.cards.Rank;
import io.blackjack.internal.Spaces;
import io.blackjack.strategy.Cell;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.ChartShape;
import io.blackjack.strategy.Column;
import io.blackjack.strategy.Row;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Works out each cell of a chart from what was written. It fills in the obvious rows that were left out, and lays the
 * section for surrender over the main chart. Where it adds a fault it goes on with any cell, to find the other faults.
 */
final class ChartInterpreter {
    // Only rows this far from any close decision may be left out.
    private static final int HIGHEST_OBVIOUS_HARD_HIT = 8;
    private static final int LOWEST_OBVIOUS_HARD_STAND = 18;
    private static final int LOWEST_OBVIOUS_SOFT_STAND = 20;

    // In the section for surrender, a tick says yes, and a blank, dashes or dots say no.
    private static final Pattern TICK = Pattern.compile("[Xx✓✔]");
    private static final Pattern UNMARKED = Pattern.compile("[-.·]*");

    private final WrittenChart written;
    private final ChartShape shape;
    private final boolean doubleAfterSplit;
    private final FaultList faults;
    private final Notes notes;

    ChartInterpreter(WrittenChart written, boolean doubleAfterSplit, FaultList faults, Notes notes) {
        this.written = written;
        this.shape = written.shape();
        this.doubleAfterSplit = doubleAfterSplit;
        this.faults = faults;
        this.notes = notes;
    }

    /** Returns the chart, which means nothing if there is any fault. */
    Chart chart() {
        return Chart.of(shape, this::cell);
    }

    /** Returns the main chart's cell, with surrender put first where the section for surrender marks it. */
    private Cell cell(Row row, Column column) {
        Cell main = mainCell(row, column);
        String text = written.surrenderCell(row, column);
        if (UNMARKED.matcher(text).matches()) {
            return main;
        }
        Optional<CellCode> code = TICK.matcher(text).matches() ? Optional.of(CellCode.Y) : CellCode.read(text);
        if (code.filter(known -> known == CellCode.Y || known.surrenders()).isPresent()) {
            return main.withSurrenderFirst();
        }
        // The section may say no, or repeat the main chart. Any other S could be short for "stand" or for "surrender".
        if (!code.filter(known -> known == CellCode.N || known.beginsLike(main)).isPresent()) {
            faults.addRecurring(
                    "mark " + text,
                    place(row, column),
                    THE_CELL + "is \"{text}\" in the section for surrender. Write R, or leave it empty.",
                    row,
                    column.toString(),
                    text);
        }
        return main;
    }

    private Cell mainCell(Row row, Column column) {
        Optional<WrittenRow> writtenRow = written.mainRow(row);
        if (!writtenRow.isPresent()) {
            return cellOfMissingRow(row, column);
        }
        // A column that the header lacks is one fault of the header, and not another in every row.
        String text = writtenRow.get().cells().getOrDefault(Heading.of(column), "H");
        if (Spaces.trim(text).isEmpty()) {
            faults.addRecurring(
                    "missing cell",
                    place(row, column),
                    THE_CELL + "is missing" + CellCode.UNREADABLE,
                    row,
                    column.toString());
            return Cell.HIT;
        }
        Optional<CellCode> code = CellCode.read(text);
        Optional<String> fault = CellCode.fault(code, row);
        if (fault.isPresent()) {
            faults.addRecurring(
                    "code " + text,
                    place(row, column),
                    THE_CELL + "is \"{text}\"" + fault.get(),
                    row,
                    column.toString(),
                    text);
            return Cell.HIT;
        }
        noteSecondChoice(code.get(), row);
        return code.get().toCell(row, shape, doubleAfterSplit).orElseGet(() -> cellByTotal(row, column));
    }

    /** People expect a plain D or R to fall back on hitting, so they are told where it does not. */
    private void noteSecondChoice(CellCode code, Row row) {
        if ((code != CellCode.D && code != CellCode.R) || row.isRescue()) {
            return;
        }
        CellCode spelledOut = code.spelledOut(row, shape);
        if (spelledOut == CellCode.DS || spelledOut == CellCode.RS) {
            notes.add("A plain " + code + " falls back on standing", row);
        } else if (spelledOut == CellCode.RP) {
            notes.add("A plain " + code + " falls back on splitting", row);
        }
    }

    private Cell cellOfMissingRow(Row row, Column column) {
        boolean hard = row.kind() == Row.Kind.HARD;
        boolean soft = row.kind() == Row.Kind.SOFT;
        if (row.isFree()) {
            notes.add("Left out, and played like a hand that was paid for", row);
            return mainCell(row.asPaid(), column);
        }
        if (row.isPair()) {
            notes.add("Left out, and played by the total", row);
            return cellByTotal(row, column);
        }
        if (hard && row.number() <= HIGHEST_OBVIOUS_HARD_HIT) {
            notes.add("Left out, and taken to hit", row);
            return Cell.HIT;
        }
        if ((hard && row.number() >= LOWEST_OBVIOUS_HARD_STAND)
                || (soft && row.number() >= LOWEST_OBVIOUS_SOFT_STAND)) {
            notes.add("Left out, and taken to stand", row);
        } else {
            faults.addRecurring(
                    "missing row",
                    row.toString(),
                    "The chart has no row {row}. Add it, with a cell for each column.",
                    row);
        }
        return Cell.STAND;
    }

    private static String place(Row row, Column column) {
        return row + " against " + column;
    }

    private Cell cellByTotal(Row pair, Column column) {
        Row total = shape.byTotal(pair);
        if (total.score().isBust() || !shape.has(shape.raised(total))) {
            return Cell.STAND;
        }
        if (!shape.has(total)) {
            return mainCell(shape.raised(total), column).secondChoiceOnly();
        }
        // Whoever lists 16 for surrender does not mean two eights.
        return pair.equals(Row.pair(Rank.EIGHT)) ? mainCell(total, column) : cell(total, column);
    }
}
