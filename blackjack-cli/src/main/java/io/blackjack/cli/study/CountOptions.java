package io.blackjack.cli.study;

import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Pile;
import io.blackjack.cli.io.Phrases;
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
    /**
     * How much higher the betting correlation must be with the ace's tag moved from the end to the front, before a
     * warning says that the tags were typed in that order. For each named system the difference is twice this or more.
     */
    private static final double MIN_CORRELATION_GAIN = 0.1;

    /** Below this correlation, the tags are no sensible system in the other order either. */
    private static final double MIN_CORRELATION = 0.5;

    @Option(
            names = "--count",
            paramLabel = "NAME",
            description = "hi-lo, ko, hi-opt-1, hi-opt-2, omega-2, zen, halves, or ten tags for ace, 2 to 9 and ten.")
    @Nullable
    Count count;

    @Option(names = "--running", paramLabel = "N", description = "Go by the running count, from N in a fresh shoe.")
    @Nullable
    Integer running;

    /** Returns the count that the options choose, or nothing if neither is given. */
    public Optional<Count> ifGiven(Rules rules, Consumer<String> warnings) {
        return count == null && running == null ? Optional.empty() : Optional.of(orHiLo(rules, warnings));
    }

    /** Returns the count that the options choose, with the tags of Hi-Lo if they name none. */
    public Count orHiLo(Rules rules, Consumer<String> warnings) {
        Count tags = count == null ? Count.hiLo() : count;
        Count chosen = running == null ? tags : tags.runningFrom(running);
        // This refuses an infinite deck now, and not once a game or a drill is under way.
        chosen.current(rules, rules.shoe());
        unbalancedWarning(chosen, rules).ifPresent(warnings);
        aceLastWarning(chosen).ifPresent(warnings);
        return chosen;
    }

    /** Warns of tags that are used for a true count but do not add up to 0 over a deck. */
    private static Optional<String> unbalancedWarning(Count count, Rules rules) {
        Rules oneDeck = rules.with("decks=1");
        Pile noneUnseen = Analysis.cardsLeft(oneDeck, oneDeck.shoe().toList());
        BigDecimal sum = count.runningCount(oneDeck, noneUnseen);
        if (count.isRunning() || sum.signum() == 0) {
            return Optional.empty();
        }
        String remedy = count.name().equals(Optional.of("ko"))
                ? "They are KO's: write --count ko."
                : "Add --running N to go by the running count, as --count ko does.";
        return Optional.of("These tags add up to " + Phrases.signed(sum)
                + " over a deck, not 0, so their true count drifts as the shoe is dealt. " + remedy);
    }

    /** Warns of tags that seem to have been typed from 2 to ace, as many books print them, and not from ace to ten. */
    private static Optional<String> aceLastWarning(Count count) {
        if (count.name().isPresent()) {
            return Optional.empty();
        }
        List<String> tags = new ArrayList<>(
                count.tags().stream().map(BigDecimal::toPlainString).toList());
        Collections.rotate(tags, 1);
        Count reordered = Count.parse(String.join(",", tags));
        // The user's rules may have no exact odds, and the effects of removal are much the same at any table.
        double correlation = reordered.bettingCorrelation(Rules.casino());
        double gain = correlation - count.bettingCorrelation(Rules.casino());
        if (gain < MIN_CORRELATION_GAIN || correlation < MIN_CORRELATION) {
            return Optional.empty();
        }
        return Optional.of("Tags are read for ace, 2 to 9 and ten, but these fit the order 2 to ace far better. If you"
                + " meant that, write --count " + reordered.name().orElse(reordered.toString()) + ".");
    }
}
