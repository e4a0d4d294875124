package io.blackjack.cli.study;

import com.google.gson.JsonObject;
import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.cli.io.Words;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "edge", description = "Work out the house edge, and that of each side bet.")
public final class EdgeCommand extends StudyCommand {
    @Option(
            names = "--compare",
            paramLabel = "R",
            description = "Set other rules beside the first. It may be repeated.")
    List<Rules> others = new ArrayList<>();

    @Option(
            names = "--chart",
            paramLabel = "FILE",
            description = "Value this chart, and each cell that is not basic strategy.")
    @Nullable
    Path chart;

    @Option(names = "--seen", paramLabel = "CARDS", description = "Value the next round, with these cards gone.")
    String seen = "";

    @Option(names = "--json", description = "Print one line of JSON for each set of rules.")
    boolean json;

    private record Edge(
            Rules rules,
            double ev,
            Map<String, Double> sideBets,
            Optional<String> assumed,
            Optional<Departures> departures) {}

    @Override
    public void run() {
        List<Edge> edges = Stream.concat(Stream.of(rules()), others.stream())
                .map(this::edge)
                .toList();
        if (json) {
            edges.forEach(edge -> terminal().say(json(edge)));
        } else if (others.isEmpty()) {
            explain(edges.get(0));
        } else {
            compare(edges);
        }
    }

    private Edge edge(Rules rules) {
        Pile left = Analysis.cardsLeft(rules, Cards.parse(seen));
        Optional<Chart> played = Optional.ofNullable(chart).map(file -> chart(file, rules));
        double ev = played.map(own -> Analysis.expectedValue(rules, left, own))
                .orElseGet(() -> seen.isBlank() ? Analysis.expectedValue(rules) : Analysis.expectedValue(rules, left));
        boolean suitsMatter = !rules.sideBets().isEmpty() || !rules.bonuses().isEmpty();
        return new Edge(
                rules,
                ev,
                Analysis.sideBets(rules, left),
                TypedCards.takenAs(seen, rules.shoe(), left).filter(taken -> suitsMatter),
                played.map(own -> new Departures(rules, own)));
    }

    private static String json(Edge edge) {
        JsonObject sideBets = new JsonObject();
        edge.sideBets().forEach((name, ev) -> sideBets.addProperty(name, BigDecimal.valueOf(ev)));
        JsonObject answer = new JsonObject();
        answer.addProperty("rules", edge.rules().toString());
        answer.addProperty("ev", BigDecimal.valueOf(edge.ev()));
        answer.add("sideBets", sideBets);
        edge.assumed().ifPresent(cards -> answer.addProperty("assumed", cards));
        edge.departures().ifPresent(departures -> answer.add("departures", departures.toJson()));
        return answer.toString();
    }

    private void explain(Edge edge) {
        introduceRules();
        edge.assumed().ifPresent(cards -> terminal().say("The seen cards are taken as " + cards + "."));
        terminal().say(terminal().style().bold("House edge: " + percent(edge.ev())) + favour(edge.ev()));
        terminal()
                .say(Words.format(
                        "%s from %s %s %.2f on average for every 100 bet.",
                        chart == null ? "The best play" : "This chart",
                        seen.isBlank() ? "a full shoe" : "the cards that are left",
                        edge.ev() > 0 ? "wins" : "loses",
                        Math.abs(100 * edge.ev())));
        edge.sideBets()
                .forEach((name, ev) -> terminal().say("House edge on " + name + ": " + percent(ev) + favour(ev)));
        edge.departures()
                .ifPresent(
                        departures -> terminal().say(departures.lines(terminal().style())));
    }

    private void compare(List<Edge> edges) {
        terminal().say(terminal().style().bold(Words.format("%10s %10s  %s", "House edge", "Difference", "Rules")));
        for (Edge edge : edges) {
            String difference = edge.equals(edges.get(0))
                    ? ""
                    : Words.format("%+.4f", 100 * (edges.get(0).ev() - edge.ev()));
            terminal()
                    .say(Words.format(
                            "%10s %10s  %s%s", percent(edge.ev()), difference, edge.rules(), favour(edge.ev())));
            edge.sideBets()
                    .forEach((name, ev) ->
                            terminal().say(Words.format("%10s %10s    on %s%s", percent(ev), "", name, favour(ev))));
            edge.assumed()
                    .ifPresent(cards ->
                            terminal().say(Words.format("%21s    with the seen cards taken as %s", "", cards)));
        }
    }

    private static String percent(double ev) {
        return Words.format("%.4f%%", -100 * ev);
    }

    private static String favour(double ev) {
        return ev > 0 ? ", in the player's favour" : "";
    }
}
