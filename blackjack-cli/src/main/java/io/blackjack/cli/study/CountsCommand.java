package io.blackjack.cli.study;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.blackjack.analysis.Analysis;
import io.blackjack.cli.io.Phrases;
import io.blackjack.cli.text.CountText;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code counts}, which rates the tags of each counting system for some rules. */
@Command(name = "counts", description = "Compare the counting systems for some rules.")
public final class CountsCommand extends StudyCommand {
    private static final String LEGEND = "Removal is what the player's edge gains, in percent, when one such card for"
            + " each deck is gone. Betting and insurance are the correlations of the tags with those effects, and with"
            + " the effects on insurance: 1 is perfect.";

    @Mixin
    CountOptions countOptions = new CountOptions();

    @Option(names = "--json", description = "Print one line of JSON.")
    boolean json;

    @Override
    public void run() {
        Rules rules = rules();
        Count chosen = countOptions.orHiLo(rules, this::warnOnce);
        List<Double> removal = terminal().compute(() -> Analysis.effectsOfRemoval(rules));
        Map<String, Count> systems = new LinkedHashMap<>(Count.systems());
        if (chosen.name().isEmpty()) {
            systems.put(json ? chosen.toString() : "yours", chosen);
        }
        if (json) {
            terminal().println(toJson(rules, removal, systems));
        } else {
            printTable(rules, removal, systems);
        }
    }

    private void printTable(Rules rules, List<Double> removal, Map<String, Count> systems) {
        printRulesHeading();
        terminal().println(List.of("", style().bold(CountText.cardRow() + "  Betting  Insurance")));
        systems.forEach((name, count) -> terminal().println(systemRow(name, count, rules)));
        terminal().println(List.of(removalRow(removal, rules.decks()), ""));
        terminal().printWrapped(LEGEND);
    }

    private static String systemRow(String name, Count count, Rules rules) {
        return CountText.tagRow(name, count)
                + Phrases.format("%9.3f%11.3f", count.bettingCorrelation(rules), count.insuranceCorrelation(rules));
    }

    /** Shows each effect in percent for one card from each deck. Leading zeros are dropped to fit the columns. */
    private static String removalRow(List<Double> removal, int decks) {
        List<String> cells = removal.stream()
                .map(effect -> Phrases.format("%+.2f", 100 * decks * effect).replace("0.", "."))
                .toList();
        return CountText.row("Removal", cells);
    }

    private static String toJson(Rules rules, List<Double> removal, Map<String, Count> systems) {
        JsonArray all = new JsonArray();
        systems.forEach((name, count) -> {
            JsonObject system = new JsonObject();
            system.addProperty("name", name);
            system.add("tags", array(count.tags()));
            system.addProperty("betting", count.bettingCorrelation(rules));
            system.addProperty("insurance", count.insuranceCorrelation(rules));
            all.add(system);
        });
        JsonObject answer = new JsonObject();
        answer.add("removal", array(removal));
        answer.add("systems", all);
        return answer.toString();
    }

    private static JsonArray array(List<? extends Number> numbers) {
        JsonArray array = new JsonArray();
        numbers.forEach(array::add);
        return array;
    }
}
