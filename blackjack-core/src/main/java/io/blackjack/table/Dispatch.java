package io.blackjack.table;

import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import java.util.Optional;

/** Turns a move into the change that it stands for. */
final class Dispatch {
    private Dispatch() {}

    static Table after(Table table, Move move) {
        if (move.token().isPresent() && !move.token().equals(table.turnToken())) {
            throw Referee.stale(move.action().map(Action::toString).orElse("do that"));
        }
        Optional<String> player = move.player();
        Chips amount = move.amount().orElse(Chips.ZERO);
        return switch (move.kind()) {
            case JOIN -> table.aside(draft -> Seating.join(draft, player.get(), amount, move.place()));
            case LEAVE -> table.leave(player.get());
            case ADD_CHIPS -> player.isPresent() ? table.addChips(player.get(), amount) : table.addChipsToAll(amount);
            case REMOVE_CHIPS -> table.removeChips(player.get(), amount);
            case BET -> player.isPresent() ? table.bet(player.get(), amount) : table.betAll(amount);
            case SIDE_BET -> table.aside(draft -> Betting.side(draft, player, move.sideName(), amount));
            case REBET ->
                table.aside(player.isPresent() ? draft -> Betting.rebet(draft, player.get()) : Betting::rebetAll);
            case DEAL -> table.deal();
            case PLAY ->
                player.isPresent()
                        ? table.play(player.get(), move.action().get())
                        : table.play(move.action().get());
            case TIMEOUT -> table.timeOut();
            case VOID_ROUND -> table.voidRound();
        };
    }
}
