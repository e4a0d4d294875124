package io.blackjack.cli.study;

import io.blackjack.cli.io.RoundLog;
import io.blackjack.cli.io.Subcommand;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "stats", description = "Add up the rounds that play --log wrote.")
public final class StatsCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Logs, the oldest first.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--json", description = "Print one line of JSON.")
    boolean json;

    @Override
    public void run() {
        Logbook logbook = new Logbook();
        files.forEach(file -> RoundLog.read(file, logbook::add, terminal()::warn));
        terminal()
                .say(json ? List.of(logbook.toJson()) : logbook.lines(terminal().style()));
    }
}
