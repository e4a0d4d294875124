package io.blackjack.engine;

import static io.blackjack.BlackjackException.Code.UNSUPPORTED_RULE;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;

/** Says where cards can be counted. */
public final class Counting {
    private Counting() {}

    /** Refuses whatever would go by a count if the deck is infinite, since no card is then ever gone. */
    public static void refuseAtInfiniteDeck(boolean isInfinite) {
        if (isInfinite) {
            throw new BlackjackException(
                    UNSUPPORTED_RULE, "refusal.count-at-infinite-deck", Detail.why("nothing-to-count"));
        }
    }
}
