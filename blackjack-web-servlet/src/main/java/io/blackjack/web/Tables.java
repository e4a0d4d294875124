package io.blackjack.web;

import io.blackjack.cards.Seed;
import io.blackjack.table.Move;
import io.blackjack.table.SeatView;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import java.util.function.UnaryOperator;

/** Does what the requests about tables ask, for whoever may. */
final class Tables {
    private final TableStore store;
    private final Uptime uptime;

    Tables(TableStore store, Uptime uptime) {
        this.store = store;
        this.uptime = uptime;
    }

    /** Returns the answer, whose {@code Location} is the id below the given address. */
    Response open(JsonBody body, String address) {
        Change change = ApiRequests.newTable(body);
        Table table = change.table();
        TableNotes notes = TableNotes.NONE.after(table.view(), change, uptime.now(), false);
        StoredTable stored =
                new StoredTable(Keys.random(), Keys.random(), table.version(), uptime.now(), table.save(), notes);
        store.add(stored, change);
        return ApiResponses.tableOpened(stored, table.view()).withLocation(address + stored.id());
    }

    /** Finds the table that a key opens, or refuses the key. */
    Visit visit(String key) {
        StoredTable table = store.find(key);
        return new Visit(Caller.of(key, table), table);
    }

    Response move(String key, JsonBody body) {
        long version = ApiRequests.version(body);
        Move asked = ApiRequests.move(body);
        Visit visit = visit(key);
        StoredTable stored = visit.table();
        Table table = restoreAt(version, stored);
        Move move = visit.caller().permit(asked, table.view(), seat -> isOverdue(stored, table.view(), seat));

        Change change = Change.from(table);
        if (move.kind() == Move.Kind.DEAL && table.view().canDeal() && needsNewShoe(stored)) {
            change = change.then(before -> before.withNewShoe(Seed.random()));
        }
        return keep(visit, table, change.then(before -> before.apply(move)));
    }

    Response changeRules(String key, JsonBody body) {
        long version = ApiRequests.version(body);
        UnaryOperator<Change> otherRules = ApiRequests.otherRules(body);
        Visit visit = visit(key);
        visit.caller().requireHost();
        Table table = restoreAt(version, visit.table());
        return keep(visit, table, otherRules.apply(Change.from(table)));
    }

    private static Table restoreAt(long version, StoredTable stored) {
        Table table = stored.restore();
        if (table.version() != version) {
            throw Refusal.staleVersion(version);
        }
        return table;
    }

    private Response keep(Visit visit, Table before, Change change) {
        StoredTable stored = visit.table();
        Table table = change.table();
        boolean stillNeedsNewShoe =
                needsNewShoe(stored) && table.view().round() == before.view().round();
        TableNotes notes = stored.notes().after(before.view(), change, uptime.now(), stillNeedsNewShoe);
        StoredTable next =
                new StoredTable(stored.id(), stored.invite(), table.version(), uptime.now(), table.save(), notes);
        History history = History.of(change);
        // Another request may have changed the table since it was read.
        if (!store.replace(next, change, history)) {
            throw Refusal.staleVersion(change.since());
        }
        return ApiResponses.changed(new Visit(visit.caller(), next), change, history);
    }

    /** A table that this server found may be from a backup, and its players may have seen the cards to come. */
    private boolean needsNewShoe(StoredTable stored) {
        return stored.notes().needsNewShoe() || uptime.isBeforeTheStart(stored.touched());
    }

    private boolean isOverdue(StoredTable stored, TableView view, SeatView seat) {
        return stored.notes().waitingSince(view, seat).stream().anyMatch(uptime::hasWaitedLongEnoughSince);
    }
}
