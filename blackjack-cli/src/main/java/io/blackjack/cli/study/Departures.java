package io.blackjack.cli.study;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.blackjack.analysis.Analysis;
import io.blackjack.analysis.Departure;
import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Words;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** The cells in which a chart differs from basic strategy, costliest first. */
final class Departures {
    private final Rules rules;
    private final Chart chart;
    private final Chart basic;

    Departures(Rules rules, Chart chart) {
        this.rules = rules;
        this.chart = chart;
        this.basic = Analysis.basicStrategy(rules);
    }

    List<String> lines(Style style) {
        List<Departure> all = Analysis.departures(rules, chart);
        if (all.isEmpty()) {
            return List.of("", "The chart is basic strategy in every cell.");
        }
        List<String> lines = new ArrayList<>(List.of(
                "",
                Words.format(
                        "Basic strategy's house edge off the top is %.4f%%. These cells differ from it:",
                        -100 * Analysis.expectedValue(rules, rules.shoe(), basic)),
                style.bold(Words.format("  %-22s %-6s %-6s %s", "Cell", "Chart", "Basic", "Adds to the edge"))));
        for (Departure cell : all) {
            lines.add(Words.format(
                    "  %-22s %-6s %-6s %s",
                    cell.row() + " against " + cell.column(),
                    played(cell),
                    basic.cell(cell.row(), cell.column()),
                    cell.cost() == 0 ? "nothing under these rules" : Words.format("%.5f%%", 100 * cell.cost())));
        }
        return lines;
    }

    JsonArray toJson() {
        JsonArray cells = new JsonArray();
        for (Departure cell : Analysis.departures(rules, chart)) {
            JsonObject json = new JsonObject();
            json.addProperty("row", cell.row());
            json.addProperty("column", cell.column());
            json.addProperty("chart", played(cell));
            json.addProperty("basic", basic.cell(cell.row(), cell.column()));
            json.addProperty("cost", BigDecimal.valueOf(cell.cost()));
            cells.add(json);
        }
        return cells;
    }

    /** A chart without rows for rescue stands. */
    private String played(Departure cell) {
        return chart.rowNames().contains(cell.row()) ? chart.cell(cell.row(), cell.column()) : "S";
    }
}
