package io.blackjack.cli.text;

import static io.blackjack.cli.text.ChartText.FREE_ROW;

import io.blackjack.cli.io.Layout;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.strategy.Chart;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Shows a chart on one screen of 80 by 24, for a look during a game. Neighbouring rows that agree are joined, a free
 * row is left out where it agrees with the paid one, and the rest is set in two halves side by side.
 */
public final class CompactChart {
    private static final int LABEL_WIDTH = 8;
    private static final int CELL_WIDTH = 3;
    private static final int GAP = 3;

    /** One or more rows of a section that have the same cells. */
    private record Run(String section, String first, String last, List<String> cells) {}

    private CompactChart() {}

    public static List<String> of(Chart chart, TerminalStyle style) {
        List<Run> runs = runsOf(chart);
        int half = (runs.size() + 1) / 2;
        List<String> lines = new ArrayList<>(Layout.sideBySide(
                draw(runs.subList(0, half), style), draw(runs.subList(half, runs.size()), style), GAP));
        lines.replaceAll(String::stripTrailing);
        lines.add(style.wrap(style.words().text("console.chart.letters")));
        lines.add(style.wrap(style.words().text("console.chart.small-letters")));
        if (chart.rowNames().stream().anyMatch(row -> row.startsWith(FREE_ROW))) {
            lines.add(style.wrap(style.words().text("console.chart.other-free-rows")));
        }
        return lines;
    }

    private static List<Run> runsOf(Chart chart) {
        List<Run> runs = new ArrayList<>();
        boolean mayJoin = false;
        for (String row : chart.rowNames()) {
            String section = ChartText.section(row);
            String value = row.substring(section.length() + 1);
            List<String> cells = cellsOf(chart, row);
            boolean isShown =
                    !row.startsWith(FREE_ROW) || !cells.equals(cellsOf(chart, row.substring(FREE_ROW.length())));
            int last = runs.size() - 1;
            if (isShown
                    && mayJoin
                    && runs.get(last).section().equals(section)
                    && runs.get(last).cells().equals(cells)) {
                runs.set(last, new Run(section, runs.get(last).first(), value, cells));
            } else if (isShown) {
                runs.add(new Run(section, value, value, cells));
            }
            mayJoin = isShown;
        }
        return runs;
    }

    private static List<String> cellsOf(Chart chart, String row) {
        return Chart.columns().stream().map(column -> chart.cell(row, column)).toList();
    }

    /** Each section begins with its name, and with the up cards if that leaves room for them. */
    private static List<String> draw(List<Run> runs, TerminalStyle style) {
        String upCards = Chart.columns().stream().map(CompactChart::padded).collect(Collectors.joining());
        List<String> lines = new ArrayList<>();
        String section = "";
        for (Run run : runs) {
            if (!run.section().equals(section)) {
                section = run.section();
                String name = DecisionText.handName(section, "", style.words())
                        .strip()
                        .replace("  ", " ");
                boolean isTooWide = Layout.width(name) >= LABEL_WIDTH;
                if (isTooWide && lines.isEmpty()) {
                    lines.add(style.bold(" ".repeat(LABEL_WIDTH) + upCards));
                }
                lines.add(style.bold(isTooWide ? name : Layout.padEnd(name, LABEL_WIDTH) + upCards));
            }
            String label = run.first().equals(run.last()) ? run.first() : run.first() + "-" + run.last();
            lines.add(Layout.padEnd(" " + label, LABEL_WIDTH)
                    + run.cells().stream()
                            .map(cell -> style.paint(ChartText.colourOf(cell), padded(cell)))
                            .collect(Collectors.joining()));
        }
        return lines;
    }

    private static String padded(String cell) {
        return Layout.padEnd(cell, CELL_WIDTH);
    }
}
