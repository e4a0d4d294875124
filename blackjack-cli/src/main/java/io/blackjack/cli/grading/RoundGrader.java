package io.blackjack.cli.grading;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.Advice;
import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Card;
import io.blackjack.history.DecisionRecord;
import io.blackjack.history.RoundRecord;
import io.blackjack.history.SeatRecord;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Decision;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
    private final Map<DecisionKey, Optional<AdvisedDecision>> adviceByDecision = new HashMap<>();

    /** Everything that the advice for a decision depends on. */
    private record DecisionKey(
            String rules, HandKey hand, int upCardPoints, int hands, boolean isDoubled, Set<Action> actions) {}

    /**
     * What the advice depends on of a hand's cards.
     *
     * @param points each card's points
     * @param bonusCards the cards whose suits could earn a bonus
     * @param splitCardPoints the points of the card that was split, or 0 if there is none or the order of {@code
     *     points} tells it
     */
    private record HandKey(List<Integer> points, List<Card> bonusCards, int splitCardPoints) {}

    private record AdvisedDecision(Decision decision, Advice advice) {}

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
        for (SeatRecord seat : round.seats()) {
            for (DecisionRecord made : seat.decisions()) {
                cachedAdvice(round, rules.get(), made)
                        .filter(advised -> advised.decision().actions().contains(made.action()))
                        .ifPresent(advised -> tally.add(
                                seat.player(), seat.bet(), advised.decision(), advised.advice(), made.action()));
            }
        }
    }

    private Optional<AdvisedDecision> cachedAdvice(RoundRecord round, Rules rules, DecisionRecord made) {
        Card upCard = round.dealerCards().get(0);
        DecisionKey key = new DecisionKey(
                round.rules(), handKey(made, rules), points(upCard), made.hands(), made.isDoubled(), made.actions());
        return adviceByDecision.computeIfAbsent(key, unused -> unlessRefused(() -> advise(rules, made, upCard)));
    }

    private static AdvisedDecision advise(Rules rules, DecisionRecord made, Card upCard) {
        boolean isInsurance = made.actions().contains(Action.DECLINE);
        Decision decision = isInsurance
                ? Decision.ofInsurance(rules, made.cards(), upCard)
                : Decision.of(rules, made.cards(), upCard);
        if (made.hands() > 1) {
            decision = decision.afterSplit(made.hands());
        }
        if (made.isDoubled()) {
            decision = decision.afterDouble();
        }
        decision = decision.limitedTo(made.actions());
        return new AdvisedDecision(decision, Analysis.advise(decision));
    }

    /**
     * Returns a key that is equal only for hands whose actions have equal values. Suits matter only for the sixes,
     * sevens and eights of a two-card hand, which one more card could turn into a bonus. The order of the cards matters
     * only in a split hand, whose first card is the one that was split.
     */
    private static HandKey handKey(DecisionRecord made, Rules rules) {
        List<Card> cards = made.cards();
        List<Integer> points = cards.stream().map(RoundGrader::points).toList();
        if (cards.size() == 2 && !rules.bonuses().isEmpty()) {
            List<Card> bonusCards = cards.stream()
                    .filter(card -> points(card) >= 6 && points(card) <= 8)
                    .toList();
            return new HandKey(points, bonusCards, 0);
        }
        return new HandKey(points.stream().sorted().toList(), List.of(), made.hands() > 1 ? points.get(0) : 0);
    }

    /** Returns what a card counts, with 1 for an ace. */
    private static int points(Card card) {
        return Math.min(card.rank().ordinal() + 1, 10);
    }

    private static <T> Optional<T> unlessRefused(Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (BlackjackException refusal) {
            return Optional.empty();
        }
    }
}
