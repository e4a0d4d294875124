package io.blackjack.cli.study;

import com.google.gson.JsonObject;
import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.cli.io.Phrases;
import io.blackjack.cli.io.Shell;
import io.blackjack.cli.io.TypedText;
import io.blackjack.cli.text.RulesText;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command {@code edge}, which prints the exact house edge of one set of rules or compares several. */
@Command(name = "edge", description = "Work out the house edge, and that of each side bet.")
public final class EdgeCommand extends StudyCommand {
    static final String SEEN_AT_INFINITE_DECK = "At an infinite deck, the seen cards change no odds.";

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

    /**
     * The answer for one set of rules. Each value is the player's expected profit per unit bet.
     *
     * @param rounded the value of the least bet that is rounded, where the main value is for one that is not
     * @param assumedCards what the seen cards were taken to be, if a suit had to be chosen and suits matter
     * @param comparison how the chart of {@code --chart} differs from basic strategy, if one was given
     */
    private record Edge(
            Rules rules,
            double ev,
            Optional<RoundedBet> rounded,
            Map<String, Double> sideBets,
            Optional<String> assumedCards,
            Optional<ChartComparison> comparison) {}

    private record RoundedBet(Chips bet, double ev) {}

    @Override
    public void run() {
        List<Edge> edges = terminal()
                .compute(() -> Stream.concat(Stream.of(rules()), others.stream())
                        .map(this::computeEdge)
                        .toList());
        if (json) {
            edges.forEach(edge -> terminal().println(toJson(edge)));
        } else if (others.isEmpty()) {
            printRulesHeading();
            terminal().println(describe(edges.get(0)));
        } else {
            terminal().println(comparisonTable(edges));
        }
    }

    private Edge computeEdge(Rules rules) {
        Pile left = Analysis.cardsLeft(rules, Cards.parse(seen));
        Optional<Chart> ownChart = Optional.ofNullable(chart).map(file -> readChart(file, rules));
        ToDoubleFunction<Rules> ev = valued -> ownChart.map(own -> Analysis.expectedValue(valued, left, own))
                .orElseGet(() -> Analysis.expectedValue(valued, left));
        Optional<Chips> roundedBet = Analysis.leastRoundedBet(rules).filter(bet -> !Analysis.roundsEveryBet(rules));
        // Each of the two takes a whole analysis, so they are worked out side by side.
        double[] evs = Stream.concat(
                        Stream.of(rules), roundedBet.stream().map(bet -> rules.with("bets=" + bet + "-" + bet)))
                .toList()
                .parallelStream()
                .mapToDouble(ev)
                .toArray();
        boolean suitsMatter = !rules.isInfinite()
                && (!rules.sideBets().isEmpty() || !rules.bonuses().isEmpty());
        return new Edge(
                rules,
                evs[0],
                roundedBet.map(bet -> new RoundedBet(bet, evs[1])),
                Analysis.sideBets(rules, left),
                AssumedCards.of(seen, rules.shoe(), left).filter(cards -> suitsMatter),
                ownChart.map(own -> new ChartComparison(rules, own)));
    }

    private static String toJson(Edge edge) {
        JsonObject sideBets = new JsonObject();
        edge.sideBets().forEach((name, ev) -> sideBets.addProperty(name, BigDecimal.valueOf(ev)));
        JsonObject answer = new JsonObject();
        answer.addProperty("rules", edge.rules().toString());
        answer.addProperty("ev", BigDecimal.valueOf(edge.ev()));
        answer.add("sideBets", sideBets);
        if (Analysis.roundsEveryBet(edge.rules())) {
            answer.addProperty("bet", edge.rules().minBet().toBigDecimal());
        }
        edge.rounded().ifPresent(rounded -> {
            JsonObject json = new JsonObject();
            json.addProperty("bet", rounded.bet().toBigDecimal());
            json.addProperty("ev", BigDecimal.valueOf(rounded.ev()));
            answer.add("rounded", json);
        });
        edge.assumedCards().ifPresent(cards -> answer.addProperty("assumed", cards));
        edge.comparison().ifPresent(comparison -> answer.add("departures", comparison.toJson()));
        return answer.toString();
    }

