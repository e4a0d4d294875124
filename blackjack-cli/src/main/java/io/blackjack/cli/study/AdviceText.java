package io.blackjack.cli.study;

import io.blackjack.analysis.Advice;
import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Words;
import io.blackjack.rules.Action;
import io.blackjack.text.Narrator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The narrator's advice, with each action's value under it. */
public final class AdviceText {
    private AdviceText() {}

    public static List<String> of(Advice advice, Style style) {
        Narrator narrator = style.narrator().withActions(action -> style.bold(action.toString()));
        List<String> lines =
                new ArrayList<>(List.of(narrator.advise(advice) + " On average, where a plain win is +1:"));
        advice.evs().entrySet().stream()
                .sorted(Map.Entry.<Action, Double>comparingByValue().reversed())
                .forEach(ev -> lines.add(Words.format("  %-10s %+.4f", ev.getKey(), ev.getValue())));
        return lines;
    }
}
