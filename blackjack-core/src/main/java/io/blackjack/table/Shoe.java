package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Seed;
import io.blackjack.engine.Dealer;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Nullable;
import io.blackjack.internal.Refusal;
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
 * @param rest the other cards, which are shuffled as far as they are looked at
 */
record Shoe(Seed seed, long number, List<Card> top, boolean refilled, List<Card> rest) {
    static Shoe of(Rules rules, Seed seed, long number, List<Card> top, boolean refilled) {
        List<Card> rest = top.isEmpty()
                ? rules.shoe().toList()
                : new ArrayList<>(rules.shoe().toList());
        for (Card card : top) {
            if (!rest.remove(card)) {
                throw Refusal.of(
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
        return new Shoe(seed, number, List.copyOf(top), refilled, Cards.shuffled(rest, seed, number));
    }

    int size() {
        return top.size() + rest.size();
    }

    Card card(int place) {
        return place < top.size() ? top.get(place) : rest.get(place - top.size());
    }

    List<Card> cards(int from, int to) {
        return ImmutableList.generate(to - from, index -> card(from + index));
    }

    Pile unseen(int dealt, @Nullable Card hole) {
        Pile left = Pile.of(cards(dealt, size()));
        return hole == null ? left : left.plus(hole);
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
