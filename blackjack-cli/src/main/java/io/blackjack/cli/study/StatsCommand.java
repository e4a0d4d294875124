package io.blackjack.cli.study;

import io.blackjack.Messages;
import io.blackjack.cli.grading.StatsReport;
import io.blackjack.cli.io.RoundLog;
import io.blackjack.cli.io.Subcommand;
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

    @Override
    public void run() {
        StatsReport report = new StatsReport(Messages.english());
        files.forEach(file -> RoundLog.read(file, report::add, terminal()::warn));
        terminal().println(json ? List.of(report.toJson()) : report.lines(style()));
    }
}
