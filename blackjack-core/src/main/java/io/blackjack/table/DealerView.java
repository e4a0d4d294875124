package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import java.util.List;
import java.util.Objects;

/** The dealer's hand, as the players see it. */
public final class DealerView {
    private final DealerState dealer;

    DealerView(DealerState dealer) {
        this.dealer = dealer;
    }

    /** {@return the face-up cards in the order dealt; none before the first deal, or while both lie face down} */
    public List<Card> cards() {
        return dealer.hand().cards();
    }

    /** {@return how many cards lie face down} */
    public int hidden() {
        return dealer.hidden();
    }

    /** {@return the score of the face-up cards; 0 if there are none} */
    public Score score() {
        return dealer.hand().score();
    }

    /** {@return whether the face-up cards are a blackjack} */
    public boolean isBlackjack() {
        return dealer.showsBlackjack();
    }

    /** {@return the rules that the dealer plays by} */
    public Rules rules() {
        return dealer.rules();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof DealerView view
                && dealer.hand().equals(view.dealer.hand())
                && hidden() == view.hidden();
    }

    @Override
    public int hashCode() {
        return Objects.hash(dealer.hand(), hidden());
    }

    /** {@return this part of {@link TableView#toJson()}} */
    @Override
    public String toString() {
        return TableJson.ENGLISH.of(this).toString();
    }
}
