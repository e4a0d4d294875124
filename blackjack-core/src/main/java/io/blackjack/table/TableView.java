package io.blackjack.table;

import io.blackjack.cards.CardCounts;
import io.blackjack.cards.Pile;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Nullable;
import io.blackjack.internal.PlayerNames;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * All that the players may know of a table. It has no place for the hole card, the order of the shoe or the seed: two
 * tables that differ only in unseen cards have equal views.
 */
public final class TableView {
    final Scene scene;
    final List<Seat> occupied;
    final boolean placed;
    final long turnId;

    /** The rest of the shoe and the hole card, also when a shuffle is due. */
    final Pile outOfSight;

    private final long version;
    private final long round;
    private final @Nullable Turn turn;
    private final boolean shuffleDue;

    TableView(State state) {
        scene = state.scene();
        occupied = state.seats();
        placed = state.placed();
        turnId = state.turnId();
        outOfSight = state.unseen();
        version = state.version();
        round = state.round();
        turn = phase().isInRound() ? new Turn(scene, occupied.get(state.turn()), turnId) : null;
        shuffleDue = state.shoe().isShuffleDue(rules(), state.dealt());
    }

    /** {@return what the table plays by} */
    public Rules rules() {
        return scene.rules();
    }

    /** {@return the table's {@link Table#version()}} */
    public long version() {
        return version;
    }

    /** {@return how many rounds have been dealt, the one in view included} */
    public long round() {
        return round;
    }

    /** {@return where the round stands} */
    public Phase phase() {
        return scene.phase();
    }

    /** {@return the pending decision; empty between rounds} */
    public Optional<Turn> turn() {
        return Optional.ofNullable(turn);
    }

    /** {@return the actions that the pending turn allows, in the order of {@link Action}; none between rounds} */
    public Set<Action> actions() {
        return turn == null ? Set.of() : turn.actions();
    }

    /** {@return whether a deal would be accepted: no round is on, and some seat has any bet that it needs} */
    public boolean canDeal() {
        return turn == null && Referee.anyIsReady(rules(), occupied);
    }

    /** {@return the dealer's cards} */
    public DealerView dealer() {
        return new DealerView(scene);
    }

    /** {@return the seats, in the order of their places, which is that of joining unless somebody chose one} */
    public List<SeatView> seats() {
        return ImmutableList.map(occupied, seat -> new SeatView(scene, seat));
    }

    /**
     * Finds a seat.
     *
     * @param player a name in any letter case
     * @return their seat, if they have one
     */
    public Optional<SeatView> seat(String player) {
        int index = PlayerNames.find(occupied, Seat::player, player);
        return index < 0 ? Optional.empty() : Optional.of(new SeatView(scene, occupied.get(index)));
    }

    /**
     * Counts the cards that nobody has seen.
     *
     * @return in a round, the rest of the shoe and any hole card; between rounds, the shoe that will be dealt from,
     *     after any shuffle that is due
     */
    public CardCounts unseen() {
        return unseenCards().byRank();
    }

    /** {@return the same cards as {@link #unseen()}, with their suits} */
    public Pile unseenCards() {
        return shuffleDue && turn == null ? rules().shoe() : outOfSight;
    }

    /** {@return how many cards lie in the shoe now} */
    public int remaining() {
        return outOfSight.total() - dealer().hidden();
    }

    /** {@return whether the shoe will be shuffled before the next deal} */
    public boolean isShuffleDue() {
        return shuffleDue;
    }

    /** {@return one line of ASCII JSON, as the console and the servlet give it; later releases may add fields} */
    public String toJson() {
        return TableJson.of(this).toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TableView view && parts().equals(view.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    /** {@return the same as {@link #toJson()}} */
    @Override
    public String toString() {
        return toJson();
    }

    private List<Object> parts() {
        return List.of(rules(), version, round, phase(), dealer(), seats(), turn(), unseen(), remaining(), shuffleDue);
    }
}
