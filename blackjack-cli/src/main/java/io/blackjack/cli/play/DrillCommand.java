package io.blackjack.cli.play;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.Subcommand;
import io.blackjack.cli.io.Words;
import io.blackjack.cli.study.CountOptions;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "drill", description = "Practise basic strategy, counting or index plays.")
public final class DrillCommand extends Subcommand {
    private static final int MOST_QUESTIONS = 10_000;
    private static final int SLOWEST = 60;

    @Parameters(paramLabel = "KIND", arity = "0..1", description = "strategy, the default; count; or indices.")
    String kind = "strategy";

    @Option(names = "--rules", paramLabel = "R", description = RULES_HELP + " Default: casino.")
    Rules rules = Rules.casino();

    @Mixin
    CountOptions counting = new CountOptions();

    @Option(names = "--questions", paramLabel = "N", description = "Default: 20.")
    int questions = 20;

    @Option(
            names = "--pace",
            paramLabel = "SECONDS",
            description = "For each card of a count. Default: 1; in a pipe, 0.")
    @Nullable
    Double pace;

    @Option(names = "--seed", paramLabel = "N", description = "Ask the same questions each time.")
    long seed = ThreadLocalRandom.current().nextLong();

    @Option(names = "--plain", description = "Plain lines, as for a screen reader.")
    boolean plain;

    @Override
    public void run() {
        if (plain) {
            terminal().makePlain();
        }
        double seconds = pace == null ? (terminal().style().isTerminal() ? 1 : 0) : pace;
        if (questions < 1 || questions > MOST_QUESTIONS || !(seconds >= 0 && seconds <= SLOWEST)) {
            throw new BlackjackException(
                    INVALID,
                    "--questions is from 1 to {most}, and --pace from 0 to {slowest} seconds.",
                    MOST_QUESTIONS,
                    SLOWEST);
        }
        Count count = counting.chosen(rules, terminal()::warn).orElseGet(Count::hiLo);
        Drill.Subject subject = switch (Words.plain(kind)) {
            case "strategy" -> new StrategyDrill(terminal(), rules, new Random(seed));
            case "count" -> new CountDrill(terminal(), rules, count, seconds, seed);
            case "indices" -> new IndexDrill(terminal(), rules, count, new Random(seed));
            default ->
                throw new BlackjackException(
                        INVALID, "There is no drill \"{text}\". Choose strategy, count or indices.", kind);
        };
        new Drill(terminal(), subject, questions).run();
    }
}
