package io.blackjack.analysis;

import io.blackjack.analysis.solver.AnalysisCache;
import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.rules.Rules;
import java.util.List;

final class UpCards {
    private UpCards() {}

    /** Returns how the dealer's hand ends with only the up card gone from a full shoe, before any peek. */
    static DealerOdds dealerOdds(Rules rules, Card upCard) {
        Pile unseen = Analysis.cardsLeft(rules, List.of(upCard));
        return new DealerOdds(
                rules,
                new AnalysisCache().get(rules).dealerEndings(List.of(upCard)).chances(rules, unseen, false));
    }
}
