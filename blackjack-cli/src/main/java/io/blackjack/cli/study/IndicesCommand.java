package io.blackjack.cli.study;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.Layout;
import io.blackjack.cli.io.Phrases;
import io.blackjack.cli.text.CountText;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.simulation.Ramp;
import io.blackjack.simulation.Report;
import io.blackjack.simulation.Simulation;
import io.blackjack.strategy.IndexPlay;
import io.blackjack.strategy.Indices;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code indices}, which lists the counts at which a counter departs from basic strategy. */
@Command(name = "indices", description = "Compute a count's index plays, the most valuable first.")
public final class IndicesCommand extends StudyCommand {
    /** The best ramp of a spread is found from so many rounds. Its finer points hardly change the ranking. */
    private static final long ROUNDS_FOR_A_RAMP = 20_000_000;

    private static final String ROW_FORMAT = "%s %-7s %-6s %-7s %s";
    private static final int LEAST_HAND_WIDTH = 11;

    @Mixin
    CountOptions countOptions = new CountOptions();

    @Option(names = "--top", paramLabel = "N", description = "How many plays. Default: 20, or all of a file.")
    @Nullable
    Integer top;

    @Option(
            names = "--spread",
            paramLabel = "MIN-MAX",
            description = "Rank the plays for the best ramp with bets such as 1-8.")
    @Nullable
    String spread;

    @Mixin
    PlaybookOptions playbookOptions = new PlaybookOptions();

    @Option(names = "--csv", description = "Print CSV, in the clean form.")
    boolean csv;

    /** The plays with their gains, which are in units of the ramp if there is one. */
    private record Ranked(Indices indices, Optional<Ramp> ramp) {}

    @Override
    public void run() {
        Rules rules = rules();
        boolean isOfAFile = playbookOptions.hasIndexFile();
        int most = Optional.ofNullable(top).orElse(isOfAFile ? Integer.MAX_VALUE : Playbook.PLAYS_TO_LEARN);
        // This refuses a bad --top now, and not after the seconds that the indices take.
        Indices.none().top(most);
        if (isOfAFile ? spread != null : playbookOptions.chart != null) {
            throw new BlackjackException(
                    INVALID, "--spread ranks computed plays, and --chart is for reading those of --indices FILE.");
        }
        Count count = countOptions.orHiLo(rules, this::warnOnce);
        Ranked all = terminal().compute(() -> isOfAFile ? read(rules, count) : compute(rules, count));
        Indices shown = all.indices().top(most);
        if (csv) {
            terminal().println(shown.toCsv().lines().toList());
        } else {
            printRulesHeading();
            terminal().println(table(count, shown.plays(), isOfAFile));
            terminal().println("");
            notes(shown.plays(), all, isOfAFile).forEach(terminal()::printWrapped);
        }
    }

    private Ranked read(Rules rules, Count count) {
        return new Ranked(playbookOptions.read(rules, this::warnOnce).indices(count), Optional.empty());
    }

    private Ranked compute(Rules rules, Count count) {
        if (spread == null) {
            return new Ranked(count.indices(rules), Optional.empty());
        }
        Spread bets = Spread.parse(spread);
        Report report = Simulation.of(rules)
                .withCount(count)
                .withSeed(1)
                .withRounds(ROUNDS_FOR_A_RAMP)
                .run();
        Ramp ramp = report.bestRamp(bets.least(), bets.most())
                .orElseThrow(() -> new BlackjackException(
                        INVALID,
                        "No ramp wins with the spread {text}. Widen it, or leave it out.",
                        String.valueOf(spread)));
        return new Ranked(count.indices(rules, ramp), Optional.of(ramp));
    }

    private List<String> table(Count count, List<IndexPlay> plays, boolean isOfAFile) {
        List<String> lines = new ArrayList<>();
        lines.add("By the " + CountText.kind(count) + " of " + CountText.name(count) + ", rounded down:");
        lines.addAll(CountText.tagTable(count));
        lines.addAll(CountText.start(count, rules()));
        lines.add("");
        int handWidth = Math.max(
                LEAST_HAND_WIDTH,
                Layout.maxWidth(plays.stream().map(IndexPlay::hand).toList()));
        lines.add(style().bold(Phrases.format(
                        ROW_FORMAT, Layout.padEnd("Hand", handWidth), "Dealer", "When", "Play", isOfAFile ? "" : "Gain")
                .stripTrailing()));
        for (IndexPlay play : plays) {
            String gain = isOfAFile ? "" : totalGain(List.of(play));
            String hand = Layout.padEnd(play.hand(), handWidth);
            lines.add(Phrases.format(ROW_FORMAT, hand, play.dealer(), play.when(), play.play(), gain)
                    .stripTrailing());
        }
        return lines;
    }

    private static List<String> notes(List<IndexPlay> shown, Ranked ranked, boolean isOfAFile) {
        List<String> notes = new ArrayList<>();
        List<IndexPlay> all = ranked.indices().plays();
        ranked.ramp().map(ReportText::describe).ifPresent(notes::add);
        if (isOfAFile) {
            notes.add("The file has " + Phrases.count(all.size(), "index play") + ".");
        } else {
            String unit = ranked.ramp().isPresent() ? "one unit of that ramp" : "a flat bet";
            notes.add("Gains are of " + unit + ", each round. These " + shown.size() + " add " + totalGain(shown)
                    + ", and all " + all.size() + " add " + totalGain(all) + ".");
        }
        if (shown.stream().anyMatch(play -> play.choice().isAboutSurrender())) {
            notes.add("Where you surrender, H and S are for when you cannot; H! and S! give up the surrender.");
        }
        return notes;
    }

    private static String totalGain(List<IndexPlay> plays) {
        double gain =
                plays.stream().mapToDouble(play -> play.gain().orElseThrow()).sum();
        return Phrases.format("%.4f%%", 100 * gain);
    }
}
