package io.blackjack.simulation;

import io.blackjack.engine.Payouts;
import io.blackjack.rules.Reason;
import io.blackjack.rules.Rules;

/**
 * Numbers the ways that a round can come out for one seat. Every net is a whole number of half bets, but for a paid
 * blackjack's; so a run needs only to count how often each result came, and is exact.
 */
final class Results {
    /** Four doubled hands lost and insurance lost with them is 17 half bets; all of them won is at most 18. */
    private static final int EVEN = 17;

    private static final int BLACKJACK_PAID = EVEN + 19;
    private static final int BLACKJACK_PAID_INSURED = BLACKJACK_PAID + 1;
    private static final int BLACKJACK_DRAWN = BLACKJACK_PAID + 2;
    private static final int BLACKJACK_DRAWN_INSURED = BLACKJACK_PAID + 3;

    static final int COUNT = BLACKJACK_PAID + 4;

    private Results() {}

    static int ofHalfBets(int halfBets) {
        return EVEN + halfBets;
    }

    static int halfBets(int result) {
        return result - EVEN;
    }

    /** The result of a round, from the reason for its first hand and its net, which a blackjack does not need. */
    static int of(Reason reason, boolean insured, int halfBets) {
        return switch (reason) {
            case PLAYER_BLACKJACK -> insured ? BLACKJACK_PAID_INSURED : BLACKJACK_PAID;
            case BOTH_BLACKJACK -> insured ? BLACKJACK_DRAWN_INSURED : BLACKJACK_DRAWN;
            default -> ofHalfBets(halfBets);
        };
    }

    static boolean isBlackjack(int result) {
        return result >= BLACKJACK_PAID;
    }

    /** The profit per unit of initial bet. */
    static double net(Rules rules, int result) {
        return switch (result) {
            case BLACKJACK_PAID -> Payouts.rate(rules, Reason.PLAYER_BLACKJACK);
            case BLACKJACK_PAID_INSURED -> Payouts.rate(rules, Reason.PLAYER_BLACKJACK) - 0.5;
            case BLACKJACK_DRAWN -> 0;
            case BLACKJACK_DRAWN_INSURED -> 1;
            default -> halfBets(result) / 2.0;
        };
    }
}
