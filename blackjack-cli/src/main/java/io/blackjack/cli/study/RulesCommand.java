package io.blackjack.cli.study;

import io.blackjack.cli.io.Layout;
import io.blackjack.cli.io.Subcommand;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.cli.text.RulesText;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The command {@code rules}, which explains the notation of rules, or one set of rules key by key. */
@Command(name = "rules", description = "List the presets and keys, or say what some rules mean.")
public final class RulesCommand extends Subcommand {
    private static final int TERM_WIDTH = 20;

    @Parameters(paramLabel = "R", description = "Such as vegas,decks=2 or 6D H17 DAS.")
    List<String> words = new ArrayList<>();

    @Override
    public void run() {
        if (words.isEmpty()) {
            listPresetsAndKeys();
        } else {
            explain(Rules.parse(String.join(" ", words)));
        }
    }

    private void listPresetsAndKeys() {
        TerminalStyle style = style();
        terminal().println("Rules are a preset and any overrides, such as vegas,decks=2,blackjack=6:5.");
        terminal().println("The shorthand in brackets works too, as in \"2D H17 no DAS 6:5\".");
        terminal().println(List.of("", style.bold("Presets")));
        Rules.presets().forEach((name, rules) -> printEntry(name, rules.describe()));
        terminal().println(List.of("", style.bold("Keys")));
        Rules.keys()
                .forEach((key, values) ->
                        printEntry(key, values + ": " + Rules.meanings().get(key)));
    }

    private void explain(Rules rules) {
        terminal().println(RulesText.list(rules, style()));
        terminal().println("");
        rules.toMap()
                .forEach((key, value) ->
                        printEntry(key + "=" + value, Rules.meanings().getOrDefault(key, "")));
    }

    private void printEntry(String term, String text) {
        terminal().println(Layout.entry(term, text, TERM_WIDTH));
    }
}
