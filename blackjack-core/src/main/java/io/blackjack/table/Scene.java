package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.engine.Hand;
import io.blackjack.engine.HandOptions;
import io.blackjack.engine.Payouts;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;

/**
 * What every seat plays against. It holds no secret, so views and events may keep it.
 *
 * @param dealer the face-up cards
 * @param hidden whether a hole card lies face down beside them
 */
record Scene(Rules rules, Phase phase, Hand dealer, boolean hidden, boolean voided) {
    static Scene empty(Rules rules, Phase phase) {
        return new Scene(rules, phase, Hand.EMPTY, false, false);
    }

    Scene in(Phase next) {
        return new Scene(rules, next, dealer, hidden, voided);
    }

    Scene plus(Card card) {
        return new Scene(rules, phase, dealer.plus(rules, card), false, voided);
    }

    Scene withHoleCard() {
        return new Scene(rules, phase, dealer, true, voided);
    }

    Scene calledOff() {
        return new Scene(rules, phase, dealer, hidden, true);
    }

    HandOptions spot(Seat seat, int hand) {
        return new HandOptions(
                rules, seat.hands().get(hand), dealer.first(), seat.hands().size(), seat.bet(), seat.chips());
    }

    Chips insuranceNet(Seat seat) {
        return voided
                ? Chips.ZERO
                : Payouts.net(rules, Payouts.insurance(dealer.isBlackjack(rules)), seat.insuranceStake(rules));
    }
}
