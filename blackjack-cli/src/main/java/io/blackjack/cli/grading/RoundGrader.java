package io.blackjack.cli.grading;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.Advice;
import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Card;
import io.blackjack.history.DecisionRecord;
import io.blackjack.history.RoundRecord;
import io.blackjack.history.SeatRecord;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Decision;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Grades the decisions of recorded rounds by basic strategy. A record does not say which cards were gone, so each
 * decision is valued as if it had been dealt from a full shoe.
 *
 * <p>A long log asks the same questions again and again, so the advice is cached. The cache is emptied when it is full.
 */
final class RoundGrader {
    private static final int MAX_CACHED = 20_000;

    // In both caches an empty value stands for a refusal, so that what cannot be graded is not tried again.
    private final Map<String, Optional<Rules>> rulesByText = new HashMap<>();
    private final Map<Decision, Optional<Advice>> adviceByDecision = new HashMap<>();

    /** Adds a round's decisions to the tally, but for any that the analysis refuses, as under a program's own rules. */
    void grade(RoundRecord round, AccuracyTally tally) {
        if (adviceByDecision.size() + rulesByText.size() > MAX_CACHED) {
            adviceByDecision.clear();
            rulesByText.clear();
        }
        Optional<Rules> rules =
                rulesByText.computeIfAbsent(round.rules(), text -> unlessRefused(() -> Rules.parse(text)));
        if (rules.isEmpty()) {
            return;
        }
        Card upCard = round.dealerCards().get(0);
        for (SeatRecord seat : round.seats()) {
            for (DecisionRecord made : seat.decisions()) {
                unlessRefused(() -> Decision.ofRecord(rules.get(), made, upCard))
                        .filter(decision -> decision.actions().contains(made.action()))
                        .ifPresent(decision -> grade(seat, made, decision, tally));
            }
        }
    }

    private void grade(SeatRecord seat, DecisionRecord made, Decision decision, AccuracyTally tally) {
        cachedAdvice(decision)
                .ifPresent(
                        advice -> tally.add(seat.player(), made.bet(), decision, advice, made.action()));
    }

    private Optional<Advice> cachedAdvice(Decision decision) {
        return adviceByDecision.computeIfAbsent(decision, key -> unlessRefused(() -> Analysis.advise(key)));
    }

    private static <T> Optional<T> unlessRefused(Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (BlackjackException refusal) {
            return Optional.empty();
        }
    }
}
