package io.blackjack.cli.study;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.blackjack.analysis.Analysis;
import io.blackjack.analysis.Departure;
import io.blackjack.cli.io.Layout;
import io.blackjack.cli.io.Phrases;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Lists the cells in which a user's chart departs from basic strategy, with what each costs, the costliest first. */
final class ChartComparison {
    private static final String ROW_FORMAT = "  %s %-6s %-6s %s";
    private static final int LEAST_NAME_WIDTH = 22;

    private final Rules rules;
    private final Chart chart;
    private final Chart basic;

    ChartComparison(Rules rules, Chart chart) {
        this.rules = rules;
        this.chart = chart;
        this.basic = Analysis.basicStrategy(rules);
    }

    List<String> lines(TerminalStyle style) {
        List<Departure> departures = Analysis.departures(rules, chart);
        if (departures.isEmpty()) {
            return List.of("", "The chart is basic strategy in every cell.");
        }
        List<String> lines = new ArrayList<>();
        lines.add("");
        lines.add(Phrases.format(
                "Basic strategy's house edge off the top is %.4f%%. These cells differ from it:",
                -100 * Analysis.expectedValue(rules, rules.shoe(), basic)));
        List<String> names = departures.stream().map(ChartComparison::name).toList();
        int nameWidth = Math.max(LEAST_NAME_WIDTH, Layout.maxWidth(names));
        lines.add(style.bold(
                Phrases.format(ROW_FORMAT, Layout.padEnd("Cell", nameWidth), "Chart", "Basic", "Adds to the edge")));
        for (Departure cell : departures) {
            lines.add(Phrases.format(
                    ROW_FORMAT,
                    Layout.padEnd(name(cell), nameWidth),
                    cell.played(),
                    cell.basic(),
                    cell.cost() == 0 ? "nothing under these rules" : Phrases.format("%.5f%%", 100 * cell.cost())));
        }
        return lines;
    }

    JsonArray toJson() {
        JsonArray cells = new JsonArray();
        for (Departure cell : Analysis.departures(rules, chart)) {
            JsonObject json = new JsonObject();
            json.addProperty("row", cell.row());
            json.addProperty("column", cell.column());
            json.addProperty("chart", cell.played().toString());
            json.addProperty("basic", cell.basic().toString());
            json.addProperty("cost", BigDecimal.valueOf(cell.cost()));
            cells.add(json);
        }
        return cells;
    }

    private static String name(Departure cell) {
        return cell.row() + " against " + cell.column();
    }
}
