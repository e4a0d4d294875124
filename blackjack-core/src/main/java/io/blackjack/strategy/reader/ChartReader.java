package io.blackjack.strategy.reader;

import io.blackjack.internal.Lists;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.ChartShape;
import io.blackjack.strategy.Column;
import io.blackjack.strategy.reader.DelimitedText.Line;
import java.util.List;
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
     * @param rules decide what codes such as Ph mean
     * @param expected the chart's columns and rows
     * @param listener is given a sentence for each kind of thing that was filled in or skipped
     */
    public static Chart read(String text, Rules rules, ChartShape expected, Consumer<String> listener) {
        // Whether there are rows for rescue and for free hands is for the file to say.
        ChartShape shape = expected.withRows(true, true);
        FaultList faults = new FaultList();
        List<Line> lines = DelimitedText.lines(text);
        List<WrittenRow> rows = ChartLayout.findRows(lines, shape, faults);
        if (rows.isEmpty()) {
            rows = CellList.findRows(lines, shape, faults);
        }
        if (rows.isEmpty()) {
            faults.add(whyNoRows(lines, rules) + " It needs a line such as hand,"
                    + String.join(",", Lists.map(shape.columns(), Column::toString)) + ".");
            faults.refuseIfAny();
        }
        Notes notes = new Notes();
        WrittenChart written = WrittenChart.of(rows, shape, faults, notes);
        Chart chart = new ChartInterpreter(written, rules.allowsDoubleAfterSplit(), faults, notes).chart();
        faults.refuseIfAny();
        notes.reportTo(listener);
        return chart;
    }

    private static String whyNoRows(List<Line> lines, Rules rules) {
        for (String preset : List.of("casino", "pontoon", "double-exposure")) {
            Rules other = Rules.parse(preset);
            if (other.upCards() != rules.upCards()
                    && !ChartLayout.findRows(lines, ChartShape.of(other), new FaultList())
                            .isEmpty()) {
                return "The chart's columns are for up-cards=" + other.upCards() + ", and these rules have up-cards="
                        + rules.upCards() + ".";
            }
        }
        return "The chart has no header with rows below it.";
    }
}
