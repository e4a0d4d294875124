package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.engine.Hand;
import io.blackjack.engine.Payouts;
import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A player and their part in the round. Every stake follows from the bets, so none can be out of step with them.
 *
 * @param place from 1
 * @param chips what is not staked
 * @param next the bets for the next deal
 * @param staked those of the round in view; none for a seat that sat out
 * @param splits which hand was split each time, the one thing about the play that the cards do not tell
 */
record Seat(
        String player,
        int place,
        Chips chips,
        Bets next,
        Bets staked,
        Insurance insurance,
        List<Hand> hands,
        List<Integer> splits,
        Takings takings,
        boolean leaving) {

    private static final List<Hand> ONE_EMPTY_HAND = ImmutableList.of(Hand.EMPTY);

    /** Saves hold these by name. */
    enum Insurance {
        NONE,
        OFFERED,
        TAKEN
    }

    static Seat of(String player, int place, Chips chips) {
        return new Seat(
                player,
                place,
                chips,
                Bets.NONE,
                Bets.NONE,
                Insurance.NONE,
                List.of(),
                List.of(),
                Takings.UNSETTLED,
                false);
    }

    Seat at(int other) {
        return new Seat(player, other, chips, next, staked, insurance, hands, splits, takings, leaving);
    }

    Seat plus(Chips change) {
        return new Seat(player, place, chips.plus(change), next, staked, insurance, hands, splits, takings, leaving);
    }

    Seat withNext(Bets bets) {
        return new Seat(player, place, chips, bets, staked, insurance, hands, splits, takings, leaving);
    }

    Seat with(Insurance answer) {
        return new Seat(player, place, chips, next, staked, answer, hands, splits, takings, leaving);
    }

    Seat withHand(int index, Hand hand) {
        return withHands(ImmutableList.with(hands, index, hand), splits);
    }

    Seat split(Rules rules, int index) {
        List<Card> pair = hands.get(index).cards();
        List<Hand> more = new ArrayList<>(hands);
        more.set(index, Hand.of(rules, pair.subList(0, 1), true));
        more.add(index + 1, Hand.of(rules, pair.subList(1, 2), true));
        return withHands(ImmutableList.copyOf(more), ImmutableList.plus(splits, index));
    }

    Seat asLeaving() {
        return new Seat(player, place, chips, Bets.NONE, staked, insurance, hands, splits, takings, true);
    }

    /** Ready for a deal, with the next bets as this round's but not yet paid. */
    Seat dealtIn() {
        return new Seat(
                player,
                place,
                chips,
                Bets.NONE,
                next.within(chips),
                Insurance.NONE,
                ONE_EMPTY_HAND,
                List.of(),
                Takings.UNSETTLED,
                false);
    }

    /** With what the finished round's cards make of its stakes. */
    Seat settled(Scene scene) {
        return hasHands()
                ? new Seat(
                        player, place, chips, next, staked, insurance, hands, splits, Takings.of(scene, this), leaving)
                : this;
    }

    /** The first two. A split moves the second to a hand of its own, which later splits before it push along. */
    List<Card> dealtCards() {
        int second = 0;
        for (int split : splits) {
            second += second == 0 || split < second ? 1 : 0;
        }
        return List.of(hands.get(0).first(), hands.get(second).cards().get(second == 0 ? 1 : 0));
    }

    /** Of a settled hand. */
    Chips net(Rules rules, int hand) {
        return Payouts.net(rules, takings.hands().get(hand).payout(), stakeOn(hands.get(hand)));
    }

    /** The first bet of the round in view. */
    Chips bet() {
        return staked.main();
    }

    boolean isReady(Rules rules) {
        return !rules.hasBets() || (next.main().isPositive() && !chips.isLessThan(next.main()));
    }

    /** What the seat has for the next deal after a rebet. */
    Bets afterRebet() {
        if (next.main().isPositive() || next.withdrawn() || leaving) {
            return next;
        }
        Bets again = staked;
        for (Map.Entry<String, Chips> since : next.sides().entrySet()) {
            again = again.withSide(since.getKey(), since.getValue());
        }
        return chips.isLessThan(again.total()) ? next : again;
    }

    boolean hasHands() {
        return !hands.isEmpty();
    }

    /** The first hand that is still to be played, or -1. */
    int openHand() {
        for (int index = 0; index < hands.size(); index++) {
            if (hands.get(index).isOpen()) {
                return index;
            }
        }
        return -1;
    }

    Chips stakeOn(Hand hand) {
        return hand.bets() == 1 ? bet() : bet().times(hand.bets());
    }

    Chips insuranceStake(Rules rules) {
        return insurance == Insurance.TAKEN ? Payouts.cost(rules, Action.INSURE, bet()) : Chips.ZERO;
    }

    private Seat withHands(List<Hand> changed, List<Integer> splitAt) {
        return new Seat(player, place, chips, next, staked, insurance, changed, splitAt, takings, leaving);
    }
}
