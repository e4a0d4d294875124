package io.blackjack.web;

import io.blackjack.table.Event;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What one request did to a table.
 *
 * @param since the table's version before it
 * @param finishedRounds with any players who then left
 */
record Change(long since, Table table, List<Event> events, List<TableView> finishedRounds) {
    static Change from(Table table) {
        return new Change(table.version(), table, List.of(), List.of());
    }

    /** Returns this change followed by one more step, whose events are added to these. */
    Change then(UnaryOperator<Table> step) {
        Table next = step.apply(table);
        return new Change(
                since,
                next,
                Stream.concat(events.stream(), next.events().stream()).toList(),
                Stream.concat(finishedRounds.stream(), next.finishedRounds().stream())
                        .toList());
    }

    /** Returns whether one of a player's events is of some kind. */
    boolean has(String player, Predicate<Event> kind) {
        return events.stream()
                .anyMatch(event -> event.player().filter(player::equals).isPresent() && kind.test(event));
    }
}
