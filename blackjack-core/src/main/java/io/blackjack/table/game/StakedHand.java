package io.blackjack.table.game;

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
 * @param result how the hand came out, once the round is finished
 */
public record StakedHand(Hand hand, Chips stake, Optional<Result> result) {
    public static StakedHand unsettled(Hand hand, Chips stake) {
        return new StakedHand(hand, stake, Optional.empty());
    }

    /** Returns the profit or loss, once the round is finished. */
    public Optional<Chips> net(Rules rules) {
        return result.map(settled -> Payouts.net(rules, settled.payout(), stake));
    }

    StakedHand withHand(Hand changed) {
        return new StakedHand(changed, stake, result);
    }

    StakedHand doubled(Rules rules, Chips secondStake) {
        return new StakedHand(hand.doubled(rules), stake.plus(secondStake), result);
    }
}
