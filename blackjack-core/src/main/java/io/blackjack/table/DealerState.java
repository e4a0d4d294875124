package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.engine.Hand;
import io.blackjack.engine.HandOptions;
import io.blackjack.engine.Payouts;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import java.util.List;

/**
 * What every seat plays against: the rules, the phase of the round and the dealer's face-up cards. It holds no secret,
 * so views and events may keep it.
 *
 * @param hand the face-up cards
 * @param hidden how many cards lie face down beside them
 * @param voided whether the round was called off
 */
record DealerState(Rules rules, Phase phase, Hand hand, int hidden, boolean voided) {
    static DealerState withoutCards(Rules rules) {
        return new DealerState(rules, Phase.BETTING, Hand.EMPTY, 0, false);
    }

    /** Returns whether the face-up cards are a blackjack. */
    boolean showsBlackjack() {
        return hand.isBlackjack(rules);
    }

    /** Returns what one of a seat's hands may do against these cards, with what the seat can pay now. */
    HandOptions optionsOf(Seat seat, int spotIndex, int handIndex) {
        Spot spot = seat.spots().get(spotIndex);
        return new HandOptions(
                rules, spot.hand(handIndex), hand.cards(), spot.hands().size(), spot.bet(), seat.funds());
    }

    /** Returns the profit or loss on an insurance stake. The round must be finished. */
    Chips insuranceNet(Chips stake) {
        return voided ? Chips.ZERO : Payouts.net(rules, Payouts.insurance(showsBlackjack()), stake);
    }

    /** Returns the face-up cards followed by those that lie face down. */
    List<Card> cardsWith(List<Card> holeCards) {
        List<Card> cards = hand.cards();
        for (Card hole : holeCards) {
            cards = Lists.plus(cards, hole);
        }
        return cards;
    }

    boolean hasBlackjackWith(List<Card> holeCards) {
        return Hand.of(rules, cardsWith(holeCards), false).isBlackjack(rules);
    }

    DealerState withPhase(Phase next) {
        return new DealerState(rules, next, hand, hidden, voided);
    }

    /** Cards that lie face down are always the next to be shown. */
    DealerState withCardShown(Card card) {
        Hand shown = voided ? Hand.forShow(rules, cardsWith(List.of(card))) : hand.plus(rules, card);
        return new DealerState(rules, phase, shown, Math.max(0, hidden - 1), voided);
    }

    DealerState withHiddenCard() {
        return new DealerState(rules, phase, hand, hidden + 1, voided);
    }

    DealerState calledOff() {
        return new DealerState(rules, phase, hand, hidden, true);
    }
}
