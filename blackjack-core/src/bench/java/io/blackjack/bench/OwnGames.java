package io.blackjack.bench;

import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Rank;
import io.blackjack.rules.Outcome;
import io.blackjack.rules.OwnRules;
import io.blackjack.rules.Payout;
import io.blackjack.rules.PayoutRule;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.scoring.ScoringStrategy;
import java.util.Collections;
import java.util.List;

/** Reads a workload's rules, which may name a scoring or a payout rule by ranks. */
final class OwnGames {
    private OwnGames() {}

    /** Throws a {@link LinkageError} in a revision that has no such functions. */
    static Rules parse(String text) {
        return text.contains("ban-luck") || text.contains("five-cards")
                ? Rules.parse(text, Functions.ALL)
                : Rules.parse(text);
    }

    /** Prints the edge of some rules, for a workload that times a JVM from its start. */
    public static void main(String[] args) {
        System.out.println(Analysis.expectedValue(parse(args[0])));
    }

    private static final class Functions {
        static final OwnRules ALL = Rules.casino()
                .withScoring("ban-luck", ScoringStrategy.byRanks(Functions::banLuck))
                .withPayout(
                        "five-cards",
                        PayoutRule.byRanks(hand -> hand.reason().outcome() == Outcome.WIN
                                        && hand.ranks().size() >= 5
                                ? Payout.of(2, 1)
                                : hand.usual()))
                .own();

        private static Score banLuck(List<Rank> ranks) {
            int low = ranks.stream().mapToInt(Rank::points).sum();
            int aces = Collections.frequency(ranks, Rank.ACE);
            if (aces > 0 && ranks.size() <= 2) {
                return Score.soft(aces == 2 ? 21 : low + 10);
            }
            int high = ranks.size() == 3 ? Math.min(aces, Math.max(0, 21 - low) / 9) : 0;
            return high > 0 ? Score.soft(low + 9 * high) : Score.hard(low);
        }
    }
}
