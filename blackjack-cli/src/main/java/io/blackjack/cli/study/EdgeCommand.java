package io.blackjack.cli.study;

import com.google.gson.JsonObject;
import io.blackjack.analysis.Analysis;
import io.blackjack.cli.io.Words;
import java.math.BigDecimal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "edge", description = "Work out the house edge under the best play.")
public final class EdgeCommand extends StudyCommand {
    @Option(names = "--json", description = "Print one line of JSON.")
    boolean json;

    @Override
    public void run() {
        double ev = Analysis.expectedValue(rules);
        if (json) {
            JsonObject answer = new JsonObject();
            answer.addProperty("rules", rules.toString());
            answer.addProperty("ev", BigDecimal.valueOf(ev));
            terminal().say(answer.toString());
        } else {
            introduceRules();
            terminal()
                    .say(terminal().style().bold(Words.format("House edge: %.4f%%", -100 * ev))
                            + (ev > 0 ? ", in the player's favour" : ""));
            terminal()
                    .say(Words.format(
                            "The best play from a full shoe %s %.2f on average for every 100 bet.",
                            ev > 0 ? "wins" : "loses", Math.abs(100 * ev)));
        }
    }
}
