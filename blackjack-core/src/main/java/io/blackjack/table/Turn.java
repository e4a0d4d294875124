package io.blackjack.table;

import io.blackjack.internal.Payouts;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import java.util.List;
import java.util.Set;

/** The decision that a table is waiting for. */
public final class Turn {
    private final Rules rules;
    private final long id;
    private final SeatView seat;
    private final int handIndex;
    private final Set<Action> actions;
    private final boolean evenMoney;

    Turn(State state, List<SeatView> seats) {
        int index = state.turn();
        Seat asked = state.seats().get(index);
        rules = state.rules();
        id = state.turnId();
        seat = seats.get(index);
        handIndex = asked.openHand();
        actions = Referee.actions(state, asked);
        evenMoney = state.phase() == Phase.INSURANCE
                && Payouts.isEvenMoney(rules, asked.hands().get(handIndex), asked.bet());
    }

    /**
     * Identifies this decision among all that the table asks for. Unlike the table's version, it stays the same
     * while others join, bet or leave.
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
        return seat;
    }

    /** {@return the hand in question} */
    public HandView hand() {
        return seat.hands().get(handIndex);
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
        return Payouts.cost(rules, action, seat.bet());
    }

    /** {@return whether insurance is on offer and would win exactly the bet, whatever the dealer has} */
    public boolean isEvenMoney() {
        return evenMoney;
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
        return ViewJson.of(this).toString();
    }

    private List<Object> parts() {
        return List.of(rules, id, seat, handIndex, actions);
    }
}
