package io.blackjack.cli.play;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.Advice;
import io.blackjack.analysis.Analysis;
import io.blackjack.rules.Action;
import io.blackjack.table.Move;
import io.blackjack.table.TableView;
import io.blackjack.text.Narrator;
import java.util.Optional;

/** Has each decision reviewed, and keeps the accuracy. A departure that loses nothing counts as right. */
final class Coach {
    private final Narrator narrator;
    private long decisions;
    private long right;
    private boolean hasExcusedItself;

    Coach(Narrator narrator) {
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

    Optional<String> summary() {
        return decisions == 0 ? Optional.empty() : Optional.of("Coach: your accuracy was " + accuracy() + ".");
    }

    private Optional<String> grade(TableView view, Action action) {
        Advice advice = Analysis.advise(view);
        decisions++;
        right += advice.cost(action) == 0 ? 1 : 0;
        return narrator.review(view, advice, action).map(remark -> remark + " Accuracy: " + accuracy() + ".");
    }

    private String accuracy() {
        return right + " of " + decisions + " (" + 100 * right / decisions + "%)";
    }
}
