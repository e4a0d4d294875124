package io.blackjack.cli.grading;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.Advice;
import io.blackjack.analysis.Analysis;
import io.blackjack.cli.io.LoggedRound;
import io.blackjack.history.RoundRecord;
import io.blackjack.history.SeatRecord;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Decision;
import io.blackjack.table.TakenDecision;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Grades the decisions of recorded rounds as the coach does: for the cards that were unseen, and by the play that was
 * expected. What the table did for a player is not graded.
 *
 * <p>An older record does not say which cards were gone, and is valued for a full shoe. A long log of those asks the
 * same questions again and again, so their advice is cached. The cache is emptied when it is full.
 */
final class RoundGrader {
    private static final int MAX_CACHED = 20_000;

    /** With fewer unseen cards than this, the analysis may refuse a decision, which the coach then leaves ungraded. */
    private static final int ENOUGH_TO_FINISH_A_HAND = 30;

    // In both caches an empty value stands for a refusal, so that what cannot be graded is not tried again.
    private final Map<String, Optional<Rules>> rulesByText = new HashMap<>();
    private final Map<Decision, Optional<Advice>> adviceByDecision = new HashMap<>();

    private boolean hasAssumedAFullShoe;

    /**
     * Adds a round's decisions to the tallies, but for any that the analysis refuses, as under a program's own rules.
     */
    void grade(LoggedRound line, List<AccuracyTally> tallies) {
        if (adviceByDecision.size() + rulesByText.size() > MAX_CACHED) {
            adviceByDecision.clear();
            rulesByText.clear();
        }
        RoundRecord round = line.round();
        Optional<Rules> rules = rulesOf(round);
        for (int place = 0; place < round.seats().size() && rules.isPresent(); place++) {
            SeatRecord seat = round.seats().get(place);
            for (int index = 0; index < seat.decisions().size(); index++) {
                TakenDecision made = seat.decisions().get(index);
                Optional<Action> expected = line.expected(place, index);
                unlessRefused(() -> Decision.ofRecord(rules.get(), made, round.upCards()))
                        .filter(decision ->
                                made.forcedBy().isEmpty() && decision.actions().contains(made.action()))
                        .ifPresent(decision -> grade(seat.player(), made, decision, expected, tallies));
            }
        }
    }

    /** Returns nothing for rules with a program's own functions. */
    Optional<Rules> rulesOf(RoundRecord round) {
        return rulesByText.computeIfAbsent(round.rules(), text -> unlessRefused(() -> Rules.parse(text)));
    }

    /** Says whether any grade came from a record that does not say which cards were gone. */
    boolean hasAssumedAFullShoe() {
        return hasAssumedAFullShoe;
    }

    private void grade(
            String player,
            TakenDecision made,
            Decision decision,
            Optional<Action> expected,
            List<AccuracyTally> tallies) {
        // Most decisions are the expected ones, and those are right whatever their values are.
        if (made.unseen()
                        .filter(unseen -> unseen.total() >= ENOUGH_TO_FINISH_A_HAND)
                        .isPresent()
                && unlessRefused(() -> Analysis.basicStrategy(decision.rules()).decide(decision))
                        .filter(basic -> expected.orElse(basic) == made.action())
                        .isPresent()) {
            tallies.forEach(tally -> tally.addRight(player));
            return;
        }
        advice(made, decision)
                .map(advice -> expected.filter(decision.actions()::contains)
                        .map(play -> advice.gradedBy("the coach", play))
                        .orElse(advice))
                .ifPresent(advice -> {
                    hasAssumedAFullShoe |= made.unseen().isEmpty();
                    tallies.forEach(tally -> tally.add(player, decision, advice, made.action()));
                });
    }

    private Optional<Advice> advice(TakenDecision made, Decision decision) {
        Function<Decision, Optional<Advice>> advise = asked -> unlessRefused(() -> Analysis.advise(asked));
        return made.unseen().isPresent() ? advise.apply(decision) : adviceByDecision.computeIfAbsent(decision, advise);
    }

    private static <T> Optional<T> unlessRefused(Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (BlackjackException refusal) {
            return Optional.empty();
        }
    }
}
