package io.blackjack.analysis.solver;

import static io.blackjack.BlackjackException.Code.UNSUPPORTED_RULE;
import static io.blackjack.BlackjackException.Code.UNSUPPORTED_SCORING;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.engine.ValuedBet;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import java.util.LinkedHashMap;
import java.util.Map;

/** Keeps the analyses of the most recently used rules. */
public final class AnalysisCache {

    /** Bounds the memory, however many different rules a server is asked about. */
    static final int CAPACITY = 16;

    /** Fixes the keys that change neither the edge nor the chart, so that rules which differ only there share both. */
    private static final String IRRELEVANT_KEYS = "penetration=0,insurance=no,seats=7,spots=1,"
            + "perfect-pairs=none,21+3=none,lucky-ladies=none,own-side-bets=none";

    /** These limits have a bet that is paid in full, whatever the ratios are. */
    private static final String WIDEST_LIMITS = "chip=0.01,bets=0.01-1000000000000,";

    /** The map is in order of access, so its first entry is the least recently used. */
    private final Map<Rules, RulesAnalysis> byRules = new LinkedHashMap<>(CAPACITY, 0.75f, /* accessOrder= */ true);

    /** Most programs ask about one game, and fixing the irrelevant keys takes longer than advising on many a hand. */
    private volatile @Nullable Lookup lastLookup;

    private record Lookup(Rules rules, RulesAnalysis analysis) {}

    /** Returns the analysis of the rules, which has worked nothing out yet if it was not in the cache. */
    public RulesAnalysis get(Rules rules) {
        requireSupported(rules);
        Lookup last = lastLookup;
        if (last == null || !last.rules().equals(rules)) {
            last = new Lookup(rules, entryFor(withoutIrrelevantKeys(rules)));
            lastLookup = last;
        }
        return last.analysis();
    }

    private synchronized RulesAnalysis entryFor(Rules rules) {
        RulesAnalysis entry = byRules.computeIfAbsent(rules, RulesAnalysis::new);
        if (byRules.size() > CAPACITY) {
            Rules leastRecentlyUsed = byRules.keySet().iterator().next();
            byRules.remove(leastRecentlyUsed);
        }
        return entry;
    }

    /** The limits and the chip matter only where they leave the edge to a bet that is rounded. */
    private static Rules withoutIrrelevantKeys(Rules rules) {
        ValuedBet bet = ValuedBet.ofEdge(rules);
        Chips amount = rules.chip().times(bet.chips());
        String limits = bet.isRounded() ? "bets=" + amount + "-" + amount + "," : WIDEST_LIMITS;
        return bet.offeredUnder(rules).with(limits + IRRELEVANT_KEYS);
    }

    private static void requireSupported(Rules rules) {
        if (!rules.scoringName().equals("standard")) {
            throw new BlackjackException(
                    UNSUPPORTED_SCORING,
                    "refusal.odds-need-standard-scoring",
                    Detail.of("scoring", rules.scoringName()),
                    Detail.why("no-exact-odds"));
        }
        if (rules.payoutRule().isPresent()) {
            throw new BlackjackException(
                    UNSUPPORTED_RULE,
                    "refusal.odds-with-own-payout",
                    Detail.of("name", rules.payoutRuleName().get()),
                    Detail.why("no-exact-odds"));
        }
    }
}
