package io.blackjack.table;

import java.util.List;

/**
 * A table's new state, together with what happened on the way to it.
 *
 * @param finishedRounds each round that was settled on the way, with the players who then left still in their seats
 */
record Change(TableState state, List<Event> events, List<VisibleState> finishedRounds) {
    /** Returns the state of a table that was just opened or restored, at which nothing has happened yet. */
    static Change none(TableState state) {
        return new Change(state, List.of(), List.of());
    }
}
