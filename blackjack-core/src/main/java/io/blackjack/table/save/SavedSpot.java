package io.blackjack.table.save;

import io.blackjack.cards.Card;
import io.blackjack.engine.Hand;
import io.blackjack.engine.Payouts;
import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Chips;
import io.blackjack.table.Phase;
import io.blackjack.table.game.DealerState;
import io.blackjack.table.game.Insurance;
import io.blackjack.table.game.Settlement;
import io.blackjack.table.game.SideStakes;
import io.blackjack.table.game.Spot;
import io.blackjack.table.game.StakedHand;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * A spot as a save holds it.
 *
 * @param sideBets the amounts by name
 * @param splits the index of the hand that was split, for each split in turn, which the cards alone do not tell
 */
record SavedSpot(
        Chips bet, Map<String, Chips> sideBets, Insurance.Status insurance, List<Hand> hands, List<Integer> splits) {

    static final SavedSpot EMPTY = new SavedSpot(Chips.ZERO, Map.of(), Insurance.Status.NONE, List.of(), List.of());

    static SavedSpot of(Spot spot) {
        return new SavedSpot(
                spot.bet(),
                spot.sideBetAmounts(),
                spot.insurance().status(),
                ImmutableList.map(spot.hands(), StakedHand::hand),
                spot.splits());
    }

    /** Returns the splits that a save need not name: each of them split the first hand. */
    static List<Integer> usualSplits(List<Hand> hands) {
        return Collections.nCopies(Math.max(0, hands.size() - 1), 0);
    }

    /**
     * Returns, for each split in turn, the card that it moved to a new hand. A split puts its new hand directly after
     * the one that was split, and so pushes later hands along.
     */
    List<Card> movedCards() {
        int notMadeBySplitting = -1;
        List<Integer> splitThatMade = new ArrayList<>(List.of(notMadeBySplitting));
        for (int split = 0; split < splits.size(); split++) {
            splitThatMade.add(splits.get(split) + 1, split);
        }
        return ImmutableList.generate(
                splits.size(), split -> hands.get(splitThatMade.indexOf(split)).first());
    }

    /** Returns the spot with its stakes and any results, but without its decisions. */
    Spot restored(DealerState dealer) {
        Hand first = hands.get(0);
        List<Card> dealtCards = List.of(
                first.first(),
                splits.isEmpty() ? first.cards().get(1) : movedCards().get(0));
        Insurance insured = switch (insurance) {
            case NONE -> Insurance.NONE;
            case OFFERED -> Insurance.OFFERED;
            case TAKEN -> Insurance.taken(Payouts.insuranceStake(dealer.rules(), bet));
        };
        List<StakedHand> staked = ImmutableList.map(hands, hand -> StakedHand.unsettled(hand, bet));
        Spot spot = new Spot(
                bet,
                insured,
                SideStakes.unsettled(sideBets),
                ImmutableList.copyOf(dealtCards),
                ImmutableList.copyOf(staked),
                List.of());
        return dealer.phase() == Phase.FINISHED ? Settlement.settled(dealer, spot) : spot;
    }
}
