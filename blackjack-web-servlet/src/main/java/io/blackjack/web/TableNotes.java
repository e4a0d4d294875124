package io.blackjack.web;

import com.google.gson.Gson;
import io.blackjack.table.Event;
import io.blackjack.table.SeatView;
import io.blackjack.table.TableView;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;

/**
 * What the server knows of a table beyond its save. It is stored as JSON under these names.
 *
 * @param seats by the players' names; a table from schema 1 has none until its next move
 * @param needsNewShoe whether the table may have come from a backup, and has not been dealt since
 */
record TableNotes(Map<String, Seat> seats, boolean needsNewShoe) {
    static final TableNotes NONE = new TableNotes(Map.of(), false);

    private static final Gson GSON = new Gson();
    private static final long NEVER = 0;

    /**
     * The notes on one seat.
     *
     * @param joined the table's version once the player had joined
     * @param awaitedSince when the table began to wait for them. That stays through a timeout until they are back or
     *     the next round is dealt, so that nobody is waited for twice.
     * @param lastResult the table's version at the end of the last round that they played
     */
    record Seat(long joined, long awaitedSince, long lastResult) {}

    static TableNotes parse(String json) {
        return GSON.fromJson(json, TableNotes.class);
    }

    String toJson() {
        return GSON.toJson(this);
    }

    Seat of(String player) {
        return seats.getOrDefault(player, new Seat(NEVER, NEVER, NEVER));
    }

    /** Returns the notes once a change has been made to the table that these are about. */
    TableNotes after(TableView before, Change change, long now, boolean stillNeedsNewShoe) {
        Map<String, Seat> changed = new HashMap<>();
        for (SeatView seat : change.table().view().seats()) {
            String player = seat.player();
            boolean joined = change.has(player, event -> event.kind() == Event.Kind.JOINED);
            boolean finished = change.has(player, event -> event.kind() == Event.Kind.HAND_SETTLED);
            long version = change.table().version();
            changed.put(
                    player,
                    new Seat(
                            joined ? version : of(player).joined(),
                            awaitedSince(seat, before, change, now),
                            finished ? version : of(player).lastResult()));
        }
        return new TableNotes(changed, stillNeedsNewShoe);
    }

    /** Returns since when the table has waited for a player, if it is waiting for them or has timed them out. */
    OptionalLong waitingSince(TableView view, SeatView seat) {
        long since = of(seat.player()).awaitedSince();
        return since != NEVER || isAwaited(view, seat) ? OptionalLong.of(since) : OptionalLong.empty();
    }

    private long awaitedSince(SeatView seat, TableView before, Change change, long now) {
        TableView view = change.table().view();
        boolean isAwaited = isAwaited(view, seat);
        boolean hasAnswered = change.has(
                        seat.player(),
                        event -> event.action().isPresent() && event.forcedBy().isEmpty())
                || (!(view.phase().isInRound() && isAwaited)
                        && change.has(seat.player(), event -> event.kind() == Event.Kind.CAME_BACK));
        boolean beginsAnew = hasAnswered
                || view.round() != before.round()
                || !view.rules().equals(before.rules())
                || !(view.phase().isInRound() || isAwaited);
        long since = beginsAnew ? NEVER : of(seat.player()).awaitedSince();
        return since == NEVER && isAwaited ? now : since;
    }

    /** A round waits for the player whose turn it is, and the next deal for all who are present and have no bet. */
    private static boolean isAwaited(TableView view, SeatView seat) {
        return view.turn()
                .map(turn -> turn.player().equals(seat.player()))
                .orElse(!seat.isAway() && seat.nextBet().isZero());
    }
}
