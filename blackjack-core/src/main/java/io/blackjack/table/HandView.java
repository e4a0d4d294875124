package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.engine.Hand;
import io.blackjack.engine.Result;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Outcome;
import io.blackjack.rules.Payout;
import io.blackjack.rules.Reason;
import io.blackjack.scoring.Score;
import java.util.List;
import java.util.Optional;

/** One of a player's hands and, once the round is finished, how it came out. */
public final class HandView {
    private final DealerState dealer;
    private final Seat seat;
    private final int spotIndex;
    private final int indexInSpot;
    private final StakedHand staked;
    private final Hand hand;

    HandView(DealerState dealer, Seat seat, int spotIndex, int indexInSpot) {
        this.dealer = dealer;
        this.seat = seat;
        this.spotIndex = spotIndex;
        this.indexInSpot = indexInSpot;
        staked = seat.spots().get(spotIndex).hands().get(indexInSpot);
        hand = staked.hand();
    }

    /** {@return the cards in the order dealt; a split hand has only one until its turn comes} */
    public List<Card> cards() {
        return hand.cards();
    }

    /** {@return what the cards count} */
    public Score score() {
        return hand.score();
    }

    /** {@return whether this is 21 on the first two cards, unsplit, at a table where that is special} */
    public boolean isBlackjack() {
        return hand.isBlackjack(dealer.rules());
    }

    /** {@return whether the hand was doubled} */
    public boolean isDoubled() {
        return hand.isDoubled();
    }

    /** {@return whether the hand is one of several, after a split} */
    public boolean isSplit() {
        return hand.split();
    }

    /** {@return how often this hand was split, each time putting a new hand directly after it} */
    public int splits() {
        return (int) itsSpot().decisions().stream()
                .filter(decision -> decision.action() == Action.SPLIT && decision.hand() == index())
                .count();
    }

    /** {@return whether the hand was given up, or rescued after doubling} */
    public boolean isSurrendered() {
        return hand.isSurrendered();
    }

    /** {@return whether the hand has no decision left} */
    public boolean isEnded() {
        return !hand.isOpen()
                || (hand.size() >= 2
                        && !itsSpot().insurance().isOffered()
                        && dealer.optionsOf(seat, spotIndex, indexInSpot).isOver());
    }

    /** {@return which of the seat's spots the hand is on, from 1} */
    public int spot() {
        return spotIndex + 1;
    }

    /** {@return what the house has staked on the hand for a free split or double; it can win, but is never kept} */
    public Chips free() {
        return staked.free();
    }

    /** {@return what the player has staked on the hand, a double that was paid for included} */
    public Chips bet() {
        return staked.stake();
    }

    /** {@return whether it won, drew or lost; empty until the round is finished} */
    public Optional<Outcome> outcome() {
        return reason().map(Reason::outcome);
    }

    /** {@return why it won, drew or lost; empty until the round is finished} */
    public Optional<Reason> reason() {
        return staked.result().map(Result::reason);
    }

    /**
     * Gives the exact profit on each chip, before rounding. A win is paid on {@link #bet()} and {@link #free()}, and a
     * loss is taken from the first alone.
     *
     * @return the payout; empty until the round is finished
     */
    public Optional<Payout> payout() {
        return staked.result().map(Result::payout);
    }

    /** {@return the key of the bonus that it was paid, or the name of your payout rule if that changed its payout} */
    public Optional<String> bonus() {
        return staked.result().flatMap(Result::bonus);
    }

    /** {@return its profit or loss; empty until the round is finished} */
    public Optional<Chips> net() {
        return staked.net(dealer.rules());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof HandView that
                && staked.equals(that.staked)
                && isBlackjack() == that.isBlackjack()
                && spotIndex == that.spotIndex
                && net().equals(that.net());
    }

    @Override
    public int hashCode() {
        return staked.hashCode();
    }

    /** {@return this part of {@link TableView#toJson()}} */
    @Override
    public String toString() {
        return TableJson.ENGLISH.of(this).toString();
    }

    /** Returns this hand's index in {@link SeatView#hands()}. */
    int index() {
        return seat.indexOfHand(spotIndex, indexInSpot);
    }

    SeatView seat() {
        return new SeatView(dealer, seat);
    }

    DealerView dealer() {
        return new DealerView(dealer);
    }

    private Spot itsSpot() {
        return seat.spots().get(spotIndex);
    }
}
