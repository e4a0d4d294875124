package io.blackjack.table.game;

import io.blackjack.cards.Card;
import io.blackjack.cards.Seed;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Rules;
import io.blackjack.table.Phase;
import java.util.List;

/**
 * All that a table is: what the players may know, and the secrets.
 *
 * @param holeCard the dealer's card while it lies face down
 * @param dealt how many cards have left the shoe
 */
public record TableState(VisibleState visible, @Nullable Card holeCard, Shoe shoe, int dealt) {
    /** Returns the state of an empty table before its first deal. */
    public static TableState opening(Rules rules, Seed seed, List<Card> stacked) {
        Shoe shoe = Shoe.of(rules, seed, 0, stacked, false);
        DealerState dealer = DealerState.withoutCards(rules, Phase.BETTING);
        VisibleState visible =
                new VisibleState(0, 0, VisibleState.NO_TURN, dealer, ImmutableList.empty(), false, rules.shoe(), false);
        return new TableState(visible, null, shoe, 0);
    }

    public Rules rules() {
        return visible.rules();
    }

    public Phase phase() {
        return visible.phase();
    }

    public ImmutableList<Seat> seats() {
        return visible.seats();
    }

    public TableState withSeats(ImmutableList<Seat> seats) {
        return new TableState(visible.withSeats(seats), holeCard, shoe, dealt);
    }

    /** Returns the dealer's cards, the hole card included. */
    public List<Card> dealerCards() {
        return visible.dealer().cardsWith(holeCard);
    }
}
