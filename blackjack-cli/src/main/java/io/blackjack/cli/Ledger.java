package io.blackjack.cli;

import io.blackjack.rules.Chips;
import io.blackjack.rules.Outcome;
import io.blackjack.table.Event;
import io.blackjack.table.TableView;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Adds up the rounds that were settled in this run, for the closing summary. */
final class Ledger {
    private final Map<String, Account> accounts = new LinkedHashMap<>();
    private long rounds;

    private static final class Account {
        private final long[] hands = new long[Outcome.values().length];
        private Chips net = Chips.ZERO;

        private String record() {
            return "won " + Words.count(hands[Outcome.WIN.ordinal()], "hand") + ", drew "
                    + hands[Outcome.DRAW.ordinal()] + " and lost " + hands[Outcome.LOSE.ordinal()];
        }

        private String balance() {
            return net.isZero() ? "even" : net.isPositive() ? "up " + net : "down " + net.negated();
        }
    }

    void note(List<Event> events) {
        for (Event event : events) {
            event.net().ifPresent(net -> {
                Account account = accounts.computeIfAbsent(event.player().orElseThrow(), player -> new Account());
                account.net = account.net.plus(net);
                event.reason()
                        .ifPresent(reason -> account.hands[reason.outcome().ordinal()]++);
            });
        }
        if (events.stream().anyMatch(event -> event.kind() == Event.Kind.HAND_SETTLED)) {
            rounds++;
        }
    }

    List<String> summary(TableView view) {
        List<String> lines = new ArrayList<>();
        lines.add("Thanks for playing. " + (rounds == 0 ? "No round" : Words.count(rounds, "round")) + " finished.");
        accounts.forEach((player, account) -> {
            String chips = view.seat(player)
                    .map(seat -> ", with " + Words.chips(seat.chips()))
                    .orElse("");
            lines.add(player + " " + account.record() + (view.rules().hasBets() ? ": " + account.balance() + chips : "")
                    + ".");
        });
        return lines;
    }
}
