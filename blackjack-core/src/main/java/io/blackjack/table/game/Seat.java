package io.blackjack.table.game;

import io.blackjack.cards.Card;
import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A player at the table.
 *
 * @param place where the player sits, from 1
 * @param chips what the player has not staked
 * @param nextBets what the player has named for the next deal
 * @param spots what the player has in the round in view: a spot for each bet, or none if they sat it out
 * @param leaving whether the player goes when this round is settled
 */
public record Seat(
        String player,
        int place,
        Chips chips,
        NextBets nextBets,
        ImmutableList<Spot> spots,
        boolean leaving,
        Absence absence) {
    /** Returns a seat with no bets and no part in the round. */
    static Seat sittingOut(String player, int place, Chips chips) {
        return new Seat(player, place, chips, NextBets.NONE, ImmutableList.empty(), false, Absence.NONE);
    }

    public boolean isDealtIn() {
        return !spots.isEmpty();
    }

    public boolean isAway() {
        return absence.away();
    }

    /** Returns the first bets of the round in view, without doubles and splits. */
    public Chips bet() {
        Chips sum = Chips.ZERO;
        for (Spot spot : spots) {
            sum = sum.plus(spot.bet());
        }
        return sum;
    }

    /** Returns a hand's index among all the hands of this seat, which is how views and events number it. */
    public int indexOfHand(int spot, int hand) {
        int earlier = 0;
        for (int index = 0; index < spot; index++) {
            earlier += spots.get(index).hands().size();
        }
        return earlier + hand;
    }

    /**
     * Returns the bets that a rebet would leave for the next deal. It repeats the last round's bets, unless the player
     * has set or withdrawn a bet since, is away, or cannot pay them. A side bet that was set since keeps its new
     * amount.
     */
    public NextBets betsAfterRebet() {
        if (nextBets.hasBet() || nextBets.withdrawn() || leaving || isAway()) {
            return nextBets;
        }
        NextBets repeated = lastBets().withSideBetsOf(nextBets);
        return chips.isLessThan(repeated.total()) ? nextBets : repeated;
    }

    /** Returns the bets of the last round that counts for a rebet. */
    NextBets lastBets() {
        return bet().isZero()
                ? absence.lastBets()
                : new NextBets(
                        ImmutableList.map(spots, Spot::bet), false, spots.get(0).sideBetAmounts());
    }

    /** Returns whether the next deal would give this seat cards. */
    boolean isReady(Rules rules) {
        return rules.hasBets() ? nextBets.hasBet() && !chips.isLessThan(nextBets.main()) : !isAway();
    }

    List<Card> cards() {
        List<Card> cards = new ArrayList<>();
        for (Spot spot : spots) {
            spot.hands().forEach(staked -> cards.addAll(staked.hand().cards()));
        }
        return cards;
    }

    /** Returns the seat with its next bets on empty spots. They have still to be taken from its chips. */
    Seat dealtIn() {
        Map<String, Chips> sideBets = nextBets.sideBetsCoveredBy(chips);
        ImmutableList<Spot> empty =
                ImmutableList.of(Spot.of(nextBets.hasBet() ? nextBets.amounts().get(0) : Chips.ZERO, sideBets));
        for (int index = 1; index < nextBets.amounts().size(); index++) {
            empty = ImmutableList.plus(empty, Spot.of(nextBets.amounts().get(index), sideBets));
        }
        return new Seat(player, place, chips, NextBets.NONE, empty, false, Absence.NONE);
    }

    /** Returns the seat as a deal leaves it that gives it no cards. Only an absent player's last bets outlast that. */
    Seat passedOver() {
        return sittingOut(player, place, chips).withAbsence(isAway() ? new Absence(true, lastBets()) : Absence.NONE);
    }

    Seat withAway(boolean away) {
        return withAbsence(new Absence(away, absence.lastBets()));
    }

    private Seat withAbsence(Absence changed) {
        return new Seat(player, place, chips, nextBets, spots, leaving, changed);
    }

    Seat withPlace(int other) {
        return new Seat(player, other, chips, nextBets, spots, leaving, absence);
    }

    Seat plusChips(Chips change) {
        return new Seat(player, place, chips.plus(change), nextBets, spots, leaving, absence);
    }

    Seat withNextBets(NextBets bets) {
        return new Seat(player, place, chips, bets, spots, leaving, absence);
    }

    Seat withSpot(int index, Spot spot) {
        return withSpots(ImmutableList.with(spots, index, spot));
    }

    Seat withSpots(ImmutableList<Spot> changed) {
        return new Seat(player, place, chips, nextBets, changed, leaving, absence);
    }

    Seat asLeaving() {
        return new Seat(player, place, chips, NextBets.NONE, spots, true, absence);
    }
}