    private List<String> describe(Edge edge) {
        List<String> lines = new ArrayList<>();
        edge.assumedCards().ifPresent(cards -> lines.add("The seen cards are taken as " + cards + "."));
        if (edge.rules().isInfinite() && !seen.isBlank()) {
            lines.add(SEEN_AT_INFINITE_DECK);
        }
        lines.add(style().bold("House edge: " + houseEdge(edge.ev())) + favourNote(edge.ev()));
        lines.add(Phrases.format(
                "%s from %s %s %.2f on average for every 100 bet.",
                chart == null ? "The best play" : "This chart",
                sourceOfCards(edge.rules()),
                edge.ev() > 0 ? "wins" : "loses",
                Math.abs(100 * edge.ev())));
        RulesText.roundingOfEveryBet(edge.rules()).map(style()::wrap).ifPresent(lines::add);
        edge.rounded()
                .ifPresent(rounded -> lines.add(style().wrap("That is for a bet that is paid in full. On "
                        + rounded.bet() + ", the least bet whose payouts are rounded down, the edge is "
                        + houseEdge(rounded.ev()) + favourNote(rounded.ev()) + ".")));
        if (seen.isBlank() && !edge.rules().isInfinite()) {
            lines.add(style().wrap(assumptions()));
            lines.add("  blackjack simulate " + Shell.quoted(edge.rules().toString())
                    + (chart == null ? "" : " --chart " + Shell.quoted(TypedText.printable(chart))));
        }
        edge.sideBets()
                .forEach((name, ev) -> lines.add("House edge on " + name + ": " + houseEdge(ev) + favourNote(ev)));
        edge.comparison().ifPresent(comparison -> lines.addAll(comparison.lines(style())));
        return lines;
    }

    private String assumptions() {
        return chart == null
                ? "That assumes the first round after a shuffle, and perfect play for the exact cards held."
                        + " A player who follows a chart through the whole shoe mostly loses a little more."
                        + " For that figure, run:"
                : "That assumes the first round after a shuffle. For play through the whole shoe, run:";
    }

    private String sourceOfCards(Rules rules) {
        if (rules.isInfinite()) {
            return "an infinite deck";
        }
        return seen.isBlank() ? "a full shoe" : "the cards that are left";
    }

    /** Returns a table of the edges, with each one's difference from the first. */
    private List<String> comparisonTable(List<Edge> edges) {
        Edge first = edges.get(0);
        List<String> lines = new ArrayList<>();
        lines.add(style().bold(row("House edge", "Difference", "Rules")));
        for (Edge edge : edges) {
            String difference = edge.equals(first) ? "" : Phrases.format("%+.4f", 100 * (first.ev() - edge.ev()));
            lines.add(row(houseEdge(edge.ev()), difference, edge.rules() + favourNote(edge.ev())));
            if (Analysis.roundsEveryBet(edge.rules())) {
                lines.add(row("", "", "  for a bet of " + edge.rules().minBet() + ", since every bet is rounded"));
            }
            edge.rounded()
                    .ifPresent(rounded -> lines.add(row(
                            houseEdge(rounded.ev()),
                            "",
                            "  on a bet of " + rounded.bet() + ", which is rounded" + favourNote(rounded.ev()))));
            edge.sideBets().forEach((name, ev) -> lines.add(row(houseEdge(ev), "", "  on " + name + favourNote(ev))));
            edge.assumedCards().ifPresent(cards -> lines.add(row("", "", "  with the seen cards taken as " + cards)));
        }
        return lines;
    }

    private static String row(String houseEdge, String difference, String subject) {
        return Phrases.format("%10s %10s  %s", houseEdge, difference, subject);
    }

    /** Returns the house's edge in percent, which is the player's expected value with the other sign. */
    private static String houseEdge(double ev) {
        return Phrases.format("%.4f%%", -100 * ev);
    }

    private static String favourNote(double ev) {
        return ev > 0 ? ", in the player's favour" : "";
    }
}
