package io.blackjack.cli.text;

import io.blackjack.analysis.Advice;
import io.blackjack.cli.io.Phrases;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.strategy.Decision;
import io.blackjack.table.TableView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Shows advice: the narrator's sentence, and after it what each action is worth, the best first. */
public final class AdviceText {
    private AdviceText() {}

    /** Returns the hint for a decision at a table, with the values in chips. */
    public static List<String> atTable(TableView view, Advice advice, TerminalStyle style) {
        return List.of(
                style.wrap(bestAction(advice, style)),
                style.wrap(style.narrator().weigh(view, advice)));
    }

    /** Returns the advice for a decision that has no bet, with the values as shares of one. */
    public static List<String> inUnits(Decision decision, Advice advice, TerminalStyle style) {
        List<String> lines = new ArrayList<>();
        lines.add(bestAction(advice, style));
        lines.add(
                decision.isInsurance()
                        ? "On average, for the insurance alone, where the first bet is 1:"
                        : "On average, for the whole hand, where the first bet is 1:");
        advice.evs().keySet().stream()
                .sorted(Comparator.comparingDouble(advice::ev).reversed())
                .forEach(action -> lines.add(Phrases.format("  %-10s %+.4f", action, advice.ev(action))));
        return lines;
    }

    private static String bestAction(Advice advice, TerminalStyle style) {
        return style.narrator()
                .withActions(action -> style.bold(style.words().text("action." + action)))
                .advise(advice);
    }
}
