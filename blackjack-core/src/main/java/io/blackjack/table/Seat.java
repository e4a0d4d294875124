package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.save.SavedSeat;
import io.blackjack.table.seats.Absence;
import io.blackjack.table.seats.NextBets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A player at the table.
 *
 * @param place where the player sits, from 1
 * @param chips what the player has not staked
 * @param credit what the player may still draw from outside the table
 * @param nextBets what the player has named for the next deal
 * @param spots what the player has in the round in view: a spot for each bet, or none if they sat it out
 * @param leaving whether the player goes when this round is settled
 */
record Seat(
        String player,
        int place,
        Chips chips,
        Chips credit,
        NextBets nextBets,
        List<Spot> spots,
        boolean leaving,
        Absence absence) {
    /** Returns a seat with no bets and no part in the round. */
    static Seat sittingOut(String player, int place, Chips chips) {
        return new Seat(player, place, chips, Chips.ZERO, NextBets.NONE, List.of(), false, Absence.NONE);
    }

    /** Returns all that the seat can pay. The rules ask only this, and never which part of it is credit. */
    Chips funds() {
        return credit.plus(chips);
    }

    boolean isDealtIn() {
        return !spots.isEmpty();
    }

    boolean isAway() {
        return absence.away();
    }

    /** Returns the first bets of the round in view, without doubles and splits. */
    Chips bet() {
        Chips sum = Chips.ZERO;
        for (Spot spot : spots) {
            sum = sum.plus(spot.bet());
        }
        return sum;
    }

    /** Returns a hand's index among all the hands of this seat, which is how views and events number it. */
    int indexOfHand(int spot, int hand) {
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
    NextBets betsAfterRebet() {
        if (nextBets.hasBet() || nextBets.withdrawn() || leaving || isAway()) {
            return nextBets;
        }
        NextBets repeated = lastBets().withSideBetsOf(nextBets);
        return funds().isLessThan(repeated.total()) ? nextBets : repeated;
    }

    /** Returns the bets of the last round that counts for a rebet. */
    NextBets lastBets() {
        return bet().isZero()
                ? absence.lastBets()
                : new NextBets(Lists.map(spots, Spot::bet), false, spots.get(0).sideBetAmounts());
    }

    /** Returns whether the next deal would give this seat cards. */
    boolean isReady(Rules rules) {
        return rules.hasBets() ? nextBets.hasBet() && !funds().isLessThan(nextBets.main()) : !isAway();
    }

    List<Card> cards() {
        List<Card> cards = new ArrayList<>();
        for (Spot spot : spots) {
            spot.hands().forEach(staked -> cards.addAll(staked.hand().cards()));
        }
        return cards;
    }

    /** Returns the seat with its next bets on empty spots. They have still to be taken from its chips. */
    Seat dealtIn(Rules rules) {
        Map<String, Chips> sideBets = nextBets.sideBetsCoveredBy(funds());
        List<Chips> bets = nextBets.hasBet() ? nextBets.amounts() : List.of(Chips.ZERO);
        List<Spot> empty = Lists.generate(
                bets.size(), index -> Spot.of(bets.get(index), SideStake.unsettled(rules, index + 1, sideBets)));
        return new Seat(player, place, chips, credit, NextBets.NONE, empty, false, Absence.NONE);
    }

    /** Returns the seat as a deal leaves it that gives it no cards. Only an absent player's last bets outlast that. */
    Seat passedOver() {
        return cleared(isAway() ? new Absence(true, lastBets()) : Absence.NONE);
    }

    /** Returns the seat as it goes on under other rules, whose limits and side bets its last bets may not fit. */
    Seat underOtherRules() {
        return cleared(new Absence(isAway(), NextBets.NONE));
    }

    Seat withAway(boolean away) {
        return new Seat(player, place, chips, credit, nextBets, spots, leaving, new Absence(away, absence.lastBets()));
    }

    private Seat cleared(Absence changed) {
        return new Seat(player, place, chips, credit, NextBets.NONE, List.of(), false, changed);
    }

    Seat withCredit(Chips other) {
        return new Seat(player, place, chips, other, nextBets, spots, leaving, absence);
    }

    Seat withPlace(int other) {
        return new Seat(player, other, chips, credit, nextBets, spots, leaving, absence);
    }

    Seat plusChips(Chips change) {
        return new Seat(player, place, chips.plus(change), credit, nextBets, spots, leaving, absence);
    }

    Seat withNextBets(NextBets bets) {
        return new Seat(player, place, chips, credit, bets, spots, leaving, absence);
    }

    Seat withSpot(int index, Spot spot) {
        return withSpots(Lists.with(spots, index, spot));
    }

    Seat withSpots(List<Spot> changed) {
        return new Seat(player, place, chips, credit, nextBets, changed, leaving, absence);
    }

    /** Returns the seat with all that a round can learn of it from outside. */
    Seat with(Chips funds, boolean isLeaving) {
        return new Seat(player, place, funds, Chips.ZERO, nextBets, spots, isLeaving, absence);
    }

    SavedSeat toSaved() {
        return new SavedSeat(player, place, chips, credit, nextBets, absence, leaving);
    }

    static Seat of(SavedSeat saved, List<Spot> spots) {
        return new Seat(
                saved.player(),
                saved.place(),
                saved.chips(),
                saved.credit(),
                saved.nextBets(),
                spots,
                saved.leaving(),
                saved.absence());
    }

    Seat asLeaving() {
        return new Seat(player, place, chips, credit, NextBets.NONE, spots, true, absence);
    }
}
