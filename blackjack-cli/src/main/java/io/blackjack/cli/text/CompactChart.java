package io.blackjack.cli.text;

import io.blackjack.cli.io.Layout;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.strategy.Cell;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.ChartShape;
import io.blackjack.strategy.Column;
import io.blackjack.strategy.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Shows a chart on one screen of 80 by 24, for a look during a game. Neighbouring rows that agree are joined, a free
 * row is left out where it agrees with the paid one, and the rest is set in two halves side by side if there is room.
 */
public final class CompactChart {
    private static final int LABEL_WIDTH = 8;

    private static final int GAP = 3;

    /** One or more rows of a section that have the same cells. */
    private record Run(Row.Kind section, String first, String last, List<Cell> cells) {}

    private CompactChart() {}

    public static List<String> of(Chart chart, TerminalStyle style) {
        if (chart.shape().columnKind() == Column.Kind.DEALER_TOTAL) {
            // So many columns do not fit one screen in any form.
            return ChartText.of(chart, style);
        }
        List<Run> runs = runsOf(chart);
        ChartLetters letters = new ChartLetters(style);
        int halfWidth =
                LABEL_WIDTH + (letters.width() + 1) * chart.shape().columns().size();
        int half = 2 * halfWidth + GAP <= Layout.LINE_WIDTH + 1 ? (runs.size() + 1) / 2 : runs.size();
        List<String> lines = new ArrayList<>(Layout.sideBySide(
                draw(runs.subList(0, half), chart.shape(), letters, style),
                draw(runs.subList(half, runs.size()), chart.shape(), letters, style),
                GAP));
        lines.replaceAll(String::stripTrailing);
        ChartText.columnsLegend(chart.shape(), style).ifPresent(lines::add);
        lines.addAll(letters.legend());
        if (chart.shape().hasFreeRows()) {
            lines.add(style.wrap(style.words().text("console.chart.other-free-rows")));
        }
        return lines;
    }

    private static List<Run> runsOf(Chart chart) {
        List<Run> runs = new ArrayList<>();
        boolean mayJoin = false;
        for (Row row : chart.shape().rows()) {
            Row.Kind section = row.kind();
            String value = row.label();
            List<Cell> cells = cellsOf(chart, row);
            boolean isShown = !row.isFree() || !cells.equals(cellsOf(chart, row.asPaid()));
            int last = runs.size() - 1;
            if (isShown
                    && mayJoin
                    && runs.get(last).section() == section
                    && runs.get(last).cells().equals(cells)) {
                runs.set(last, new Run(section, runs.get(last).first(), value, cells));
            } else if (isShown) {
                runs.add(new Run(section, value, value, cells));
            }
            mayJoin = isShown;
        }
        return runs;
    }

    private static List<Cell> cellsOf(Chart chart, Row row) {
        return chart.shape().columns().stream()
                .map(column -> chart.cell(row, column))
                .toList();
    }

    /** Each section begins with its name and the heads of the columns. A long name has a line of its own. */
    private static List<String> draw(List<Run> runs, ChartShape shape, ChartLetters letters, TerminalStyle style) {
        UnaryOperator<String> padded = text -> Layout.padEnd(text, letters.width() + 1);
        String heads = shape.columns().stream()
                .map(column -> padded.apply(column.label()))
                .collect(Collectors.joining());
        List<String> lines = new ArrayList<>();
        Row.Kind section = null;
        for (Run run : runs) {
            if (run.section() != section) {
                section = run.section();
                String name = DecisionText.handName(section.toString(), "", style.words())
                        .strip()
                        .replace("  ", " ");
                boolean isTooWide = Layout.width(name) >= LABEL_WIDTH;
                if (isTooWide) {
                    lines.add(style.bold(name));
                }
                lines.add(style.bold(Layout.padEnd(isTooWide ? "" : name, LABEL_WIDTH) + heads));
            }
            String label = run.first().equals(run.last()) ? run.first() : run.first() + "-" + run.last();
            lines.add(Layout.padEnd(" " + label, LABEL_WIDTH)
                    + run.cells().stream()
                            .map(cell -> style.paint(ChartText.colourOf(cell), padded.apply(letters.of(cell))))
                            .collect(Collectors.joining()));
        }
        return lines;
    }
}
