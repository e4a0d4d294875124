package io.blackjack.engine;

import static io.blackjack.BlackjackException.Code.UNSUPPORTED_RULE;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.rules.Rules;

/** Says where cards can be counted. A count has a tag for each of the {@link CardKinds#STANDARD} kinds. */
public final class Counting {
    public static final int TAGS = 10;
    public static final int ACE = 0;
    public static final int TEN = 9;

    private Counting() {}

    /**
     * Refuses whatever would go by a count, unless the shoe is finite, its cards have their standard values and the
     * dealer shows one.
     */
    public static void requireCountable(Rules rules) {
        refuseAtInfiniteDeck(rules.isInfinite());
        requireUsualGame(rules);
    }

    public static void requireUsualGame(Rules rules) {
        if (!CardKinds.hasStandardValues(rules) || rules.upCards() != 1) {
            throw needsUsualGame();
        }
    }

    /** Refuses the analysis of a count also where a payout rule tells apart cards that have one tag. */
    public static void requireAnalysable(Rules rules) {
        requireCountable(rules);
        if (!CardKinds.of(rules).areTheUsualTen()) {
            throw needsUsualGame();
        }
    }

    /** At an infinite deck no card is ever gone. */
    public static void refuseAtInfiniteDeck(boolean isInfinite) {
        if (isInfinite) {
            throw new BlackjackException(
                    UNSUPPORTED_RULE, "refusal.count-at-infinite-deck", Detail.why("nothing-to-count"));
        }
    }

    private static BlackjackException needsUsualGame() {
        return new BlackjackException(
                UNSUPPORTED_RULE, "refusal.count-needs-standard-values", Detail.why("other-game"));
    }
}
