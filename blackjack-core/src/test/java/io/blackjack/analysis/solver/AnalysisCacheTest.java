package io.blackjack.analysis.solver;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.internal.Recent;
import io.blackjack.rules.Rules;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AnalysisCacheTest {
    /** A shoe without small cards makes few hands, so these rules are quick to analyse. */
    private static final Rules QUICK = Rules.parse("simple,without=23456");

    private final AnalysisCache cache = new AnalysisCache();

    @Test
    void threadsShareOneAnalysisAndSoDoRulesThatDifferOnlyInIrrelevantKeys() {
        List<RulesAnalysis> byThread =
                IntStream.range(0, 8).parallel().mapToObj(i -> cache.get(QUICK)).toList();
        assertThat(byThread).containsOnly(cache.get(QUICK.with("bets=1-5,penetration=50")));
    }

    @Test
    void theLeastRecentlyUsedAnalysisIsDroppedWhenTheCacheIsFull() {
        RulesAnalysis first = cache.get(QUICK);
        for (int payout = 1; payout <= Recent.CAPACITY; payout++) {
            cache.get(QUICK.with("blackjack=" + payout + ":1"));
        }
        assertThat(cache.get(QUICK)).isNotSameAs(first);
    }
}
