package io.blackjack.cli.text;

import io.blackjack.cli.io.Layout;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.cli.io.TerminalStyle.Colour;
import io.blackjack.strategy.Chart;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Shows a chart as a coloured grid with a legend. {@link Chart#parse} can read the plain form back. */
public final class ChartText {
    private static final int LABEL_WIDTH = 10;
    private static final int CELL_WIDTH = 4;

    private ChartText() {}

    public static List<String> of(Chart chart, TerminalStyle style) {
        List<String> lines = new ArrayList<>();
        String previousSection = "";
        for (String row : chart.rowNames()) {
            // The first word of a row's name, such as "soft" in "soft 18", is its section. Each repeats the up cards.
            String section = row.substring(0, row.indexOf(' '));
            if (!section.equals(previousSection)) {
                lines.add(style.bold(line(lines.isEmpty() ? "Dealer" : "", ChartText::padded)));
                previousSection = section;
            }
            lines.add(line(row, column -> painted(chart.cell(row, column), style)));
        }
        lines.add("");
        lines.add("H hit, S stand, P split, D double, R surrender.");
        lines.add("A small letter is for when that is not allowed: Ds is double, or else stand.");
        boolean hasRescueRows = chart.rowNames().size() > Chart.rows().size();
        if (hasRescueRows) {
            lines.add("The rescue rows are for a hand that has doubled to that total, or to under 12.");
        }
        return lines;
    }

    private static String line(String label, UnaryOperator<String> cellOfColumn) {
        String cells = Chart.columns().stream().map(cellOfColumn).collect(Collectors.joining());
        return (Layout.padEnd(label, LABEL_WIDTH) + cells).stripTrailing();
    }

    private static String painted(String cell, TerminalStyle style) {
        Colour colour = switch (cell.charAt(0)) {
            case 'H' -> Colour.ON_RED;
            case 'S' -> Colour.ON_YELLOW;
            case 'D' -> Colour.ON_CYAN;
            case 'P' -> Colour.ON_GREEN;
            default -> Colour.ON_WHITE;
        };
        return style.paint(colour, padded(cell));
    }

    private static String padded(String cell) {
        return Layout.padEnd(" " + cell, CELL_WIDTH);
    }
}
