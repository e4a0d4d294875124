package io.blackjack.cli.study;

import io.blackjack.analysis.Analysis;
import io.blackjack.cli.text.ChartText;
import io.blackjack.strategy.Chart;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command {@code chart}, which prints basic strategy or a user's own chart. */
@Command(name = "chart", description = "Work out the basic strategy chart, or show how yours is read.")
public final class ChartCommand extends StudyCommand {
    @Option(names = "--chart", paramLabel = "FILE", description = "Show this chart, as it is understood for the rules.")
    @Nullable
    Path file;

    @Option(names = "--csv", description = "Print CSV, in the clean form.")
    boolean csv;

    @Override
    public void run() {
        Chart chart =
                file == null ? terminal().compute(() -> Analysis.basicStrategy(rules())) : readChart(file, rules());
        if (csv) {
            terminal().println(chart.toCsv().lines().toList());
        } else {
            printRulesHeading();
            terminal().println(ChartText.of(chart, style()));
        }
    }
}
