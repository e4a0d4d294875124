package io.blackjack.cli;

import io.blackjack.rules.Chips;
import io.blackjack.table.Event;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;

/** The table that is being played at. A change counts only once it has been saved. */
final class Game {
    private final Store store;
    private final Chips buyIn;
    private final Logger log;
    private Table table;

    Game(Table table, Store store, Chips buyIn, Logger log) {
        this.table = table;
        this.store = store;
        this.buyIn = buyIn;
        this.log = log;
        store.keep(table::save);
    }

    TableView view() {
        return table.view();
    }

    boolean isSaved() {
        return store instanceof SaveFile;
    }

    /** What a player who joins brings. */
    Chips buyIn() {
        return buyIn;
    }

    /** Carries out a request that changes the table, and returns what happened. */
    List<Event> apply(Request request) {
        Chips amount = request.amount();
        Optional<String> player = request.player();
        return commit(
                switch (request.verb()) {
                    case BET -> player.isPresent() ? table.bet(player.get(), amount) : table.betAll(amount);
                    case DEAL -> table.deal();
                    case BET_AND_DEAL -> table.betAll(amount).deal();
                    case ACT -> table.play(request.action().orElseThrow());
                    case BUY -> player.isPresent() ? table.addChips(player.get(), amount) : table.addChipsToAll(amount);
                    case JOIN -> table.join(player.orElseThrow(), buyIn);
                    case LEAVE -> table.leave(player.orElseThrow());
                    default -> throw new IllegalArgumentException(request.verb() + " does not change a table");
                });
    }

    /** Places the bets and deals, or does neither. */
    List<Event> deal(Map<String, Chips> bets) {
        Table next = table;
        for (Map.Entry<String, Chips> bet : bets.entrySet()) {
            next = next.bet(bet.getKey(), bet.getValue());
        }
        return commit(next.deal());
    }

    private List<Event> commit(Table next) {
        store.keep(next::save);
        table = next;
        log.debug("Version {}: {}", table.version(), table.events());
        return table.events();
    }
}
