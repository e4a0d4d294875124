package io.blackjack.cli.play;

import io.blackjack.cli.io.Store;
import io.blackjack.rules.Chips;
import io.blackjack.table.Move;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import java.util.List;
import org.slf4j.Logger;

/** The table that is being played at. A change counts only once it has been saved. */
final class Game {
    private final Store store;
    private final Chips buyIn;
    private final Logger log;
    private Table table;

    Game(Table table, Store store, Chips buyIn, Logger log) {
        // How the table was set up is no move of the players', so its events are dropped.
        this.table = table.apply();
        this.store = store;
        this.buyIn = buyIn;
        this.log = log;
        store.keep(table::save);
    }

    Table table() {
        return table;
    }

    TableView view() {
        return table.view();
    }

    boolean isSaved() {
        return store.isKept();
    }

    /** What a player who joins brings. */
    Chips buyIn() {
        return buyIn;
    }

    void apply(List<Move> moves) {
        Table next = table.apply(moves.stream().map(this::withBuyIn).toList());
        store.keep(next::save);
        table = next;
        log.debug("Version {}: {}", table.version(), table.events());
    }

    private Move withBuyIn(Move move) {
        return move.kind() == Move.Kind.JOIN ? Move.join(move.player().orElseThrow(), buyIn) : move;
    }
}
