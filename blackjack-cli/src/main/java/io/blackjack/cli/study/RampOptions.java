package io.blackjack.cli.study;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.Phrases;
import io.blackjack.simulation.Ramp;
import io.blackjack.simulation.Report;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code simulate} that bet by the count: a given ramp, or a spread to find the best ramp in. */
final class RampOptions {
    /** The lowest count that a ramp can have a step at. Such a step sets the bet for every count below the next. */
    static final int LOWEST_COUNT = -99;

    // A first step that bets more units than these was probably written in money.
    private static final int MAX_LIKELY_FIRST_STEP = 4;
    private static final int MAX_LIKELY_ONLY_STEP = 16;

    @Option(
            names = "--ramp",
            paramLabel = "RAMP",
            description = "Bet by the count: 1:1,2:4,4:8 is 1 unit from 1, 4 from 2 and 8 from 4. Needs --count.")
    @Nullable
    Ramp ramp;

    @Option(names = "--spread", paramLabel = "MIN-MAX", description = "Find the best ramp with bets such as 1-12.")
    @Nullable
    String spread;

    boolean isAnyGiven() {
        return ramp != null || spread != null;
    }

    /** Refuses a ramp together with a spread, and warns of either if it was probably misunderstood. */
    void check(Consumer<String> warnings) {
        if (ramp == null) {
            Optional.ofNullable(spread)
                    .map(Spread::parse)
                    .flatMap(Spread::hintIfMoney)
                    .ifPresent(warnings);
            return;
        }
        if (spread != null) {
            throw new BlackjackException(INVALID, "--spread finds a ramp, so give either that or --ramp.");
        }
        int firstCount = ramp.steps().firstKey();
        int firstBet = ramp.bet(firstCount);
        int maxLikely = ramp.steps().size() > 1 ? MAX_LIKELY_FIRST_STEP : MAX_LIKELY_ONLY_STEP;
        if (firstCount > LOWEST_COUNT && (firstBet > maxLikely || firstBet == 0)) {
            warnings.accept("This ramp bets 1 below " + Phrases.signed(firstCount) + ", and " + firstBet
                    + " from there. Bets are in units: give money by --unit. To set the bet below the first step,"
                    + " begin with one such as -99:" + firstBet + ".");
        }
    }

    /** Returns the best ramp for a run within the spread, or nothing if no spread was given or no ramp in it wins. */
    Optional<Ramp> bestRamp(Report report) {
        return Optional.ofNullable(spread)
                .map(Spread::parse)
                .flatMap(bets -> report.bestRamp(bets.least(), bets.most()));
    }
}
