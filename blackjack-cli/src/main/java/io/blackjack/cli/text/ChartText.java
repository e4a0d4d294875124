package io.blackjack.cli.text;

import io.blackjack.Messages;
import io.blackjack.cli.io.Layout;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.cli.io.TerminalStyle.Colour;
import io.blackjack.strategy.Cell;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.ChartShape;
import io.blackjack.strategy.Column;
import io.blackjack.strategy.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Shows a chart as a coloured grid with a legend. {@link Chart#parse} can read the plain English form back. */
public final class ChartText {

    private static final int LEAST_LABEL_WIDTH = 10;
    private static final int CELL_WIDTH = 4;

    private ChartText() {}

    public static List<String> of(Chart chart, TerminalStyle style) {
        Messages words = style.words();
        ChartShape shape = chart.shape();
        String dealer = words.text("console.table.dealer");
        List<String> labels =
                shape.rows().stream().map(row -> label(row, words)).toList();
        int labelWidth = Math.max(LEAST_LABEL_WIDTH, Math.max(Layout.width(dealer), Layout.maxWidth(labels)) + 1);
        List<String> lines = new ArrayList<>();
        Row.Kind section = null;
        for (Row row : shape.rows()) {
            // Each section repeats the up cards.
            if (row.kind() != section) {
                lines.add(style.bold(
                        line(lines.isEmpty() ? dealer : "", labelWidth, shape, column -> padded(column.toString()))));
                section = row.kind();
            }
            lines.add(line(label(row, words), labelWidth, shape, column -> painted(chart.cell(row, column), style)));
        }
        lines.add("");
        lines.add(style.wrap(words.text("console.chart.letters")));
        lines.add(style.wrap(words.text("console.chart.small-letters")));
        if (shape.hasRescueRows()) {
            lines.add(style.wrap(words.text("console.chart.rescue-rows")));
        }
        if (shape.hasFreeRows()) {
            lines.add(style.wrap(words.text("console.chart.free-rows")));
        }
        return lines;
    }

    private static String label(Row row, Messages words) {
        return DecisionText.handName(row.kind().toString(), row.label(), words);
    }

    private static String line(String label, int labelWidth, ChartShape shape, Function<Column, String> cellOfColumn) {
        String cells = shape.columns().stream().map(cellOfColumn).collect(Collectors.joining());
        return (Layout.padEnd(label, labelWidth) + cells).stripTrailing();
    }

    private static String painted(Cell cell, TerminalStyle style) {
        return style.paint(colourOf(cell), padded(cell.toString()));
    }

    static Colour colourOf(Cell cell) {
        return switch (cell.firstChoice()) {
            case HIT -> Colour.ON_RED;
            case STAND -> Colour.ON_YELLOW;
            case DOUBLE -> Colour.ON_CYAN;
            case SPLIT -> Colour.ON_GREEN;
            case SURRENDER, INSURE, DECLINE -> Colour.ON_WHITE;
        };
    }

    private static String padded(String cell) {
        return Layout.padEnd(" " + cell, CELL_WIDTH);
    }
}
