package io.blackjack.table;

import io.blackjack.engine.Payouts;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import java.util.List;
import java.util.Set;

/** The decision that a table is waiting for. */
public final class Turn {
    private final Scene scene;
    private final Seat seat;
    private final long id;
    private final int handIndex;
    private final Set<Action> actions;

    Turn(Scene scene, Seat seat, long id) {
        this.scene = scene;
        this.seat = seat;
        this.id = id;
        handIndex = seat.openHand();
        actions = Referee.actions(scene, seat);
    }

    /**
     * Identifies this decision among all that the table asks for. Unlike the table's version, it stays the same
     * while others join, bet or leave. Other tables use the same ids, so give buttons the {@link Table#turnToken()}.
     *
     * @return the id for {@link Table#play(String, Action, long)}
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
        return new SeatView(scene, seat);
    }

    /** {@return the hand in question} */
    public HandView hand() {
        return new HandView(scene, seat, handIndex);
    }

    /** {@return the place of that hand among the seat's, from 0} */
    public int handIndex() {
        return handIndex;
    }

    /** {@return the legal actions, two or more, in the order of {@link Action}} */
    public Set<Action> actions() {
        return actions;
    }

    /**
     * Prices an action, whether or not it is on offer.
     *
     * @param action any action
     * @return the chips that it would stake: the bet for a double or a split, half of it for insurance, otherwise 0
     */
    public Chips cost(Action action) {
        return Payouts.cost(scene.rules(), action, seat.bet());
    }

    /** {@return whether insurance is on offer and would win exactly the bet, whatever the dealer has} */
    public boolean isEvenMoney() {
        return scene.phase() == Phase.INSURANCE
                && Payouts.isEvenMoney(scene.rules(), seat.hands().get(handIndex), seat.bet());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Turn turn && parts().equals(turn.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    /** {@return this part of {@link TableView#toJson()}} */
    @Override
    public String toString() {
        return TableJson.of(this).toString();
    }

    private List<Object> parts() {
        // Not the seat's place, which may close up while the decision stays.
        return List.of(scene.rules(), id, player(), seat.chips(), seat().hands(), handIndex, actions);
    }
}
