package io.blackjack.table;

import io.blackjack.cards.CardCounts;
import io.blackjack.internal.Frozen;
import io.blackjack.internal.Nullable;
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
    private final Rules rules;
    private final long version;
    private final long round;
    private final Phase phase;
    private final DealerView dealer;
    private final List<SeatView> seats;
    private final @Nullable Turn turn;
    private final CardCounts unseen;
    private final int remaining;
    private final boolean shuffleDue;

    TableView(State state) {
        rules = state.rules();
        version = state.version();
        round = state.round();
        phase = state.phase();
        dealer = new DealerView(state);
        seats = Frozen.map(state.seats(), seat -> new SeatView(state, seat));
        turn = phase.isInRound() ? new Turn(state, seats) : null;
        remaining = state.shoe().remaining();
        shuffleDue = state.shoe().isShuffleDue(rules);
        if (dealer.hidden() > 0) {
            unseen = state.shoe().left().plus(Frozen.of(state.dealer().cards().get(1)));
        } else {
            unseen = shuffleDue && !phase.isInRound()
                    ? CardCounts.ofDecks(rules.decks())
                    : state.shoe().left();
        }
    }

    /** {@return what the table plays by} */
    public Rules rules() {
        return rules;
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
        return phase;
    }

    /** {@return the pending decision; empty between rounds} */
    public Optional<Turn> turn() {
        return Optional.ofNullable(turn);
    }

    /** {@return the actions that the pending turn allows, in the order of {@link Action}; none between rounds} */
    public Set<Action> actions() {
        return turn == null ? Set.of() : turn.actions();
    }

    /** {@return the dealer's cards} */
    public DealerView dealer() {
        return dealer;
    }

    /** {@return the seats, in the order that their players joined} */
    public List<SeatView> seats() {
        return seats;
    }

    /**
     * Finds a seat.
     *
     * @param player a name in any letter case
     * @return their seat, if they have one
     */
    public Optional<SeatView> seat(String player) {
        int index = Names.find(seats, SeatView::player, player);
        return index < 0 ? Optional.empty() : Optional.of(seats.get(index));
    }

    /**
     * Counts the cards that nobody has seen.
     *
     * @return in a round, the rest of the shoe and any hole card; between rounds, the shoe that will be dealt from,
     *     after any shuffle that is due
     */
    public CardCounts unseen() {
        return unseen;
    }

    /** {@return how many cards lie in the shoe now} */
    public int remaining() {
        return remaining;
    }

    /** {@return whether the shoe will be shuffled before the next deal} */
    public boolean isShuffleDue() {
        return shuffleDue;
    }

    /** {@return one line of ASCII JSON, as the console and the servlet give it; later releases may add fields} */
    public String toJson() {
        return ViewJson.of(this).toString();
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
        return List.of(rules, version, round, phase, dealer, seats, turn(), unseen, remaining, shuffleDue);
    }
}
