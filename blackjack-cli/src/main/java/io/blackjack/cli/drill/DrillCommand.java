package io.blackjack.cli.drill;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.Subcommand;
import io.blackjack.cli.io.TypedText;
import io.blackjack.cli.study.CountOptions;
import io.blackjack.cli.study.Playbook;
import io.blackjack.cli.study.PlaybookOptions;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import java.util.ArrayList;
import java.util.List;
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

    @Parameters(
            paramLabel = "KIND",
            description =
                    "strategy, the default, or only its hard, soft or pairs; count; or indices. Rules may follow.")
    List<String> words = new ArrayList<>();

    @Option(names = "--rules", paramLabel = "R", description = RULES_HELP + " Default: casino.")
    @Nullable
    Rules rulesOption;

    @Mixin
    PlaybookOptions playbookOptions = new PlaybookOptions();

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
        new Drill(terminal(), terminal().compute(() -> topic(seconds)), questions).run();
    }

    private DrillTopic topic(double secondsPerCard) {
        String firstWord = words.isEmpty() ? "" : TypedText.normalize(words.get(0));
        Optional<HandGroup> group = HandGroup.named(firstWord);
        boolean namesKind = group.isPresent() || List.of("count", "indices").contains(firstWord);
        String usualKind = playbookOptions.hasIndices() ? "indices" : "strategy";
        Rules rules = rules(String.join(" ", words.subList(namesKind ? 1 : 0, words.size())), namesKind);
        Optional<Count> givenCount = countOptions.ifGiven(rules, terminal()::warn);
        Supplier<Count> count = () -> givenCount.orElseGet(() -> countOptions.orHiLo(rules, terminal()::warn));
        Playbook playbook = playbookOptions.read(rules, terminal()::warn);
        Random random = new Random(seed);
        return switch (namesKind ? firstWord : usualKind) {
            case "count" -> new CountDrill(terminal(), rules, count.get(), secondsPerCard, random);
            case "indices" -> new IndexDrill(terminal(), playbook, count.get(), random);
            default -> new StrategyDrill(terminal(), playbook, group.orElse(HandGroup.STRATEGY), random);
        };
    }

    /** Words that are no rules were probably meant as the kind of drill, unless that has been named. */
    private Rules rules(String typed, boolean isKindNamed) {
        try {
            Rules bare = Rules.parse(typed);
            if (rulesOption == null || typed.isEmpty()) {
                return rulesOption == null ? bare : rulesOption;
            }
        } catch (BlackjackException refusal) {
            throw isKindNamed || !typed.matches("\\p{L}+")
                    ? refusal
                    : new BlackjackException(
                            INVALID,
                            "There is no drill \"{text}\". Choose strategy, hard, soft, pairs, count or indices,"
                                    + " or give rules.",
                            typed);
        }
        throw new BlackjackException(INVALID, "The rules are given twice: by --rules, and as \"{text}\".", typed);
    }
}
