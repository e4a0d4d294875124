package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.internal.Hand;
import io.blackjack.scoring.Score;
import java.util.List;
import java.util.Objects;

/** The dealer's hand, as the players see it. */
public final class DealerView {
    private final Hand faceUp;
    private final int hidden;

    DealerView(State state) {
        Hand dealer = state.dealer();
        faceUp = state.phase().isInRound() ? Hand.EMPTY.plus(state.rules(), dealer.first()) : dealer;
        hidden = dealer.size() - faceUp.size();
    }

    /** {@return the face-up cards, the up card first; none before the first deal} */
    public List<Card> cards() {
        return faceUp.cards();
    }

    /** {@return how many cards lie face down} */
    public int hidden() {
        return hidden;
    }

    /** {@return the score of the face-up cards; 0 if there are none} */
    public Score score() {
        return faceUp.score();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof DealerView view && faceUp.equals(view.faceUp) && hidden == view.hidden;
    }

    @Override
    public int hashCode() {
        return Objects.hash(faceUp, hidden);
    }

    /** {@return this part of {@link TableView#toJson()}} */
    @Override
    public String toString() {
        return ViewJson.of(this).toString();
    }
}
