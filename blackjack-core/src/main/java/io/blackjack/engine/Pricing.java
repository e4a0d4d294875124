package io.blackjack.engine;

import io.blackjack.rules.PayoutRule;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.ScoringStrategy;
import java.util.Optional;

/**
 * Rules together with their functions, as the key of what is known of their odds. Rules alone are equal whenever the
 * functions have the same names.
 */
public record Pricing(Rules rules, ScoringStrategy scoring, Optional<PayoutRule> payoutRule) {
    /** Fixes the keys that change neither the edge nor the chart, so that rules which differ only there share both. */
    public static final String IRRELEVANT_KEYS = "penetration=0,insurance=no,seats=7,spots=1,"
            + "perfect-pairs=none,21+3=none,lucky-ladies=none,own-side-bets=none";

    /** These limits have a bet that is paid in full, whatever the ratios are. */
    public static final String WIDEST_LIMITS = "chip=0.01,bets=0.01-1000000000000,";

    public static Pricing of(Rules rules) {
        return new Pricing(rules, rules.scoring(), rules.payoutRule());
    }
}
