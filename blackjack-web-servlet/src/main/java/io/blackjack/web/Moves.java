package io.blackjack.web;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Event;
import io.blackjack.table.SeatView;
import io.blackjack.table.Table;
import io.blackjack.table.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Turns the body of a request into calls on a table. */
final class Moves {
    private static final Chips STARTING_CHIPS = Chips.of(1000);

    /** A request that has been read, and may yet be refused by the rules. */
    @FunctionalInterface
    interface Move {
        Result make(Table table);
    }

    /** A move for every seat is several changes, and a table remembers the events of only its last. */
    record Result(Table table, List<Event> events) {}

    private Moves() {}

    static Table open(Body body) {
        try {
            Table table = Table.open(body.text("rules").map(Rules::parse).orElseGet(Rules::simple));
            Chips chips = body.amount("chips").orElse(STARTING_CHIPS);
            for (String player : body.texts("players").orElse(List.of("Player"))) {
                table = table.join(player, chips);
            }
            return table;
        } catch (BlackjackException e) {
            throw Refusal.cannotOpen(e);
        }
    }

    static Move read(Body body) {
        String move = body.text("move").orElseThrow(() -> Body.missing("move"));
        Optional<String> player = body.text("player");
        Optional<Chips> amount = body.amount("amount");
        return switch (move.strip().toLowerCase(Locale.ROOT)) {
            case "deal" -> change(Table::deal);
            case "bet" -> bet(player, amount.orElseThrow(() -> Body.missing("amount")));
            case "buy" -> buy(player, amount.orElseThrow(() -> Body.missing("amount")));
            case "join" -> join(player.orElseThrow(() -> Body.missing("player")), amount.orElse(STARTING_CHIPS));
            case "leave" -> leave(player.orElseThrow(() -> Body.missing("player")));
            default -> play(player, action(move));
        };
    }

    private static Move bet(Optional<String> player, Chips amount) {
        return change(table -> player.isPresent() ? table.bet(player.get(), amount) : table.betAll(amount));
    }

    private static Move buy(Optional<String> player, Chips amount) {
        return before -> {
            Table table = before;
            List<Event> events = new ArrayList<>();
            for (String buyer : player.map(List::of).orElseGet(() -> seated(before))) {
                table = table.addChips(buyer, amount);
                events.addAll(table.events());
            }
            return new Result(table, events);
        };
    }

    private static Move join(String player, Chips chips) {
        return change(table -> table.join(player, chips));
    }

    private static Move leave(String player) {
        return change(table -> table.leave(player));
    }

    private static Move play(Optional<String> player, Action action) {
        // Between rounds any seat will do: the table refuses them all alike, and says what to do first.
        return change(table -> table.play(
                player.or(() -> table.view().turn().map(Turn::player))
                        .orElseGet(() -> seated(table).get(0)),
                action));
    }

    private static Action action(String move) {
        try {
            return Action.parse(move);
        } catch (BlackjackException e) {
            throw new BlackjackException(
                    INVALID, e.getMessage() + " The other moves are bet, deal, buy, join and leave.");
        }
    }

    private static List<String> seated(Table table) {
        if (table.view().seats().isEmpty()) {
            throw new BlackjackException(ILLEGAL_ACTION, "Nobody is at the table. Join first.");
        }
        return table.view().seats().stream().map(SeatView::player).toList();
    }

    private static Move change(UnaryOperator<Table> change) {
        return before -> {
            Table after = change.apply(before);
            return new Result(after, after.events());
        };
    }
}
