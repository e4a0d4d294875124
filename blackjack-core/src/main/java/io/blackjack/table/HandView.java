package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.internal.Hand;
import io.blackjack.internal.Payouts;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Outcome;
import io.blackjack.rules.Reason;
import io.blackjack.scoring.Score;
import java.util.List;
import java.util.Optional;

/** One of a player's hands and, once the round is finished, how it came out. */
public final class HandView {
    private final Hand hand;
    private final boolean blackjack;
    private final Chips bet;
    private final Optional<Reason> reason;
    private final Optional<Chips> net;

    HandView(State state, Seat seat, Hand hand) {
        this.hand = hand;
        blackjack = hand.isBlackjack(state.rules());
        bet = seat.stakeOn(hand);
        reason = state.phase() == Phase.FINISHED ? Optional.of(state.reason(hand)) : Optional.empty();
        net = reason.map(why -> Payouts.net(state.rules(), why, bet));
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
        return blackjack;
    }

    /** {@return whether the hand was doubled} */
    public boolean isDoubled() {
        return hand.status() == Hand.Status.DOUBLED;
    }

    /** {@return what rides on the hand, its double included} */
    public Chips bet() {
        return bet;
    }

    /** {@return whether it won, drew or lost; empty until the round is finished} */
    public Optional<Outcome> outcome() {
        return reason.map(Reason::outcome);
    }

    /** {@return why; empty until the round is finished} */
    public Optional<Reason> reason() {
        return reason;
    }

    /** {@return its profit or loss; empty until the round is finished} */
    public Optional<Chips> net() {
        return net;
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
        return ViewJson.of(this).toString();
    }

    private List<Object> parts() {
        return List.of(hand, blackjack, bet, reason, net);
    }
}
