package io.blackjack.cli.study;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.blackjack.Messages;
import io.blackjack.cli.grading.AccuracyTally;
import io.blackjack.cli.grading.DistinctRounds;
import io.blackjack.cli.grading.StatsReport;
import io.blackjack.cli.io.Layout;
import io.blackjack.cli.io.Subcommand;
import io.blackjack.cli.io.TypedText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code stats}, which prints a {@link StatsReport} of the rounds in some logs. */
@Command(name = "stats", description = "Add up the rounds that play --log wrote.")
public final class StatsCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Logs, the oldest first.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--json", description = "Print one line of JSON.")
    boolean json;

    private record GradedFile(Path file, AccuracyTally tally) {}

    @Override
    public void run() {
        terminal().println(terminal().compute(this::report));
    }

    private List<String> report() {
        StatsReport report = new StatsReport(Messages.english());
        List<GradedFile> graded = files.stream()
                .map(file -> new GradedFile(file, new AccuracyTally(Messages.english())))
                .toList();
        DistinctRounds rounds = new DistinctRounds();
        graded.forEach(each -> rounds.read(each.file(), round -> report.add(round, each.tally()), terminal()::warn));
        rounds.finish();
        if (json) {
            JsonObject whole = report.toJson();
            if (files.size() > 1) {
                whole.add("files", filesToJson(graded));
            }
            return List.of(whole.toString());
        }
        List<String> lines = new ArrayList<>(report.lines(style()));
        if (files.size() > 1) {
            lines.addAll(List.of("", "Accuracy in each file:"));
            graded.forEach(each -> lines.addAll(
                    Layout.hanging("  " + TypedText.printable(each.file()) + ": ", accuracies(each.tally()))));
        }
        return lines;
    }

    private static String accuracies(AccuracyTally tally) {
        List<String> players = tally.players().stream()
                .map(player -> player + " " + tally.accuracyText(player).orElseThrow())
                .toList();
        return players.isEmpty() ? "no decision" : String.join(", ", players);
    }

    private static JsonArray filesToJson(List<GradedFile> graded) {
        JsonArray list = new JsonArray();
        for (GradedFile each : graded) {
            JsonObject accuracy = new JsonObject();
            each.tally()
                    .players()
                    .forEach(player -> accuracy.addProperty(
                            player, each.tally().accuracy(player).orElseThrow()));
            JsonObject file = new JsonObject();
            file.addProperty("file", each.file().toString());
            file.add("accuracy", accuracy);
            list.add(file);
        }
        return list;
    }
}
