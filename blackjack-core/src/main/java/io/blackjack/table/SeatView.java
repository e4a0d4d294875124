package io.blackjack.table;

import io.blackjack.engine.Hand;
import io.blackjack.engine.Payouts;
import io.blackjack.internal.Frozen;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Outcome;
import java.util.List;
import java.util.Optional;

/** A player, their chips and their hands. */
public final class SeatView {
    private final Scene scene;
    private final Seat seat;

    SeatView(Scene scene, Seat seat) {
        this.scene = scene;
        this.seat = seat;
    }

    /** {@return the name as it was given on joining, trimmed} */
    public String player() {
        return seat.player();
    }

    /** {@return where the player sits, from 1; places close up when somebody leaves, until anybody has chosen one} */
    public int place() {
        return seat.place();
    }

    /** {@return the chips that are not staked} */
    public Chips chips() {
        return seat.chips();
    }

    /** {@return the first bet of the round in view, without doubles and splits; 0 if the seat sat out} */
    public Chips bet() {
        return seat.bet();
    }

    /** {@return the bet for the next deal, or 0; it is still part of {@link #chips()}} */
    public Chips nextBet() {
        return seat.next().main();
    }

    /** {@return what {@link #nextBet()} would be after {@link Move#rebet()}} */
    public Chips standingBet() {
        return seat.afterRebet().main();
    }

    /** {@return the insurance stake of the round in view, or 0} */
    public Chips insurance() {
        return seat.insuranceStake(scene.rules());
    }

    /** {@return the profit or loss of that stake; empty until the round is finished, or if there was none} */
    public Optional<Chips> insuranceNet() {
        return isSettled() && insurance().isPositive() ? Optional.of(scene.insuranceNet(seat)) : Optional.empty();
    }

    /** {@return the hands in the order of play; none if the seat sat this round out} */
    public List<HandView> hands() {
        return Frozen.generate(seat.hands().size(), index -> new HandView(scene, seat, index));
    }

    /** {@return whether the player goes when this round is settled} */
    public boolean isLeaving() {
        return seat.leaving();
    }

    /** {@return the round's profit or loss, insurance included; empty until it is finished, or if the seat sat out} */
    public Optional<Chips> net() {
        if (!isSettled()) {
            return Optional.empty();
        }
        Chips sum = scene.insuranceNet(seat);
        for (Hand hand : seat.hands()) {
            sum = sum.plus(scene.net(seat, hand));
        }
        return Optional.of(sum);
    }

    /**
     * Sums up the seat's round.
     *
     * @return by the sign of {@link #net()}, or without bets by what one chip on each hand would have made; empty when
     *     that is
     */
    public Optional<Outcome> outcome() {
        return net().map(net -> {
            double made = scene.rules().hasBets()
                    ? (double) net.toHundredths()
                    : seat.hands().stream()
                            .mapToDouble(hand -> hand.bets() * Payouts.rate(scene.rules(), scene.reason(hand)))
                            .sum();
            return made > 0 ? Outcome.WIN : made < 0 ? Outcome.LOSE : Outcome.DRAW;
        });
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
        return TableJson.of(this).toString();
    }

    private boolean isSettled() {
        return scene.phase() == Phase.FINISHED && seat.hasHands();
    }

    private List<Object> parts() {
        return List.of(
                player(), place(), chips(), seat.staked(), seat.next(), insurance(), hands(), isLeaving(), net());
    }
}
