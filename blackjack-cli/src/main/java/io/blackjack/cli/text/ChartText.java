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
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Shows a chart as a coloured grid with a legend. {@link Chart#parse} can read the plain English form back.
 */
public final class ChartText {

    private static final int LEAST_LABEL_WIDTH = 10;
    private static final int CELL_MARGINS = 2;

    private ChartText() {}

    public static List<String> of(Chart chart, TerminalStyle style) {
        Messages words = style.words();
        ChartShape shape = chart.shape();
        String title = words.text(
                shape.columnKind() == Column.Kind.HAND_SIZE ? "console.chart.cards" : "console.table.dealer");
        List<String> labels =
                shape.rows().stream().map(row -> label(row, words)).toList();
        int labelWidth = Math.max(LEAST_LABEL_WIDTH, Math.max(Layout.width(title), Layout.maxWidth(labels)) + 1);
        ChartLetters letters = new ChartLetters(style);
        int cellWidth = letters.width() + CELL_MARGINS;
        UnaryOperator<String> padded = text -> Layout.padEnd(" " + text, cellWidth);
        Function<Cell, String> painted = cell -> style.paint(colourOf(cell), padded.apply(letters.of(cell)));
        List<String> lines = new ArrayList<>();
        for (List<Column> block : blocks(shape, (Layout.LINE_WIDTH - labelWidth) / cellWidth)) {
            Row.Kind section = null;
            for (Row row : shape.rows()) {
                // Each section repeats the columns' heads.
                if (row.kind() != section) {
                    lines.add(style.bold(line(
                            section == null ? title : "", labelWidth, block, column -> padded.apply(column.label()))));
                    section = row.kind();
                }
                lines.add(line(label(row, words), labelWidth, block, column -> painted.apply(chart.cell(row, column))));
            }
            lines.add("");
        }
        columnsLegend(shape, style).ifPresent(lines::add);
        lines.addAll(letters.legend());
        if (shape.hasRescueRows()) {
            lines.add(style.wrap(words.text("console.chart.rescue-rows")));
        }
        if (shape.hasFreeRows()) {
            lines.add(style.wrap(words.text("console.chart.free-rows")));
        }
        return lines;
    }

    /** Says what the columns are, unless they are up cards. */
    static Optional<String> columnsLegend(ChartShape shape, TerminalStyle style) {
        Optional<String> key = switch (shape.columnKind()) {
            case UP_CARD -> Optional.empty();
            case HAND_SIZE -> Optional.of("console.chart.size-columns");
            case DEALER_TOTAL -> Optional.of("console.chart.total-columns");
        };
        return key.map(style.words()::text).map(style::wrap);
    }

    /** Cuts the columns into blocks that fit the screen. */
    private static List<List<Column>> blocks(ChartShape shape, int mostColumns) {
        List<Column> columns = shape.columns();
        int width = Math.max(1, mostColumns);
        return IntStream.iterate(0, from -> from < columns.size(), from -> from + width)
                .mapToObj(from -> columns.subList(from, Math.min(columns.size(), from + width)))
                .toList();
    }

    private static String label(Row row, Messages words) {
        return DecisionText.handName(row.kind().toString(), row.label(), words);
    }

    private static String line(
            String label, int labelWidth, List<Column> columns, Function<Column, String> cellOfColumn) {
        String cells = columns.stream().map(cellOfColumn).collect(Collectors.joining());
        return (Layout.padEnd(label, labelWidth) + cells).stripTrailing();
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
}
