package io.blackjack.bench;

import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Decision;
import java.util.List;

/** The workloads of the exact analysis. */
final class Analysing {
    /** Far more than the 16 studies that the analysis keeps. */
    private static final int RATIOS = 49;

    private static int studied;

    private Analysing() {}

    /** The house edge and the chart. Each time a blackjack pays differently, which is as much work and never cached. */
    static Sample whole(Rules rules) {
        return Cost.of(1, () -> study(rules.with("blackjack=100:" + (99 - studied++ % RATIOS))))
                .asTime();
    }

    static Workload.Trial hint(String hand, String upCard) {
        return rules -> {
            Decision decision = Decision.of(rules, Cards.parse(hand), Card.parse(upCard));
            // The first hint may have to study the rules.
            Analysis.advise(decision);
            return Cost.of(10, () -> Analysis.advise(decision)).asTime();
        };
    }

    private static List<Object> study(Rules rules) {
        return List.of(Analysis.expectedValue(rules), Analysis.basicStrategy(rules));
    }
}
