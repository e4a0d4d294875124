package io.blackjack.table.save.older;

import io.blackjack.cards.Card;
import io.blackjack.engine.Hand;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A spot that was dealt in.
 *
 * @param splits the index of the hand that was split, for each split in turn, which the cards alone do not tell
 */
record OlderSpot(Layout.Spot layout, List<Integer> splits) {

    List<Hand> hands() {
        return layout.hands();
    }

    /** Returns whether the hands and splits fit together well enough to be read as decisions. */
    boolean isWellFormed() {
        return splits.size() == hands().size() - 1
                && IntStream.range(0, splits.size())
                        .allMatch(split -> splits.get(split) >= 0 && splits.get(split) <= split)
                && hands().stream().allMatch(hand -> hand.size() >= (hand.split() ? 1 : 2));
    }

    /** Returns the first or the second of the two cards of the deal, wherever a split has moved it since. */
    Card dealtCard(int index) {
        return index == 1 && !splits.isEmpty()
                ? movedCard(0)
                : hands().get(0).cards().get(index);
    }

    /** Returns the card that a split moved to a new hand, which it put directly after the one that was split. */
    Card movedCard(int split) {
        int place = splits.get(split) + 1;
        for (int later : splits.subList(split + 1, splits.size())) {
            place += later < place ? 1 : 0;
        }
        return hands().get(place).first();
    }
}
