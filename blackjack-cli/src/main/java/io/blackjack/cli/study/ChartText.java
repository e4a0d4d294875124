package io.blackjack.cli.study;

import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Words;
import io.blackjack.strategy.Chart;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A chart as a coloured grid, which reads back. */
public final class ChartText {
    private static final int LABEL_WIDTH = 10;

    private ChartText() {}

    public static List<String> of(Chart chart, Style style) {
        List<String> lines = new ArrayList<>();
        String section = "";
        for (String row : chart.rowNames()) {
            String kind = row.substring(0, row.indexOf(' '));
            if (!kind.equals(section)) {
                lines.add(style.bold(line(section.isEmpty() ? "Dealer" : "", ChartText::padded)));
                section = kind;
            }
            lines.add(line(row, column -> painted(chart.cell(row, column), style)));
        }
        lines.add("");
        lines.add("H hit, S stand, P split, D double, R surrender.");
        lines.add("A small letter is for when that is not allowed: Ds is double, or else stand.");
        if (chart.rowNames().size() > Chart.rows().size()) {
            lines.add("The rescue rows are for a hand that has doubled to that total, or to under 12.");
        }
        return lines;
    }

    private static String line(String label, UnaryOperator<String> cell) {
        return (Words.padEnd(label, LABEL_WIDTH)
                        + Chart.columns().stream().map(cell).collect(Collectors.joining()))
                .stripTrailing();
    }

    private static String painted(String cell, Style style) {
        Style.Colour colour = switch (cell.charAt(0)) {
            case 'H' -> Style.Colour.ON_RED;
            case 'S' -> Style.Colour.ON_YELLOW;
            case 'D' -> Style.Colour.ON_CYAN;
            case 'P' -> Style.Colour.ON_GREEN;
            default -> Style.Colour.ON_WHITE;
        };
        return style.paint(colour, padded(cell));
    }

    private static String padded(String cell) {
        return Words.padEnd(" " + cell, 4);
    }
}
