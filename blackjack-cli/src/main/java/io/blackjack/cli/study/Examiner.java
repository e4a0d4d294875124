package io.blackjack.cli.study;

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
import java.util.function.Supplier;

/** Grades recorded decisions by basic strategy, off the top of a full shoe. What it remembers is bounded. */
final class Examiner {
    private static final int MOST_REMEMBERED = 20_000;

    private final Map<String, Optional<Rules>> rulesByText = new HashMap<>();
    private final Map<List<Object>, Optional<Answer>> answers = new HashMap<>();

    private record Answer(Decision decision, Advice advice) {}

    /** What the analysis refuses, as it does a program's own rules, is not graded. */
    void grade(RoundRecord round, Grades grades) {
        if (answers.size() + rulesByText.size() > MOST_REMEMBERED) {
            answers.clear();
            rulesByText.clear();
        }
        Card upCard = round.dealerCards().get(0);
        rulesByText
                .computeIfAbsent(round.rules(), text -> unlessRefused(() -> Rules.parse(text)))
                .ifPresent(rules -> {
                    for (SeatRecord seat : round.seats()) {
                        for (DecisionRecord made : seat.decisions()) {
                            List<Object> spot = List.of(
                                    round.rules(),
                                    likeness(made, rules),
                                    points(upCard),
                                    made.hands(),
                                    made.isDoubled(),
                                    made.actions());
                            answers.computeIfAbsent(spot, key -> unlessRefused(() -> answer(rules, made, upCard)))
                                    .filter(answer -> answer.decision.actions().contains(made.action()))
                                    .ifPresent(answer -> grades.add(
                                            seat.player(), seat.bet(), answer.decision, answer.advice, made.action()));
                        }
                    }
                });
    }

    private static Answer answer(Rules rules, DecisionRecord made, Card upCard) {
        Decision decision = made.actions().contains(Action.DECLINE)
                ? Decision.ofInsurance(rules, made.cards(), upCard)
                : Decision.of(rules, made.cards(), upCard);
        decision = made.hands() > 1 ? decision.afterSplit(made.hands()) : decision;
        decision = (made.isDoubled() ? decision.afterDouble() : decision).limitedTo(made.actions());
        return new Answer(decision, Analysis.advise(decision));
    }

    /** Equal for hands of equal value. Only a bonus looks at suits, and only a split hand at its first card. */
    private static List<?> likeness(DecisionRecord made, Rules rules) {
        List<Card> cards = made.cards();
        return cards.size() == 2 && !rules.bonuses().isEmpty()
                ? cards.stream()
                        .map(card -> points(card) >= 6 && points(card) <= 8 ? card : points(card))
                        .toList()
                : List.of(
                        made.hands() > 1 ? points(cards.get(0)) : 0,
                        cards.stream().map(Examiner::points).sorted().toList());
    }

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
