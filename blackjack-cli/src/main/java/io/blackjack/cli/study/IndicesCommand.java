package io.blackjack.cli.study;

import io.blackjack.cli.io.Words;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.strategy.IndexPlay;
import io.blackjack.strategy.Indices;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "indices", description = "Compute a count's index plays, the most valuable first.")
public final class IndicesCommand extends StudyCommand {
    /** As many as people learn. The coach and the drill go by these too. */
    public static final int USUAL = 20;

    @Mixin
    CountOptions counting = new CountOptions();

    @Option(names = "--top", paramLabel = "N", description = "How many plays. Default: 20.")
    int top = USUAL;

    @Option(names = "--csv", description = "Print the form that simulate --indices reads.")
    boolean csv;

    @Override
    public void run() {
        Rules rules = rules();
        Indices.none().top(top); // Refuses a bad number before the work.
        Count count = counting.orHiLo(rules, this::note);
        Indices all = count.indices(rules);
        Indices shown = all.top(top);
        if (csv) {
            terminal().say(shown.toCsv().lines().toList());
            return;
        }
        introduceRules();
        terminal().say("By the " + CountText.kind(count) + " of " + CountText.name(count) + ", rounded down:");
        terminal().say(CountText.tags(count));
        String form = "%-11s %-7s %-6s %-7s %s";
        terminal()
                .say(List.of(
                        "", terminal().style().bold(Words.format(form, "Hand", "Dealer", "When", "Play", "Gain"))));
        for (IndexPlay play : shown.plays()) {
            terminal()
                    .say(Words.format(
                            form, play.hand(), play.dealer(), play.when(), play.play(), percent(List.of(play))));
        }
        terminal().say("");
        terminal()
                .tell("Gains are of a flat bet, each round. These "
                        + shown.plays().size() + " add " + percent(shown.plays()) + ", and all "
                        + all.plays().size() + " add " + percent(all.plays()) + ".");
        if (shown.plays().stream().anyMatch(play -> play.play().matches("R.|.!"))) {
            terminal()
                    .tell("Where the chart surrenders, H and S are for when you cannot; H! and S! give up the"
                            + " surrender.");
        }
    }

    private static String percent(List<IndexPlay> plays) {
        return Words.format(
                "%.4f%%",
                100
                        * plays.stream()
                                .mapToDouble(play -> play.gain().orElseThrow())
                                .sum());
    }
}
