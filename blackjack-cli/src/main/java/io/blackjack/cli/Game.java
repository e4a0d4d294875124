package io.blackjack.cli;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;

import io.blackjack.BlackjackException;
import io.blackjack.rules.Chips;
import io.blackjack.table.Event;
import io.blackjack.table.SeatView;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import io.blackjack.table.Turn;
import java.util.ArrayList;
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
                    case BET -> List.of(player.isPresent() ? table.bet(player.get(), amount) : table.betAll(amount));
                    case DEAL -> List.of(table.deal());
                    case BET_AND_DEAL -> List.of(table.betAll(amount).deal());
                    case ACT -> List.of(table.play(actor(), request.action().orElseThrow()));
                    case BUY -> player.isPresent() ? List.of(table.addChips(player.get(), amount)) : buyForAll(amount);
                    case JOIN -> List.of(table.join(player.orElseThrow(), buyIn));
                    case LEAVE -> List.of(table.leave(player.orElseThrow()));
                    default -> throw new IllegalArgumentException(request.verb() + " does not change a table");
                });
    }

    /** Places the bets and deals, or does neither. */
    List<Event> deal(Map<String, Chips> bets) {
        Table next = table;
        for (Map.Entry<String, Chips> bet : bets.entrySet()) {
            next = next.bet(bet.getKey(), bet.getValue());
        }
        return commit(List.of(next.deal()));
    }

    private List<Event> commit(List<Table> steps) {
        Table last = steps.get(steps.size() - 1);
        store.keep(last::save);
        table = last;
        List<Event> events =
                steps.stream().flatMap(step -> step.events().stream()).toList();
        log.debug("Version {}: {}", table.version(), events);
        return events;
    }

    private List<Table> buyForAll(Chips amount) {
        List<Table> steps = new ArrayList<>();
        Table next = table;
        for (SeatView seat : seats()) {
            next = next.addChips(seat.player(), amount);
            steps.add(next);
        }
        return steps;
    }

    /** Between rounds any player will do, for the table to refuse in its own words. */
    private String actor() {
        return view().turn().map(Turn::player).orElseGet(() -> seats().get(0).player());
    }

    private List<SeatView> seats() {
        if (view().seats().isEmpty()) {
            throw new BlackjackException(ILLEGAL_ACTION, "Nobody is at the table. Join first.");
        }
        return view().seats();
    }
}
