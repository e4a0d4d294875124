package io.blackjack.cli.play;

import io.blackjack.Messages;
import io.blackjack.cli.grading.StatsReport;
import io.blackjack.cli.io.LoggedRound;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.history.RoundRecord;
import io.blackjack.history.SeatRecord;
import io.blackjack.history.Stats;
import io.blackjack.rules.Chips;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** Remembers the rounds that have been finished since the console started, for its statistics and its history. */
final class SessionHistory {
    /** How many of the latest rounds the command {@code history} can show. */
    static final int ROUNDS_KEPT = 100;

    private static final int MAX_UNGRADED_ROUNDS = 10_000;

    private final Deque<RoundRecord> latest = new ArrayDeque<>();

    /**
     * The rounds that have not been added to the report yet. Adding one grades it, and the first grade waits for the
     * analysis of the rules. That is put off until the report is asked for, or too many rounds have piled up.
     */
    private final List<RoundRecord> ungraded = new ArrayList<>();

    private final StatsReport report;
    private Stats stats = Stats.none();

    SessionHistory(Messages words) {
        report = new StatsReport(words);
    }

    void add(RoundRecord round) {
        stats = stats.plus(round);
        latest.add(round);
        if (latest.size() > ROUNDS_KEPT) {
            latest.remove();
        }
        ungraded.add(round);
        if (ungraded.size() == MAX_UNGRADED_ROUNDS) {
            gradeWaitingRounds();
        }
    }

    /** Returns the results alone, which need no analysis. */
    Stats stats() {
        return stats;
    }

    StatsReport report() {
        gradeWaitingRounds();
        return report;
    }

    /** Returns a line for each seat in each of so many of the latest rounds, the oldest first. */
    List<String> describeLatest(int rounds, TerminalStyle style) {
        if (latest.isEmpty()) {
            return List.of(style.words().text("console.no-rounds"));
        }
        return latest.stream()
                .skip(Math.max(0, latest.size() - rounds))
                .flatMap(round -> round.seats().stream().map(seat -> describe(round, seat, style)))
                .toList();
    }

    private void gradeWaitingRounds() {
        ungraded.forEach(round -> report.add(new LoggedRound(round, new LoggedRound.Unmarked(), List.of())));
        ungraded.clear();
    }

    private static String describe(RoundRecord round, SeatRecord seat, TerminalStyle style) {
        Messages words = style.words();
        List<String> hands = seat.hands().stream()
                .map(hand -> style.cards(hand.cards()) + " (" + hand.total() + ")")
                .toList();
        String dealer = style.cards(round.dealerCards()) + " (" + round.dealerTotal() + ")";
        List<String> sentences = new ArrayList<>();
        sentences.add(words.text(
                "console.history.round",
                Map.of(
                        "round",
                        round.round(),
                        "player",
                        seat.player(),
                        "hands",
                        words.allOf(hands),
                        "dealer",
                        dealer)));
        if (!seat.decisions().isEmpty()) {
            List<String> actions = seat.decisions().stream()
                    .map(made -> words.text("action." + made.action()))
                    .toList();
            sentences.add(words.text("console.history.choices", Map.of("actions", words.allOf(actions))));
        }
        Chips net = seat.net();
        String result = switch (seat.outcome()) {
            case WIN -> net.isZero() ? "console.history.won" : "console.history.won-amount";
            case DRAW -> seat.bet().isZero() ? "result.draw" : "result.push";
            case LOSE -> net.isZero() ? "console.history.lost" : "console.history.lost-amount";
        };
        sentences.add(words.text(result, Map.of("amount", net.isNegative() ? net.negated() : net)));
        return String.join(" ", sentences);
    }
}
