package io.blackjack.cli.study;

import io.blackjack.analysis.Analysis;
import io.blackjack.cli.io.Words;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a counting system, and the warnings about tags that are probably not what was meant. */
public final class CountOptions {
    /** How much better the other order must fit. Each named system, typed that way, is off by twice as much. */
    private static final double FAR_BETTER = 0.1;

    @Option(
            names = "--count",
            paramLabel = "NAME",
            description = "hi-lo, ko, hi-opt-1, hi-opt-2, omega-2, zen, halves, or ten tags for ace, 2 to 9 and ten.")
    @Nullable
    Count count;

    @Option(names = "--running", paramLabel = "N", description = "Go by the running count, from N in a fresh shoe.")
    @Nullable
    Integer running;

    /** Empty if neither option is given. */
    public Optional<Count> chosen(Rules rules, Consumer<String> warnings) {
        return count == null && running == null ? Optional.empty() : Optional.of(orHiLo(rules, warnings));
    }

    public Count orHiLo(Rules rules, Consumer<String> warnings) {
        Count tags = count == null ? Count.hiLo() : count;
        Count chosen = running == null ? tags : tags.runningFrom(running);
        imbalance(chosen, rules).ifPresent(warnings);
        otherOrder(chosen).ifPresent(warnings);
        return chosen;
    }

    private static Optional<String> imbalance(Count count, Rules rules) {
        Rules oneDeck = rules.with("decks=1");
        BigDecimal sum = count.runningCount(
                oneDeck, Analysis.cardsLeft(oneDeck, oneDeck.shoe().toList()).byRank());
        if (count.isRunning() || sum.signum() == 0) {
            return Optional.empty();
        }
        return Optional.of(
                "These tags add up to " + Words.signed(sum) + " over a deck, not 0, so their true count drifts"
                        + " as the shoe is dealt. "
                        + (count.name().equals(Optional.of("ko"))
                                ? "They are KO's: write --count ko."
                                : "Add --running N to go by the running count, as --count ko does."));
    }

    private static Optional<String> otherOrder(Count count) {
        if (count.name().isPresent()) {
            return Optional.empty();
        }
        List<String> tags = new ArrayList<>(
                count.tags().stream().map(BigDecimal::toPlainString).toList());
        Collections.rotate(tags, 1);
        Count other = Count.parse(String.join(",", tags));
        // Any table's effects of removal are alike enough for this, and not every table has exact odds.
        double gain = other.bettingCorrelation(Rules.casino()) - count.bettingCorrelation(Rules.casino());
        return gain < FAR_BETTER || other.bettingCorrelation(Rules.casino()) < 0.5
                ? Optional.empty()
                : Optional.of(
                        "Tags are read for ace, 2 to 9 and ten, but these fit the order 2 to ace far better. If you"
                                + " meant that, write --count " + other.name().orElse(other.toString()) + ".");
    }
}
