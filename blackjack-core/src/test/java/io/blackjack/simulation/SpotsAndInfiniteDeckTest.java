package io.blackjack.simulation;

import static io.blackjack.BlackjackException.Code.DAMAGED_SAVE;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.NEWER_SAVE;
import static io.blackjack.BlackjackException.Code.UNSUPPORTED_RULE;
import static io.blackjack.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.blackjack.cards.Pile;
import io.blackjack.rules.Action;
import io.blackjack.rules.Payout;
import io.blackjack.rules.Rules;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class SpotsAndInfiniteDeckTest {
    private static final Simulation CASINO =
            Simulation.of(Rules.casino()).withThreads(1).withRounds(1000);
    private static final Rules TEXTBOOK = Rules.parse("textbook");
    private static final Simulation INFINITE =
            Simulation.of(TEXTBOOK).withThreads(1).withRounds(1000);

    @Test
    void theFiguresAreForAllSpotsTogetherAndARoundCountsOnce() {
        Report report = CASINO.withSpots(2).withRounds(200_000).run();
        assertThat(report.spots()).isEqualTo(2);
        assertThat(report.rounds()).isEqualTo(200_000);
        assertThat(report.averageBet()).isEqualTo(2);
        assertThat(report.edge()).isEqualTo(report.ev() / 2);
        // Two spots that did not share the dealer's hand would have 1.63.
        assertThat(report.standardDeviation()).isCloseTo(1.90, within(0.02));
    }

    @Test
    void aRampSetsTheBetOnEachSpot() {
        Report report =
                CASINO.withSpots(3).withCount(Count.hiLo(), Ramp.parse("-99:4")).run();
        assertThat(report.averageBet()).isEqualTo(12);
        assertThat(report.atTrueCounts(0, 0).averageBet()).isEqualTo(3);
    }

    @Test
    void theSpotsOfTheRulesArePlayedUnlessOthersAreAskedFor() {
        Simulation three = Simulation.of(Rules.parse("spots=3")).withRounds(1000);
        assertThat(three.run().toJson()).isEqualTo(CASINO.withSpots(3).run().toJson());
        assertThat(three.withSpots(1).run().toJson()).isEqualTo(CASINO.run().toJson());
        assertRefused(INVALID, () -> CASINO.withSpots(0)).contains("from 1 to 3");
        assertRefused(INVALID, () -> CASINO.withSpots(4)).contains("from 1 to 3");
    }

    @Test
    void aStrategyPlaysEverySpotEvenUnderRulesWithoutBets() {
        Report report = Simulation.of(TEXTBOOK.withPayout("always-lost", hand -> Payout.LOSS))
                .withStrategy(() -> decision -> Action.STAND)
                .withSpots(3)
                .withRounds(10)
                .run();
        assertThat(report.ev()).isEqualTo(-3);
    }

    @Test
    void aSavedReportKeepsItsSpotsAndItsDeck() {
        for (Report report : List.of(CASINO.withSpots(2).run(), INFINITE.run())) {
            String saved = report.save();
            assertThat(saved).startsWith("{\"format\":2,");
            assertThat(Report.restore(saved)).isEqualTo(report);
            assertRefused(DAMAGED_SAVE, () -> Report.restore(saved.replaceFirst("\"spots\":\\d", "\"spots\":4")));
            assertRefused(NEWER_SAVE, () -> Report.restore(saved.replace("\"format\":2", "\"format\":3")));
        }
        assertRefused(INVALID, () -> CASINO.run().merge(CASINO.withSpots(2).run()))
                .contains("spots");
    }

    @Test
    void theTextbookGameMeetsItsExactValue() {
        Report report = INFINITE.withRounds(2_000_000).run();
        assertThat(report.ev()).isCloseTo(-0.043113, within(4 * report.standardError()));
    }

    @Test
    void thePenetrationChangesNothingAtAnInfiniteDeck() {
        assertThat(Simulation.of(TEXTBOOK.with("penetration=0"))
                        .withRounds(1000)
                        .run()
                        .toJson())
                .isEqualTo(INFINITE.run().toJson());
    }

    @Test
    void whateverWouldCountAnInfiniteDeckIsRefused() {
        Count hiLo = Count.hiLo();
        Pile unseen = TEXTBOOK.shoe();
        Report report = Report.restore(INFINITE.run().save());
        List<ThrowingCallable> calls = List.of(
                () -> hiLo.current(TEXTBOOK, unseen),
                () -> Count.parse("ko").current(TEXTBOOK, unseen),
                () -> hiLo.runningCount(TEXTBOOK, unseen),
                () -> hiLo.indices(TEXTBOOK),
                () -> hiLo.bettingCorrelation(TEXTBOOK),
                () -> hiLo.insuranceCorrelation(TEXTBOOK),
                () -> INFINITE.withCount(hiLo),
                () -> INFINITE.withIndices(CountingTest.PUBLISHED),
                () -> report.withRamp(Ramp.parse("1:2")),
                () -> report.bestRamp(1, 8),
                () -> report.atTrueCounts(0, 0));
        calls.forEach(call -> assertRefused(UNSUPPORTED_RULE, call).contains("nothing to count"));
    }
}
