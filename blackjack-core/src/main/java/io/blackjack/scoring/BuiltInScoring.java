package io.blackjack.scoring;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import java.util.List;

/** The strategies that the rules' notation knows by name. */
enum BuiltInScoring implements ScoringStrategy {
    STANDARD,
    ACES_LOW;

    @Override
    public Score score(List<Card> cards) {
        int total = 0;
        boolean hasAce = false;
        for (int index = 0; index < cards.size(); index++) {
            Rank rank = cards.get(index).rank();
            total += Math.min(rank.ordinal() + 1, 10);
            hasAce |= rank == Rank.ACE;
        }
        // Two aces at 11 are already 22, so there is never more than one to raise.
        return this == STANDARD && hasAce && total + 10 <= 21 ? Score.soft(total + 10) : Score.hard(total);
    }
}
