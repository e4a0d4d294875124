package io.blackjack.cli;

import io.blackjack.analysis.Advice;
import io.blackjack.analysis.DealerOdds;
import io.blackjack.rules.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Advice for a person to read. */
final class AdviceText {
    private AdviceText() {}

    static List<String> of(Advice advice, Style style) {
        List<String> lines = new ArrayList<>();
        String chart = advice.best() == advice.basic()
                ? ", as basic strategy says"
                : " for these exact cards, though basic strategy says " + advice.basic();
        lines.add("Best: " + style.bold(advice.best().toString()) + chart + ". On average, where a plain win is +1:");
        advice.evs().entrySet().stream()
                .sorted(Map.Entry.<Action, Double>comparingByValue().reversed())
                .forEach(ev -> lines.add(Words.format("  %-10s %+.4f", ev.getKey(), ev.getValue())));
        return lines;
    }

    static String of(DealerOdds odds) {
        List<String> endings = new ArrayList<>();
        odds.totals().forEach((total, chance) -> endings.add(ending(total.toString(), chance)));
        if (odds.blackjack() > 0) {
            endings.add(ending("blackjack", odds.blackjack()));
        }
        if (odds.bust() > 0) {
            endings.add(ending("a bust", odds.bust()));
        }
        return "The dealer ends on " + Words.list(endings, "or") + ".";
    }

    private static String ending(String name, double chance) {
        return Words.format("%s (%.1f%%)", name, 100 * chance);
    }
}
