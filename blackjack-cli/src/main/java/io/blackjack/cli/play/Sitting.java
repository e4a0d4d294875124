package io.blackjack.cli.play;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Words;
import io.blackjack.cli.study.Logbook;
import io.blackjack.history.RoundRecord;
import io.blackjack.history.SeatRecord;
import io.blackjack.history.Stats;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;

/** The rounds that have been finished since the console started. */
final class Sitting {
    private static final int KEPT = 100;

    private final Deque<RoundRecord> latest = new ArrayDeque<>();

    /** Grading needs the analysis, which nobody should wait for after a first round without having asked. */
    private final List<RoundRecord> ungraded = new ArrayList<>();

    private final Logbook logbook = new Logbook();
    private Stats stats = Stats.none();

    void add(RoundRecord round) {
        stats = stats.plus(round);
        latest.add(round);
        if (latest.size() > KEPT) {
            latest.remove();
        }
        ungraded.add(round);
        if (ungraded.size() == 100 * KEPT) {
            logbook();
        }
    }

    Stats stats() {
        return stats;
    }

    Logbook logbook() {
        ungraded.forEach(logbook::add);
        ungraded.clear();
        return logbook;
    }

    /** So many of the latest rounds, with a line for each seat. */
    List<String> history(String rounds, Style style) {
        if (!rounds.matches("[1-9]\\d?|" + KEPT)) {
            throw new BlackjackException(INVALID, "Ask for 1 to {most} rounds, not \"{text}\".", KEPT, rounds);
        }
        return latest.isEmpty()
                ? List.of("No round finished.")
                : latest.stream()
                        .skip(Math.max(0, latest.size() - Integer.parseInt(rounds)))
                        .flatMap(round -> round.seats().stream().map(seat -> line(round, seat, style)))
                        .toList();
    }

    private static String line(RoundRecord round, SeatRecord seat, Style style) {
        List<String> hands = seat.hands().stream()
                .map(hand -> style.cards(hand.cards()) + " (" + hand.total() + ")")
                .toList();
        String moves =
                seat.decisions().stream().map(made -> made.action() + ", ").collect(Collectors.joining());
        String result = switch (seat.outcome()) {
            case WIN -> "won" + (seat.net().isZero() ? "" : " " + seat.net());
            case DRAW -> seat.bet().isZero() ? "drew" : "pushed";
            case LOSE -> "lost" + (seat.net().isZero() ? "" : " " + seat.net().negated());
        };
        return "Round " + round.round() + ", " + seat.player() + ": " + Words.list(hands, "and") + " against "
                + style.cards(round.dealerCards()) + " (" + round.dealerTotal() + "); " + moves + result + ".";
    }
}
