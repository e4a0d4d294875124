package io.blackjack.web;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Move;
import io.blackjack.table.Table;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/** Turns the body of a request into a table or a move. */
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
    static Move read(Body body) {
        String move = body.text("move").orElseThrow(() -> Body.missing("move"));
        Optional<String> player = body.text("player");
        Optional<Chips> amount = body.amount("amount");
        Supplier<String> who = () -> player.orElseThrow(() -> Body.missing("player"));
        Supplier<Chips> chips = () -> amount.orElseThrow(() -> Body.missing("amount"));
        return switch (move.strip().toLowerCase(Locale.ROOT)) {
            case "deal" -> Move.deal();
            case "timeout" -> Move.timeout();
            case "bet" -> player.isPresent() ? Move.bet(who.get(), chips.get()) : Move.betAll(chips.get());
            case "side" -> {
                String name = body.text("name").orElseThrow(() -> Body.missing("name"));
                yield player.isPresent()
                        ? Move.sideBet(who.get(), name, chips.get())
                        : Move.sideBetAll(name, chips.get());
            }
            case "rebet" -> player.isPresent() ? Move.rebet(who.get()) : Move.rebetAll();
            case "buy" -> player.isPresent() ? Move.addChips(who.get(), chips.get()) : Move.addChipsToAll(chips.get());
            case "join" -> Move.join(who.get(), amount.orElse(STARTING_CHIPS));
            case "leave" -> Move.leave(who.get());
            default -> player.isPresent() ? Move.play(who.get(), action(move)) : Move.play(action(move));
        };
    }

    private static Action action(String move) {
        try {
            return Action.parse(move);
        } catch (BlackjackException e) {
            throw new BlackjackException(
                    INVALID,
                    "Unknown move \"{text}\". The moves are bet, side, rebet, deal, timeout, buy, join, leave,"
                            + " {actions and}.",
                    move,
                    List.of(Action.values()));
        }
    }
}
