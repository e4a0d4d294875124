package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.engine.Hand;
import io.blackjack.engine.Result;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Outcome;
import io.blackjack.rules.Payout;
import io.blackjack.rules.Reason;
import io.blackjack.scoring.Score;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** One of a player's hands and, once the round is finished, how it came out. */
public final class HandView {
    final Scene scene;
    final Seat seat;
    final int index;

    private final Hand hand;

    HandView(Scene scene, Seat seat, int index) {
        this.scene = scene;
        this.seat = seat;
        this.index = index;
        this.hand = seat.hands().get(index);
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
        return hand.isBlackjack(scene.rules());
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
        return Collections.frequency(seat.splits(), index);
    }

    /** {@return whether the hand was given up, or rescued after doubling} */
    public boolean isSurrendered() {
        return hand.isSurrendered();
    }

    /** {@return whether the hand has no decision left} */
    public boolean isEnded() {
        return !hand.isOpen()
                || (hand.size() >= 2
                        && seat.insurance() != Seat.Insurance.OFFERED
                        && scene.spot(seat, index).isOver());
    }

    /** {@return what rides on the hand, its double included} */
    public Chips bet() {
        return seat.stakeOn(hand);
    }

    /** {@return whether it won, drew or lost; empty until the round is finished} */
    public Optional<Outcome> outcome() {
        return reason().map(Reason::outcome);
    }

    /** {@return why; empty until the round is finished} */
    public Optional<Reason> reason() {
        return result().map(Result::reason);
    }

    /** {@return its exact profit on each chip of {@link #bet()}, before rounding; empty until the round is finished} */
    public Optional<Payout> payout() {
        return result().map(Result::payout);
    }

    /** {@return the key of the bonus that it was paid, or the name of your payout rule if that changed its payout} */
    public Optional<String> bonus() {
        return result().flatMap(Result::bonus);
    }

    /** {@return its profit or loss; empty until the round is finished} */
    public Optional<Chips> net() {
        return result().map(settled -> seat.net(scene.rules(), index));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof HandView view && parts().equals(view.parts());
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

    private Optional<Result> result() {
        return scene.phase() == Phase.FINISHED
                ? Optional.of(seat.takings().hands().get(index))
                : Optional.empty();
    }

    private List<Object> parts() {
        return List.of(hand, isBlackjack(), bet(), result(), net());
    }
}
