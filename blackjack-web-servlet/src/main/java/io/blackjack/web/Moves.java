package io.blackjack.web;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Table;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Turns the body of a request into calls on a table. */
final class Moves {
    private static final Chips STARTING_CHIPS = Chips.of(1000);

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

    /** Reads a move, which the rules may yet refuse. */
    static UnaryOperator<Table> read(Body body) {
        String move = body.text("move").orElseThrow(() -> Body.missing("move"));
        Optional<String> player = body.text("player");
        Optional<Chips> amount = body.amount("amount");
        return switch (move.strip().toLowerCase(Locale.ROOT)) {
            case "deal" -> Table::deal;
            case "bet" -> bet(player, amount.orElseThrow(() -> Body.missing("amount")));
            case "buy" -> buy(player, amount.orElseThrow(() -> Body.missing("amount")));
            case "join" -> join(player.orElseThrow(() -> Body.missing("player")), amount.orElse(STARTING_CHIPS));
            case "leave" -> leave(player.orElseThrow(() -> Body.missing("player")));
            default -> play(player, action(move));
        };
    }

    private static UnaryOperator<Table> bet(Optional<String> player, Chips amount) {
        return table -> player.isPresent() ? table.bet(player.get(), amount) : table.betAll(amount);
    }

    private static UnaryOperator<Table> buy(Optional<String> player, Chips amount) {
        return table -> player.isPresent() ? table.addChips(player.get(), amount) : table.addChipsToAll(amount);
    }

    private static UnaryOperator<Table> join(String player, Chips chips) {
        return table -> table.join(player, chips);
    }

    private static UnaryOperator<Table> leave(String player) {
        return table -> table.leave(player);
    }

    private static UnaryOperator<Table> play(Optional<String> player, Action action) {
        return table -> player.isPresent() ? table.play(player.get(), action) : table.play(action);
    }

    private static Action action(String move) {
        try {
            return Action.parse(move);
        } catch (BlackjackException e) {
            throw new BlackjackException(
                    INVALID, e.getMessage() + " The other moves are bet, deal, buy, join and leave.");
        }
    }
}
