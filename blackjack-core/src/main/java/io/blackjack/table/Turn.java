package io.blackjack.table;

import io.blackjack.engine.HandOptions;
import io.blackjack.engine.Payouts;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import java.util.Objects;
import java.util.Set;

/** The decision that a table is waiting for. */
public final class Turn {
    private final DealerState dealer;
    private final Position position;
    private final HandOptions options;
    private final Seat seat;
    private final long id;
    private final Set<Action> actions;

    Turn(VisibleState state) {
        dealer = state.dealer();
        position = state.turn();
        seat = state.seatAt(position);
        id = state.turnId();
        options = state.pending().options();
        actions = state.pending().actions();
    }

    /**
     * Identifies this decision among all that the table asks for. Unlike the table's version, it stays the same
     * while others join, bet or leave. Other tables use the same ids, so give buttons the {@link Table#turnToken()}.
     *
     * @return the id
     */
    public long id() {
        return id;
    }

    /** {@return who is to decide} */
    public String player() {
        return seat.player();
    }

    /** {@return their seat} */
    public SeatView seat() {
        return new SeatView(dealer, seat);
    }

    /** {@return the hand in question} */
    public HandView hand() {
        return new HandView(dealer, seat, position.spot(), position.hand());
    }

    /** {@return the index of that hand among the seat's, from 0} */
    public int handIndex() {
        return seat.indexOfHand(position.spot(), position.hand());
    }

    /**
     * {@return the legal actions in the order of {@link Action}; two or more, unless {@code stand-from} leaves only a
     * hit}
     */
    public Set<Action> actions() {
        return actions;
    }

    /**
     * Prices an action, whether or not it is on offer.
     *
     * @param action any action
     * @return the chips that it would stake: the {@link #bet()} for a double or a split that is not free, half of it
     *     for insurance, and otherwise 0
     */
    public Chips cost(Action action) {
        return options.cost(action);
    }

    /**
     * Says whether the house would put up the stake for an action, whether or not it is on offer.
     *
     * @param action any action
     * @return whether it is a free double or a free split
     */
    public boolean isFree(Action action) {
        return options.isFree(action);
    }

    /** {@return the first bet on this hand's spot, which is the unit of the analysis's values} */
    public Chips bet() {
        return spot().bet();
    }

    /** {@return whether insurance is on offer and would win exactly the bet, whatever the dealer has} */
    public boolean isEvenMoney() {
        return dealer.phase() == Phase.INSURANCE
                && Payouts.isEvenMoney(dealer.rules(), spot().hand(position.hand()), spot().bet());
    }

    @Override
    public boolean equals(Object other) {
        // The seat's place is left out, since it may close up while the decision stays.
        return other instanceof Turn that
                && dealer.rules().equals(that.dealer.rules())
                && id == that.id
                && player().equals(that.player())
                && seat.funds().equals(that.seat.funds())
                && seat().hands().equals(that.seat().hands())
                && handIndex() == that.handIndex()
                && actions.equals(that.actions);
    }

    @Override
    public int hashCode() {
        return Objects.hash(id, player(), hand(), actions);
    }

    /** {@return this part of {@link TableView#toJson()}} */
    @Override
    public String toString() {
        return TableJson.ENGLISH.of(this).toString();
    }

    private Spot spot() {
        return seat.spots().get(position.spot());
    }
}
