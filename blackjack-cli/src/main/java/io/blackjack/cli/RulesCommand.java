package io.blackjack.cli;

import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "rules", description = "List the presets and keys, or say what some rules mean.")
final class RulesCommand extends Subcommand {
    private static final int MARGIN = 22;
    private static final Map<String, String> MEANINGS = Map.ofEntries(
            Map.entry("decks", "decks in the shoe"),
            Map.entry("dealer", "stands on soft 17, hits it, or never draws"),
            Map.entry("hole", "whether the dealer has a hole card and peeks"),
            Map.entry("blackjack", "what a blackjack pays"),
            Map.entry("double", "which two cards may double"),
            Map.entry("das", "double after a split"),
            Map.entry("hands", "the most hands after splitting"),
            Map.entry("resplit-aces", "split aces again"),
            Map.entry("hit-split-aces", "take more than one card on a split ace"),
            Map.entry("surrender", "give up for half the bet; es10 is early, but not against an ace"),
            Map.entry("insurance", "offered against an ace"),
            Map.entry("charlie", "this many cards win outright"),
            Map.entry("penetration", "percent of the shoe dealt before a shuffle"),
            Map.entry("bets", "the table's limits"),
            Map.entry("chip", "the smallest amount"),
            Map.entry("scoring", "what the cards count"));

    @Parameters(paramLabel = "R", description = "A preset and any overrides, such as vegas,decks=2.")
    List<String> words = new ArrayList<>();

    @Override
    public void run() {
        if (words.isEmpty()) {
            listAll();
        } else {
            explain(Rules.parse(String.join(" ", words)));
        }
    }

    static List<String> heading(Rules rules, Style style) {
        return List.of(style.bold(rules.toString()), style.prose(rules.describe()), "");
    }

    private void listAll() {
        Style style = terminal().style();
        terminal().say("Rules are a preset and any overrides, such as vegas,decks=2,blackjack=6:5.");
        terminal().say(List.of("", style.bold("Presets")));
        Rules.presets().forEach((name, rules) -> entry(name, rules.describe()));
        terminal().say(List.of("", style.bold("Keys")));
        Rules.keys().forEach((key, values) -> entry(key, values + ": " + MEANINGS.get(key)));
    }

    private void explain(Rules rules) {
        terminal().say(heading(rules, terminal().style()));
        rules.toMap().forEach((key, value) -> entry(key + "=" + value, MEANINGS.getOrDefault(key, "")));
    }

    private void entry(String term, String text) {
        String margin = "  " + term;
        for (String line : Words.wrapped(text, Words.COLUMNS - MARGIN)) {
            terminal().say(Words.padEnd(margin + " ", MARGIN) + line);
            margin = "";
        }
    }
}
