package io.blackjack.table;

import io.blackjack.engine.ValuedBet;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Outcome;
import io.blackjack.rules.Payout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** A player, their chips and their hands. */
public final class SeatView {

    private final DealerState dealer;
    private final Seat seat;

    SeatView(DealerState dealer, Seat seat) {
        this.dealer = dealer;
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

    /** {@return what the seat may still draw from outside the table, by {@link Move#credit}} */
    public Chips credit() {
        return seat.credit();
    }

    /** {@return the first bets of the round in view together, without doubles and splits; 0 if the seat sat out} */
    public Chips bet() {
        return seat.bet();
    }

    /** {@return how many spots the seat has in the round in view; 0 if it sat out} */
    public int spots() {
        return seat.spots().size();
    }

    /** {@return the bet on each spot for the next deal; none if the seat has no bet} */
    public List<Chips> nextBets() {
        return seat.nextBets().amounts();
    }

    /** {@return what {@link #nextBets()} would be after {@link Move#rebetAll()}} */
    public List<Chips> standingBets() {
        return seat.betsAfterRebet().amounts();
    }

    /** {@return the bets for the next deal together, or 0; they are still part of {@link #chips()}} */
    public Chips nextBet() {
        return seat.nextBets().main();
    }

    /** {@return what {@link #nextBet()} would be after {@link Move#rebetAll()}} */
    public Chips standingBet() {
        return seat.betsAfterRebet().main();
    }

    /** {@return the insurance on all spots in the round in view, or 0} */
    public Chips insurance() {
        return sumOverSpots(spot -> spot.insurance().stake());
    }

    /**
     * {@return the insurance on one spot in the round in view, or 0}
     *
     * @param spot from 1 to {@link #spots()}
     */
    public Chips insurance(int spot) {
        return seat.spots().get(spot - 1).insurance().stake();
    }

    /**
     * {@return the profit or loss of one spot's insurance; empty until the round is finished, or if there was none}
     *
     * @param spot from 1 to {@link #spots()}
     */
    public Optional<Chips> insuranceNet(int spot) {
        return Optional.of(insurance(spot))
                .filter(stake -> isSettled() && stake.isPositive())
                .map(dealer::insuranceNet);
    }

    /** {@return the profit or loss of all insurance; empty until the round is finished, or if there was none} */
    public Optional<Chips> insuranceNet() {
        return isSettled() && insurance().isPositive()
                ? Optional.of(sumOverSpots(
                        spot -> dealer.insuranceNet(spot.insurance().stake())))
                : Optional.empty();
    }

    /** {@return the side bets of the round in view, spot by spot; every spot has the same ones} */
    public List<SideStake> sideBets() {
        return seat.spots().stream().flatMap(spot -> spot.sideBets().stream()).collect(Lists.toList());
    }

    /**
     * {@return the side bets on one spot in the round in view}
     *
     * @param spot from 1 to {@link #spots()}
     */
    public List<SideStake> sideBets(int spot) {
        return seat.spots().get(spot - 1).sideBets();
    }

    /** {@return the side bets for each spot of the next deal; they are still part of {@link #chips()}} */
    public List<SideStake> nextSideBets() {
        return SideStake.placed(dealer.rules(), seat.nextBets());
    }

    /** {@return the hands of all spots in the order of play; none if the seat sat this round out} */
    public List<HandView> hands() {
        List<HandView> hands = new ArrayList<>();
        for (int spot = 0; spot < seat.spots().size(); spot++) {
            for (int hand = 0; hand < seat.spots().get(spot).hands().size(); hand++) {
                hands.add(new HandView(dealer, seat, spot, hand));
            }
        }
        return Collections.unmodifiableList(hands);
    }

    /** {@return the decisions taken in the round in view, in order: insurance on each spot, and then the hands} */
    public List<TakenDecision> decisions() {
        return seat.spots().stream()
                .flatMap(spot -> spot.decisions().stream())
                .sorted(Comparator.comparing(decision -> !decision.isAboutInsurance()))
                .collect(Lists.toList());
    }

    /** {@return whether the player goes when this round is settled} */
    public boolean isLeaving() {
        return seat.leaving();
    }

    /** {@return whether the player is away, and so is not dealt in or waited for} */
    public boolean isAway() {
        return seat.isAway();
    }

    /** {@return the round's profit or loss on all its stakes; empty until it is finished, or if the seat sat out} */
    public Optional<Chips> net() {
        return isSettled() ? Optional.of(sumOverSpots(spot -> spot.net(dealer))) : Optional.empty();
    }

    /**
     * Says whether the seat won, drew or lost its round. That goes by the sign of {@link #net()} or, at a table without
     * bets, by what one chip on each hand would have made.
     *
     * @return the outcome; empty until the round is finished, or if the seat sat out
     */
    public Optional<Outcome> outcome() {
        return net().map(net -> dealer.rules().hasBets() ? Payout.of(net.toHundredths(), 1) : madeByOneChipEach())
                .map(Payout::outcome);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SeatView that
                && player().equals(that.player())
                && place() == that.place()
                && chips().equals(that.chips())
                && credit().equals(that.credit())
                && bet().equals(that.bet())
                && sideBets().equals(that.sideBets())
                && seat.nextBets().equals(that.seat.nextBets())
                && insurance().equals(that.insurance())
                && hands().equals(that.hands())
                && seat.absence().equals(that.seat.absence())
                && isLeaving() == that.isLeaving()
                && net().equals(that.net());
    }

    @Override
    public int hashCode() {
        return Objects.hash(player(), place(), chips(), nextBet(), hands());
    }

    /** {@return this part of {@link TableView#toJson()}} */
    @Override
    public String toString() {
        return TableJson.ENGLISH.of(this).toString();
    }

    private boolean isSettled() {
        return dealer.phase() == Phase.FINISHED && seat.isDealtIn();
    }

    private Chips sumOverSpots(Function<Spot, Chips> amount) {
        Chips sum = Chips.ZERO;
        for (Spot spot : seat.spots()) {
            sum = sum.plus(amount.apply(spot));
        }
        return sum;
    }

    private Payout madeByOneChipEach() {
        return seat.spots().stream()
                .flatMap(spot -> spot.hands().stream())
                .map(staked -> ValuedBet.PAID_IN_FULL.profit(staked.result().get(), staked.hand()))
                .reduce(Payout.DRAW, Payout::plus);
    }
}
