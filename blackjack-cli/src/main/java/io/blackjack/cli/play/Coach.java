package io.blackjack.cli.play;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.Advice;
import io.blackjack.analysis.Analysis;
import io.blackjack.cli.io.Words;
import io.blackjack.cli.study.CountText;
import io.blackjack.cli.study.Grades;
import io.blackjack.cli.study.IndicesCommand;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.strategy.Decision;
import io.blackjack.strategy.Indices;
import io.blackjack.table.Move;
import io.blackjack.table.SeatView;
import io.blackjack.table.TableView;
import io.blackjack.text.Narrator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Has each decision reviewed for the cards that are left, and keeps the grades. */
final class Coach {
    private final Narrator narrator;
    private final Grades grades = new Grades();
    private boolean hasExcusedItself;

    private final Optional<Count> count;
    private final Map<Rules, Indices> indices = new HashMap<>();

    /** With a count, it grades by that count's most valuable indices. */
    Coach(Narrator narrator, Optional<Count> count) {
        this.count = count;
        this.narrator = narrator;
    }

    /** The move has been carried out, and the view is the one that it answered. */
    Optional<String> review(TableView view, Move move) {
        try {
            return move.action().flatMap(action -> grade(view, action)).map(remark -> "Coach: " + remark);
        } catch (BlackjackException refusal) {
            // A short shoe passes, but the scoring stays.
            boolean lasting = refusal.code() == BlackjackException.Code.UNSUPPORTED_SCORING;
            if (lasting && hasExcusedItself) {
                return Optional.empty();
            }
            hasExcusedItself = lasting;
            return Optional.of("Coach: no grade. " + refusal.getMessage());
        }
    }

    Grades grades() {
        return grades;
    }

    /** Each player's accuracy and costliest mistakes. */
    List<String> summary() {
        List<String> lines = new ArrayList<>();
        for (String player : grades.players()) {
            lines.add("Coach: " + player + "'s accuracy was "
                    + grades.score(player).orElseThrow() + ".");
            lines.addAll(grades.mistakes(player));
        }
        return lines;
    }

    private Optional<String> grade(TableView view, Action action) {
        Decision decision = Decision.of(view);
        Advice basic = Analysis.advise(decision);
        Advice advice = count.map(system -> byTheCount(system, decision, basic)).orElse(basic);
        SeatView seat = view.turn().orElseThrow().seat();
        grades.add(seat.player(), seat.bet(), decision, advice, action);
        return narrator.review(view, advice, action)
                .map(remark -> remark
                        + count.map(system -> " The " + CountText.kind(system) + " was "
                                        + Words.signed(system.current(view.rules(), view.unseen())) + ".")
                                .orElse("")
                        + " Accuracy: " + grades.score(seat.player()).orElseThrow() + ".");
    }

    private Advice byTheCount(Count system, Decision decision, Advice advice) {
        Rules rules = decision.rules();
        Indices known =
                indices.computeIfAbsent(rules, key -> system.indices(rules).top(IndicesCommand.USUAL));
        return advice.gradedBy(
                "the count",
                known.decide(Analysis.basicStrategy(rules), decision, system.current(rules, decision.unseen())));
    }
}
