package io.blackjack.engine;

import io.blackjack.cards.Card;
import io.blackjack.cards.Seed;
import java.util.List;

/**
 * A shoe at one moment.
 *
 * @param dealt how many cards have left it
 */
public record DealtShoe(Shoe shoe, int dealt) {
    /** Returns the cards of one round, in the order dealt, for a replay that knows nothing else of their shoe. */
    public static DealtShoe ofOnly(List<Card> cards) {
        return new DealtShoe(new Shoe(Seed.of(0), Shoe.UNKNOWN, List.copyOf(cards), false, List.of()), 0);
    }
}
