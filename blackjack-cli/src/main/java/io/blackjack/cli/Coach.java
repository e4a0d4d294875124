package io.blackjack.cli;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.Advice;
import io.blackjack.analysis.Analysis;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.TableView;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Grades each decision against basic strategy. A departure that loses nothing for the cards left counts as right. */
final class Coach {
    private long decisions;
    private long right;
    private boolean hasExcusedItself;

    /** Studies the rules while the player reads the first hand. A refusal comes up again at the first grade. */
    @SuppressWarnings("FutureReturnValueIgnored")
    Coach(Rules rules) {
        CompletableFuture.supplyAsync(() -> Analysis.basicStrategy(rules));
    }

    /** The request has been carried out, and the view is the one that it answered. */
    Optional<String> review(TableView view, Request request) {
        try {
            return request.action().flatMap(action -> grade(view, action)).map(remark -> "Coach: " + remark);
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

    Optional<String> summary() {
        return decisions == 0 ? Optional.empty() : Optional.of("Coach: your accuracy was " + accuracy() + ".");
    }

    private Optional<String> grade(TableView view, Action action) {
        Advice advice = Analysis.advise(view);
        double cost = advice.cost(action);
        decisions++;
        right += cost == 0 ? 1 : 0;
        if (action == advice.basic()) {
            return Optional.empty();
        }
        String verdict = cost == 0
                ? "basic strategy is to " + advice.basic() + ", but to " + action
                        + " is no worse with the cards that are left"
                : advice.basic() + " was better than " + action + ". The slip costs " + price(cost, view)
                        + " on average";
        return Optional.of(verdict + ". Accuracy: " + accuracy() + ".");
    }

    private static String price(double cost, TableView view) {
        Chips bet = view.turn().orElseThrow().hand().bet();
        return bet.isZero()
                ? Words.format("%.2f%% of a win", 100 * cost)
                : Words.format(
                        "%.2f chips (%.2f%% of the bet)",
                        cost * bet.toBigDecimal().doubleValue(), 100 * cost);
    }

    private String accuracy() {
        return right + " of " + decisions + " (" + 100 * right / decisions + "%)";
    }
}
