package io.blackjack.cli.drill;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.Subcommand;
import io.blackjack.cli.io.TypedText;
import io.blackjack.cli.study.CountOptions;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code drill}. It picks a {@link DrillTopic}, and runs a {@link Drill} on it. */
@Command(name = "drill", description = "Practise basic strategy, counting or index plays.")
public final class DrillCommand extends Subcommand {
    private static final int MAX_QUESTIONS = 10_000;
    private static final int MAX_SECONDS_PER_CARD = 60;

    @Parameters(paramLabel = "KIND", arity = "0..1", description = "strategy, the default; count; or indices.")
    String kind = "strategy";

    @Option(names = "--rules", paramLabel = "R", description = RULES_HELP + " Default: casino.")
    Rules rules = Rules.casino();

    @Mixin
    CountOptions countOptions = new CountOptions();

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
        double defaultPace = style().isTerminal() ? 1 : 0;
        double seconds = pace == null ? defaultPace : pace;
        boolean isPaceInRange = seconds >= 0 && seconds <= MAX_SECONDS_PER_CARD;
        if (questions < 1 || questions > MAX_QUESTIONS || !isPaceInRange) {
            throw new BlackjackException(
                    INVALID,
                    "--questions is from 1 to {most}, and --pace from 0 to {slowest} seconds.",
                    MAX_QUESTIONS,
                    MAX_SECONDS_PER_CARD);
        }
        Optional<Count> givenCount = countOptions.ifGiven(rules, terminal()::warn);
        Supplier<Count> count = () -> givenCount.orElseGet(() -> countOptions.orHiLo(rules, terminal()::warn));
        Random random = new Random(seed);
        DrillTopic topic = switch (TypedText.normalize(kind)) {
            case "strategy" -> new StrategyDrill(terminal(), rules, random);
            case "count" -> new CountDrill(terminal(), rules, count.get(), seconds, random);
            case "indices" -> new IndexDrill(terminal(), rules, count.get(), random);
            default ->
                throw new BlackjackException(
                        INVALID, "There is no drill \"{text}\". Choose strategy, count or indices.", kind);
        };
        new Drill(terminal(), topic, questions).run();
    }
}
