package io.blackjack.table;

import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Outcome;
import io.blackjack.rules.Payout;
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

    /** {@return what {@link #nextBet()} would be after {@link Move#rebetAll()}} */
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

    /** {@return the side bets of the round in view} */
    public List<SideStake> sideBets() {
        return isSettled() ? seat.takings().sides() : unsettled(seat.staked());
    }

    /** {@return the side bets for the next deal; they are still part of {@link #chips()}} */
    public List<SideStake> nextSideBets() {
        return unsettled(seat.next());
    }

    /** {@return the hands in the order of play; none if the seat sat this round out} */
    public List<HandView> hands() {
        return ImmutableList.generate(seat.hands().size(), index -> new HandView(scene, seat, index));
    }

    /** {@return whether the player goes when this round is settled} */
    public boolean isLeaving() {
        return seat.leaving();
    }

    /** {@return the round's profit or loss on all its stakes; empty until it is finished, or if the seat sat out} */
    public Optional<Chips> net() {
        if (!isSettled()) {
            return Optional.empty();
        }
        Chips sum = scene.insuranceNet(seat);
        for (int hand = 0; hand < seat.hands().size(); hand++) {
            sum = sum.plus(seat.net(scene.rules(), hand));
        }
        for (SideStake side : seat.takings().sides()) {
            sum = sum.plus(side.net().get());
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
            if (scene.rules().hasBets()) {
                return Payout.of(net.toHundredths(), 1).outcome();
            }
            Payout made = Payout.DRAW;
            for (int hand = 0; hand < seat.hands().size(); hand++) {
                made = made.plus(
                        seat.takings().hands().get(hand).perBet(seat.hands().get(hand)));
            }
            return made.outcome();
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

    private List<SideStake> unsettled(Bets bets) {
        return ImmutableList.map(
                bets.sideNames(scene.rules()),
                name -> new SideStake(name, bets.side(name), Optional.empty(), Optional.empty()));
    }

    private boolean isSettled() {
        return scene.phase() == Phase.FINISHED && seat.hasHands();
    }

    private List<Object> parts() {
        return List.of(
                player(), place(), chips(), seat.staked(), seat.next(), insurance(), hands(), isLeaving(), net());
    }
}
