package io.blackjack.cli.text;

import io.blackjack.Messages;
import io.blackjack.cli.io.Layout;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.cli.io.TerminalStyle.Colour;
import io.blackjack.strategy.Chart;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Shows a chart as a coloured grid with a legend. {@link Chart#parse} can read the plain English form back. */
public final class ChartText {
    /** How the name of a row for a free hand begins. The rest is the name of the row for a paid hand. */
    public static final String FREE_ROW = "free ";

    public static final String RESCUE_ROW = "rescue ";

    private static final int LEAST_LABEL_WIDTH = 10;
    private static final int CELL_WIDTH = 4;

    private ChartText() {}

    public static List<String> of(Chart chart, TerminalStyle style) {
        Messages words = style.words();
        String dealer = words.text("console.table.dealer");
        List<String> labels =
                chart.rowNames().stream().map(row -> label(row, words)).toList();
        int labelWidth = Math.max(LEAST_LABEL_WIDTH, Math.max(Layout.width(dealer), Layout.maxWidth(labels)) + 1);
        List<String> lines = new ArrayList<>();
        String previousSection = "";
        for (String row : chart.rowNames()) {
            // Each section repeats the up cards.
            if (!section(row).equals(previousSection)) {
                lines.add(style.bold(line(lines.isEmpty() ? dealer : "", labelWidth, ChartText::padded)));
                previousSection = section(row);
            }
            lines.add(line(label(row, words), labelWidth, column -> painted(chart.cell(row, column), style)));
        }
        lines.add("");
        lines.add(style.wrap(words.text("console.chart.letters")));
        lines.add(style.wrap(words.text("console.chart.small-letters")));
        if (chart.rowNames().stream().anyMatch(row -> row.startsWith(RESCUE_ROW))) {
            lines.add(style.wrap(words.text("console.chart.rescue-rows")));
        }
        if (chart.rowNames().stream().anyMatch(row -> row.startsWith(FREE_ROW))) {
            lines.add(style.wrap(words.text("console.chart.free-rows")));
        }
        return lines;
    }

    /** Returns a row's name without its last word, such as "free soft" for "free soft 18". */
    static String section(String row) {
        return row.substring(0, row.lastIndexOf(' '));
    }

    private static String label(String row, Messages words) {
        return DecisionText.handName(section(row), row.substring(row.lastIndexOf(' ') + 1), words);
    }

    private static String line(String label, int labelWidth, UnaryOperator<String> cellOfColumn) {
        String cells = Chart.columns().stream().map(cellOfColumn).collect(Collectors.joining());
        return (Layout.padEnd(label, labelWidth) + cells).stripTrailing();
    }

    private static String painted(String cell, TerminalStyle style) {
        return style.paint(colourOf(cell), padded(cell));
    }

    static Colour colourOf(String cell) {
        return switch (cell.charAt(0)) {
            case 'H' -> Colour.ON_RED;
            case 'S' -> Colour.ON_YELLOW;
            case 'D' -> Colour.ON_CYAN;
            case 'P' -> Colour.ON_GREEN;
            default -> Colour.ON_WHITE;
        };
    }

    private static String padded(String cell) {
        return Layout.padEnd(" " + cell, CELL_WIDTH);
    }
}
