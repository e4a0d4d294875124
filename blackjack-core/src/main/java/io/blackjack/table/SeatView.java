package io.blackjack.table;

import io.blackjack.internal.Frozen;
import io.blackjack.rules.Chips;
import java.util.List;
import java.util.Optional;

/** A player, their chips and their hands. */
public final class SeatView {
    private final String player;
    private final Chips chips;
    private final Chips bet;
    private final Chips nextBet;
    private final Chips insurance;
    private final List<HandView> hands;
    private final boolean leaving;
    private final Optional<Chips> net;

    SeatView(State state, Seat seat) {
        player = seat.player();
        chips = seat.chips();
        bet = seat.bet();
        nextBet = seat.nextBet();
        insurance = seat.insuranceStake(state.rules());
        leaving = seat.leaving();
        hands = Frozen.map(seat.hands(), hand -> new HandView(state, seat, hand));
        net = state.phase() == Phase.FINISHED && seat.hasHands() ? Optional.of(net(state, seat)) : Optional.empty();
    }

    private Chips net(State state, Seat seat) {
        Chips sum = state.insuranceNet(seat);
        for (HandView hand : hands) {
            sum = sum.plus(hand.net().orElseThrow());
        }
        return sum;
    }

    /** {@return the name as it was given on joining, trimmed} */
    public String player() {
        return player;
    }

    /** {@return the chips that are not staked} */
    public Chips chips() {
        return chips;
    }

    /** {@return the first bet of the round in view, without doubles and splits; 0 if the seat sat out} */
    public Chips bet() {
        return bet;
    }

    /** {@return the bet for the next deal, or 0; it is still part of {@link #chips()}} */
    public Chips nextBet() {
        return nextBet;
    }

    /** {@return the insurance stake of the round in view, or 0} */
    public Chips insurance() {
        return insurance;
    }

    /** {@return the hands in the order of play; none if the seat sat this round out} */
    public List<HandView> hands() {
        return hands;
    }

    /** {@return whether the player goes when this round is settled} */
    public boolean isLeaving() {
        return leaving;
    }

    /** {@return the round's profit or loss, insurance included; empty until it is finished, or if the seat sat out} */
    public Optional<Chips> net() {
        return net;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SeatView view && parts().equals(view.parts());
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
        return List.of(player, chips, bet, nextBet, insurance, hands, leaving, net);
    }
}
