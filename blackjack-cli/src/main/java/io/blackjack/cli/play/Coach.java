package io.blackjack.cli.play;

import io.blackjack.BlackjackException;
import io.blackjack.Messages;
import io.blackjack.analysis.Advice;
import io.blackjack.analysis.Analysis;
import io.blackjack.cli.grading.AccuracyTally;
import io.blackjack.cli.io.Phrases;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.cli.study.Playbook;
import io.blackjack.history.RoundRecord;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import io.blackjack.strategy.IndexPlay;
import io.blackjack.strategy.Indices;
import io.blackjack.table.Move;
import io.blackjack.table.TableView;
import io.blackjack.table.Turn;
import io.blackjack.text.Narrator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;

/**
 * The coach of {@code --coach}. It values each decision for the cards that were then unseen, remarks on departures from
 * the right play, and keeps each player's accuracy. The right play is that of the {@link Playbook}'s chart and, if a
 * count is given, of its indices.
 */
final class Coach {
    private final Terminal terminal;
    private final Playbook firstPlaybook;
    private final Messages words;
    private final Narrator narrator;
    private final Optional<Count> count;
    private final AccuracyTally tally;

    /** Indices take seconds to compute, and the rules can change during a game. */
    private final Map<Rules, Playbook> playbookByRules = new HashMap<>();

    private boolean hasReportedUnsupported;

    Coach(Terminal terminal, Optional<Count> count, Playbook firstPlaybook) {
        TerminalStyle style = terminal.style();
        this.terminal = terminal;
        this.firstPlaybook = firstPlaybook;
        playbookByRules.put(firstPlaybook.rules(), firstPlaybook);
        this.words = style.words();
        this.narrator = style.narrator();
        this.tally = new AccuracyTally(words);
        this.count = count;
        count.ifPresent(firstPlaybook::requireFitFor);
    }

    /**
     * Grades a move that the table has accepted, and returns the coach's remark if there is one.
     *
     * @param before the view in which the move was chosen
     */
    Optional<String> review(TableView before, Move move) {
        try {
            return move.action()
                    .flatMap(action -> grade(before, action))
                    .map(remark -> words.text("console.coach.remark", Map.of("remark", remark)));
        } catch (BlackjackException refusal) {
            // Rules without exact odds are refused at every decision, so that is reported once. A short shoe soon
            // passes.
            boolean isUnsupported = refusal.code() == BlackjackException.Code.UNSUPPORTED_SCORING
                    || refusal.code() == BlackjackException.Code.UNSUPPORTED_RULE;
            if (isUnsupported && hasReportedUnsupported) {
                return Optional.empty();
            }
            hasReportedUnsupported = isUnsupported;
            return Optional.of(words.text("console.coach.no-grade", Map.of("reason", refusal.getMessage(words))));
        }
    }

    /**
     * Returns the play that this coach expects for each decision of each seat, so that a log can be graded alike. There
     * are none where it goes by basic strategy, or gives no grades.
     */
    List<List<Action>> expectedPlays(Rules rules, RoundRecord round) {
        try {
            return goesByBasicStrategy(rules)
                    ? List.of()
                    : round.seats().stream()
                            .map(seat -> seat.decisions().stream()
                                    .map(made -> expectedPlay(Decision.ofRecord(rules, made, round.upCards())))
                                    .toList())
                            .toList();
        } catch (BlackjackException noGrades) {
            return List.of();
        }
    }

    Chart chart(Rules rules) {
        return playbookAt(rules).chart();
    }

    AccuracyTally tally() {
        return tally;
    }

    /** Returns the lines that end a game: each player's accuracy and costliest mistakes. */
    List<String> summary() {
        List<String> lines = new ArrayList<>();
        for (String player : tally.players()) {
            lines.add(words.text("console.coach.summary", Map.of("player", player, "score", accuracyOf(player))));
            lines.addAll(tally.mistakeReport(player));
        }
        return lines;
    }

    private Optional<String> grade(TableView view, Action action) {
        Decision decision = Decision.of(view);
        Advice advice = terminal.compute(() -> advise(decision));
        Turn turn = view.turn().orElseThrow();
        tally.add(turn.player(), decision, advice, action);
        return narrator.review(view, advice, action)
                .map(remark -> remark + countSentences(decision, advice.basic(), action) + " "
                        + words.text("console.accuracy", Map.of("score", accuracyOf(turn.player()))));
    }

    private Advice advise(Decision decision) {
        Advice advice = Analysis.advise(decision);
        Rules rules = decision.rules();
        String standard = countAt(rules).isPresent() ? "console.coach.the-count" : "console.coach.your-chart";
        return goesByBasicStrategy(rules) ? advice : advice.gradedBy(words.text(standard), expectedPlay(decision));
    }

    private boolean goesByBasicStrategy(Rules rules) {
        return countAt(rules).isEmpty() && !playbookAt(rules).hasOwnChart();
    }

    private Action expectedPlay(Decision decision) {
        Rules rules = decision.rules();
        Playbook playbook = playbookAt(rules);
        return countAt(rules)
                .map(system -> playbook.indices(system)
                        .decide(playbook.chart(), decision, system.current(rules, decision.unseen())))
                .orElseGet(() -> playbook.chart().decide(decision));
    }

    private Playbook playbookAt(Rules rules) {
        return playbookByRules.computeIfAbsent(rules, firstPlaybook::forRules);
    }

    /** Tells the count and any index between the two plays, each after a space. */
    private String countSentences(Decision decision, Action expected, Action taken) {
        Rules rules = decision.rules();
        return countAt(rules)
                .map(system -> {
                    int now = system.current(rules, decision.unseen());
                    String key = system.isRunning() ? "console.coach.running-count" : "console.coach.true-count";
                    return " " + words.text(key, Map.of("count", Phrases.signed(now, words)))
                            + indexSentence(decision, system, now, Set.of(expected, taken));
                })
                .orElse("");
    }

    /** Of the counts at which the play changes, it tells the one between these plays, or else the nearest. */
    private String indexSentence(Decision decision, Count system, int now, Set<Action> plays) {
        Playbook playbook = playbookAt(decision.rules());
        Indices indices = playbook.indices(system);
        IntFunction<Action> playAt = value -> indices.decide(playbook.chart(), decision, value);
        return indices.plays().stream()
                .map(IndexPlay::index)
                .distinct()
                .filter(index -> playAt.apply(index) != playAt.apply(index - 1))
                .min(Comparator.comparing((Integer index) ->
                                !plays.containsAll(List.of(playAt.apply(index), playAt.apply(index - 1))))
                        .thenComparing(index -> Math.abs(index - now)))
                .map(index -> " "
                        + words.text(
                                "console.coach.index",
                                Map.of(
                                        "index", Phrases.signed(index, words),
                                        "above", words.text("action." + playAt.apply(index)),
                                        "below", words.text("action." + playAt.apply(index - 1)))))
                .orElse("");
    }

    /** The players may move to a table with an infinite deck, where the coach goes by basic strategy. */
    private Optional<Count> countAt(Rules rules) {
        return rules.isInfinite() ? Optional.empty() : count;
    }

    private String accuracyOf(String player) {
        return tally.accuracyText(player).orElseThrow();
    }
}
