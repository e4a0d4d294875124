package io.blackjack.cli.text;

import io.blackjack.analysis.Advice;
import io.blackjack.cli.io.Phrases;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.text.Narrator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Shows advice: the narrator's sentence, and under it each action's expected value, the best first. */
public final class AdviceText {
    private AdviceText() {}

    public static List<String> of(Advice advice, TerminalStyle style) {
        Narrator narrator = style.narrator().withActions(action -> style.bold(action.toString()));
        List<String> lines = new ArrayList<>();
        lines.add(narrator.advise(advice) + " On average, where a plain win is +1:");
        advice.evs().keySet().stream()
                .sorted(Comparator.comparingDouble(advice::ev).reversed())
                .forEach(action -> lines.add(Phrases.format("  %-10s %+.4f", action, advice.ev(action))));
        return lines;
    }
}
