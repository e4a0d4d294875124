package io.blackjack.cli.study;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.blackjack.analysis.Analysis;
import io.blackjack.cli.io.Words;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "counts", description = "Compare the counting systems for some rules.")
public final class CountsCommand extends StudyCommand {
    @Mixin
    CountOptions counting = new CountOptions();

    @Option(names = "--json", description = "Print one line of JSON.")
    boolean json;

    @Override
    public void run() {
        Rules rules = rules();
        List<Double> removal = Analysis.effectsOfRemoval(rules);
        Map<String, Count> systems = new LinkedHashMap<>(Count.systems());
        counting.chosen(rules, this::note)
                .filter(own -> own.name().isEmpty())
                .ifPresent(own -> systems.put(json ? own.toString() : "yours", own));
        if (json) {
            terminal().say(json(rules, removal, systems));
            return;
        }
        introduceRules();
        terminal().say(List.of("", terminal().style().bold(CountText.cards() + "  Betting  Insurance")));
        systems.forEach((name, count) -> terminal()
                .say(CountText.tags(name, count)
                        + Words.format(
                                "%9.3f%11.3f", count.bettingCorrelation(rules), count.insuranceCorrelation(rules))));
        int decks = rules.decks();
        terminal()
                .say(List.of(
                        CountText.row(
                                "Removal",
                                removal.stream()
                                        .map(effect -> Words.format("%+.2f", 100 * decks * effect)
                                                .replace("0.", "."))
                                        .toList()),
                        ""));
        terminal()
                .tell("Removal is what the player's edge gains, in percent, when one such card for each deck is gone."
                        + " Betting and insurance are the correlations of the tags with those effects, and with the"
                        + " effects on"
                        + " insurance: 1 is perfect.");
    }

    private static String json(Rules rules, List<Double> removal, Map<String, Count> systems) {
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
