package io.blackjack.cli.study;

import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Subcommand;
import io.blackjack.cli.io.Words;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "rules", description = "List the presets and keys, or say what some rules mean.")
public final class RulesCommand extends Subcommand {
    private static final int MARGIN = 22;

    @Parameters(paramLabel = "R", description = "Such as vegas,decks=2 or 6D H17 DAS.")
    List<String> words = new ArrayList<>();

    @Override
    public void run() {
        if (words.isEmpty()) {
            listAll();
        } else {
            explain(Rules.parse(String.join(" ", words)));
        }
    }

    public static List<String> heading(Rules rules, Style style) {
        return List.of(style.bold(rules.toString()), style.prose(rules.describe()), "");
    }

    private void listAll() {
        Style style = terminal().style();
        terminal().say("Rules are a preset and any overrides, such as vegas,decks=2,blackjack=6:5.");
        terminal().say("The shorthand in brackets works too, as in \"2D H17 no DAS 6:5\".");
        terminal().say(List.of("", style.bold("Presets")));
        Rules.presets().forEach((name, rules) -> entry(name, rules.describe()));
        terminal().say(List.of("", style.bold("Keys")));
        Rules.keys()
                .forEach((key, values) ->
                        entry(key, values + ": " + Rules.meanings().get(key)));
    }

    private void explain(Rules rules) {
        terminal().say(heading(rules, terminal().style()));
        rules.toMap()
                .forEach((key, value) ->
                        entry(key + "=" + value, Rules.meanings().getOrDefault(key, "")));
    }

    private void entry(String term, String text) {
        String margin = "  " + term;
        for (String line : Words.wrapped(text, Words.COLUMNS - MARGIN)) {
            terminal().say(Words.padEnd(margin + " ", MARGIN) + line);
            margin = "";
        }
    }
}
