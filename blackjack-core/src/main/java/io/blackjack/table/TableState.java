package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.engine.DealtShoe;
import io.blackjack.engine.Shoe;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Rules;
import io.blackjack.table.save.SavedTable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * All that a table is: what the players may know, and the secrets.
 *
 * @param holeCards the dealer's cards while they lie face down
 * @param dealt how many cards have left the shoe
 * @param atTheDeal the shoe as the round in view found it; null before the first deal under these rules
 */
record TableState(
        VisibleState visible,
        List<Card> holeCards,
        Shoe shoe,
        int dealt,
        @Nullable DealtShoe atTheDeal) {

    /** Returns the state of an empty table before its first deal. */
    static TableState opening(Rules rules, DealtShoe from) {
        Pile unseen = from.shoe().unseen(rules, from.dealt(), List.of());
        VisibleState visible = new VisibleState(
                0, 0, VisibleState.NO_TURN, DealerState.withoutCards(rules), List.of(), false, unseen, false, null);
        return new TableState(visible, List.of(), from.shoe(), from.dealt(), null);
    }

    Rules rules() {
        return visible.rules();
    }

    Phase phase() {
        return visible.phase();
    }

    List<Seat> seats() {
        return visible.seats();
    }

    TableState withSeats(List<Seat> seats) {
        return new TableState(visible.withSeats(seats), holeCards, shoe, dealt, atTheDeal);
    }

    /** Returns the dealer's cards, those that lie face down included. */
    List<Card> dealerCards() {
        return visible.dealer().cardsWith(holeCards);
    }

    SavedTable toSaved() {
        boolean followsFromTheRound = atTheDeal != null && atTheDeal.shoe().leadsTo(shoe);
        return visible.toSaved(
                followsFromTheRound ? Optional.empty() : Optional.of(new DealtShoe(shoe, dealt)),
                Optional.ofNullable(atTheDeal));
    }

    /** How the round came about is left out, since it does not bear on how the table plays on. */
    @Override
    public boolean equals(Object other) {
        return other instanceof TableState state
                && visible.withoutLog().equals(state.visible.withoutLog())
                && holeCards.equals(state.holeCards)
                && shoe.equals(state.shoe)
                && dealt == state.dealt;
    }

    @Override
    public int hashCode() {
        return Objects.hash(visible.withoutLog(), holeCards, shoe, dealt);
    }
}
