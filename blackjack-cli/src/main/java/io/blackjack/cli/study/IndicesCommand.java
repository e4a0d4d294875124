package io.blackjack.cli.study;

import io.blackjack.cli.io.Layout;
import io.blackjack.cli.io.Phrases;
import io.blackjack.cli.text.CountText;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.strategy.IndexPlay;
import io.blackjack.strategy.Indices;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code indices}, which lists the counts at which a counter departs from basic strategy. */
@Command(name = "indices", description = "Compute a count's index plays, the most valuable first.")
public final class IndicesCommand extends StudyCommand {
    /** About as many index plays as people learn. It is the default here, and what the coach and the drill go by. */
    public static final int PLAYS_TO_LEARN = 20;

    private static final String ROW_FORMAT = "%s %-7s %-6s %-7s %s";
    private static final int LEAST_HAND_WIDTH = 11;

    /** Matches the plays that start or stop surrendering, such as "Rh" and "S!". */
    private static final Pattern SURRENDER_PLAY = Pattern.compile("R.|.!");

    @Mixin
    CountOptions countOptions = new CountOptions();

    @Option(names = "--top", paramLabel = "N", description = "How many plays. Default: 20.")
    int top = PLAYS_TO_LEARN;

    @Option(names = "--csv", description = "Print the form that simulate --indices reads.")
    boolean csv;

    @Override
    public void run() {
        Rules rules = rules();
        // This refuses a bad --top now, and not after the seconds that the indices take.
        Indices.none().top(top);
        Count count = countOptions.orHiLo(rules, this::warnOnce);
        Indices all = count.indices(rules);
        Indices shown = all.top(top);
        if (csv) {
            terminal().println(shown.toCsv().lines().toList());
        } else {
            printRulesHeading();
            terminal().println(table(count, shown.plays()));
            terminal().println("");
            notes(shown.plays(), all.plays()).forEach(terminal()::printWrapped);
        }
    }

    private List<String> table(Count count, List<IndexPlay> plays) {
        List<String> lines = new ArrayList<>();
        lines.add("By the " + CountText.kind(count) + " of " + CountText.name(count) + ", rounded down:");
        lines.addAll(CountText.tagTable(count));
        lines.add("");
        int handWidth = Math.max(
                LEAST_HAND_WIDTH,
                Layout.maxWidth(plays.stream().map(IndexPlay::hand).toList()));
        lines.add(style().bold(Phrases.format(
                ROW_FORMAT, Layout.padEnd("Hand", handWidth), "Dealer", "When", "Play", "Gain")));
        for (IndexPlay play : plays) {
            String gain = totalGain(List.of(play));
            String hand = Layout.padEnd(play.hand(), handWidth);
            lines.add(Phrases.format(ROW_FORMAT, hand, play.dealer(), play.when(), play.play(), gain));
        }
        return lines;
    }

    private static List<String> notes(List<IndexPlay> shown, List<IndexPlay> all) {
        List<String> notes = new ArrayList<>();
        notes.add("Gains are of a flat bet, each round. These " + shown.size() + " add " + totalGain(shown)
                + ", and all " + all.size() + " add " + totalGain(all) + ".");
        if (shown.stream().map(IndexPlay::play).anyMatch(SURRENDER_PLAY.asMatchPredicate())) {
            notes.add("Where the chart surrenders, H and S are for when you cannot; H! and S! give up the surrender.");
        }
        return notes;
    }

    private static String totalGain(List<IndexPlay> plays) {
        double gain =
                plays.stream().mapToDouble(play -> play.gain().orElseThrow()).sum();
        return Phrases.format("%.4f%%", 100 * gain);
    }
}
