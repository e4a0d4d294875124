package io.blackjack.analysis.solver;

import static io.blackjack.BlackjackException.Code.UNSUPPORTED_RULE;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.engine.Bonus;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Pricing;
import io.blackjack.engine.ValuedBet;
import io.blackjack.internal.Nullable;
import io.blackjack.internal.Recent;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.ChartShape;

/** Keeps the analyses of the most recently used rules. */
public final class AnalysisCache {
    public static final AnalysisCache SHARED = new AnalysisCache();

    private final Recent<Pricing, RulesAnalysis> analyses = new Recent<>();

    /** Most programs ask about one game, and fixing the irrelevant keys takes longer than advising on many a hand. */
    private volatile @Nullable Lookup lastLookup;

    private record Lookup(Pricing game, RulesAnalysis analysis) {}

    /** Returns the analysis of the rules, which has valued nothing yet if it was not in the cache. */
    public RulesAnalysis get(Rules rules) {
        Pricing game = Pricing.of(rules);
        Lookup last = lastLookup;
        if (last == null || !last.game().equals(game)) {
            CardKinds kinds = CardKinds.of(rules);
            if (!Bonus.endsEachHandPaidBySuit(rules)) {
                throw new BlackjackException(
                        UNSUPPORTED_RULE, "refusal.odds-with-open-bonus", Detail.why("no-exact-odds"));
            }
            Rules relevant = withoutIrrelevantKeys(rules);
            ChartShape shape = ChartShape.of(rules);
            last = new Lookup(
                    game, analyses.get(Pricing.of(relevant), key -> new RulesAnalysis(relevant, kinds, shape)));
            lastLookup = last;
        }
        return last.analysis();
    }

    /** The limits and the chip matter only where they leave the edge to a bet that is rounded. */
    private static Rules withoutIrrelevantKeys(Rules rules) {
        ValuedBet bet = ValuedBet.ofEdge(rules);
        Chips amount = rules.chip().times(bet.chips());
        String limits = bet.isRounded() ? "bets=" + amount + "-" + amount + "," : Pricing.WIDEST_LIMITS;
        return bet.offeredUnder(rules).with(limits + Pricing.IRRELEVANT_KEYS);
    }
}
