package io.blackjack.table;

import io.blackjack.engine.Hand;
import io.blackjack.engine.Payouts;
import io.blackjack.engine.Result;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import java.util.Optional;

/**
 * A player's hand with the chips that ride on it.
 *
 * @param stake all that the player has put on the hand, a double included
 * @param free all that the house has put on it, for a free split or a free double
 * @param result how the hand came out, once the round is finished
 */
record StakedHand(Hand hand, Chips stake, Chips free, Optional<Result> result) {
    /** Returns a hand that has no result yet, with the stakes that it calls for on a spot with this first bet. */
    static StakedHand unsettled(Hand hand, Chips bet) {
        Chips free = hand.freeBets() == 0 ? Chips.ZERO : bet.times(hand.freeBets());
        return new StakedHand(hand, bet.times(hand.paidBets()), free, Optional.empty());
    }

    /** Returns the profit or loss, once the round is finished. A free stake can win, and is never the player's loss. */
    Optional<Chips> net(Rules rules) {
        return result.map(settled -> Payouts.net(rules, settled.payout(), settled.isWin() ? free.plus(stake) : stake));
    }

    StakedHand withHand(Hand changed) {
        return new StakedHand(changed, stake, free, result);
    }
}
