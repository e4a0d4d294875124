package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Seed;
import io.blackjack.engine.Dealer;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/**
 * The cards between two shuffles. Their order follows from the seed, the number and the top cards, so a save needs no
 * more than those.
 *
 * @param top the cards that lie above the shuffled ones: the stacked cards of the first shoe, or those that were on
 *     the table when the last shoe ran out
 * @param refilled whether this shoe was made from the discards in mid-round
 */
record Shoe(Seed seed, long number, List<Card> top, boolean refilled, List<Card> order) {
    static Shoe of(Rules rules, Seed seed, long number, List<Card> top, boolean refilled) {
        List<Card> rest = new ArrayList<>(rules.shoe().toList());
        for (Card card : top) {
            if (!rest.remove(card)) {
                throw new BlackjackException(
                        INVALID,
                        "Too many stacked cards of rank {rank}: with decks={decks} the shoe holds {ofRank}, and"
                                + " {ofCard} of {card}.",
                        String.valueOf(card.rank().letter()),
                        rules.decks(),
                        rules.shoe().byRank().count(card.rank()),
                        rules.shoe().count(card),
                        card);
            }
        }
        List<Card> order = new ArrayList<>(top);
        order.addAll(Cards.shuffled(rest, seed, number));
        return new Shoe(seed, number, List.copyOf(top), refilled, order);
    }

    int size() {
        return order.size();
    }

    Pile unseen(int dealt, @Nullable Card hole) {
        Pile rest = Pile.of(order.subList(dealt, size()));
        return hole == null ? rest : rest.plus(hole);
    }

    boolean isShuffleDue(Rules rules, int dealt) {
        return refilled || (dealt >= top.size() && Dealer.reachedCutCard(rules, dealt, size()));
    }

    Shoe shuffled(Rules rules) {
        return of(rules, seed, number + 1, List.of(), false);
    }

    Shoe refilledAround(Rules rules, List<Card> onTable) {
        return of(rules, seed, number + 1, onTable, true);
    }
}
