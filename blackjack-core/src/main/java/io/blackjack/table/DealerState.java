package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.engine.Hand;
import io.blackjack.engine.HandOptions;
import io.blackjack.engine.Payouts;
import io.blackjack.internal.Lists;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import java.util.List;

/**
 * What every seat plays against: the rules, the phase of the round and the dealer's face-up cards. It holds no secret,
 * so views and events may keep it.
 *
 * @param hand the face-up cards
 * @param hasHiddenCard whether a hole card lies face down beside them
 * @param voided whether the round was called off
 */
record DealerState(Rules rules, Phase phase, Hand hand, boolean hasHiddenCard, boolean voided) {
    static DealerState withoutCards(Rules rules) {
        return new DealerState(rules, Phase.BETTING, Hand.EMPTY, false, false);
    }

    Card upCard() {
        return hand.first();
    }

    /** Returns whether the face-up cards are a blackjack. */
    boolean showsBlackjack() {
        return hand.isBlackjack(rules);
    }

    /** Returns what one of a seat's hands may do against this up card, with the chips that the seat has now. */
    HandOptions optionsOf(Seat seat, int spotIndex, int handIndex) {
        Spot spot = seat.spots().get(spotIndex);
        return new HandOptions(
                rules, spot.hand(handIndex), upCard(), spot.hands().size(), spot.bet(), seat.chips());
    }

    /** Returns the profit or loss on an insurance stake. The round must be finished. */
    Chips insuranceNet(Chips stake) {
        return voided ? Chips.ZERO : Payouts.net(rules, Payouts.insurance(showsBlackjack()), stake);
    }

    /** Returns the face-up cards followed by the hole card, if there is one. */
    List<Card> cardsWith(@Nullable Card holeCard) {
        return holeCard == null ? hand.cards() : Lists.plus(hand.cards(), holeCard);
    }

    Hand handWith(@Nullable Card holeCard) {
        return holeCard == null ? hand : hand.plus(rules, holeCard);
    }

    DealerState withPhase(Phase next) {
        return new DealerState(rules, next, hand, hasHiddenCard, voided);
    }

    /** The hole card is always the next card to be shown, so none is hidden after this. */
    DealerState withCardShown(Card card) {
        Hand shown = voided ? Hand.forShow(rules, cardsWith(card)) : hand.plus(rules, card);
        return new DealerState(rules, phase, shown, false, voided);
    }

    DealerState withHiddenCard() {
        return new DealerState(rules, phase, hand, true, voided);
    }

    DealerState calledOff() {
        return new DealerState(rules, phase, hand, hasHiddenCard, true);
    }
}
