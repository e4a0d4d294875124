package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.CardCounts;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.internal.Dealer;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/**
 * The cards, dealt and to come. Their order follows from the seed, the number and the top cards, so a save needs no
 * more than those.
 *
 * @param top the cards that lie above the shuffled ones: the stacked cards of the first shoe, or those that were on
 *     the table when the last shoe ran out
 * @param refilled whether this shoe was made from the discards in mid-round
 */
record Shoe(Seed seed, long number, List<Card> top, boolean refilled, List<Card> order, int dealt, CardCounts left) {
    static Shoe of(Rules rules, Seed seed, long number, List<Card> top, boolean refilled, int dealt) {
        List<Card> rest = new ArrayList<>(rules.decks() * Cards.deck().size());
        for (int deck = 0; deck < rules.decks(); deck++) {
            rest.addAll(Cards.deck());
        }
        for (Card card : top) {
            if (!rest.remove(card)) {
                throw new BlackjackException(
                        INVALID,
                        "Too many stacked cards of rank " + card.rank().letter() + ": with decks=" + rules.decks()
                                + " the shoe holds " + 4 * rules.decks() + ", and " + rules.decks() + " of " + card
                                + ".");
            }
        }
        List<Card> order = new ArrayList<>(top);
        order.addAll(Cards.shuffled(rest, seed, number));
        if (dealt < 0 || dealt > order.size()) {
            throw new BlackjackException(INVALID, "A shoe cannot have dealt that many cards.");
        }
        CardCounts left = CardCounts.of(order.subList(dealt, order.size()));
        return new Shoe(seed, number, List.copyOf(top), refilled, order, dealt, left);
    }

    int remaining() {
        return order.size() - dealt;
    }

    /** The shoe once it has been dealt so deep. */
    Shoe dealtTo(int depth) {
        return depth == dealt
                ? this
                : new Shoe(seed, number, top, refilled, order, depth, left.minus(order.subList(dealt, depth)));
    }

    boolean isShuffleDue(Rules rules) {
        return refilled || (dealt >= top.size() && Dealer.reachedCutCard(rules, dealt));
    }

    Shoe shuffled(Rules rules) {
        return of(rules, seed, number + 1, List.of(), false, 0);
    }

    Shoe refilledAround(Rules rules, List<Card> onTable) {
        return of(rules, seed, number + 1, onTable, true, onTable.size());
    }
}
