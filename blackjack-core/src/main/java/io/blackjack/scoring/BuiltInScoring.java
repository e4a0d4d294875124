package io.blackjack.scoring;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import java.util.List;

/** The strategies that the rules' notation knows by name. */
enum BuiltInScoring implements ScoringStrategy {
    STANDARD,
    ACES_LOW;

    /** An ace gains this much by counting 11 instead of 1. */
    private static final int HIGH_ACE_GAIN = 10;

    @Override
    public Score score(List<Card> cards) {
        int total = 0;
        boolean hasAce = false;
        for (int index = 0; index < cards.size(); index++) {
            Rank rank = cards.get(index).rank();
            total += rank.points();
            hasAce |= rank == Rank.ACE;
        }
        // Two aces at 11 are already 22, so there is never more than one to raise.
        boolean soft = this == STANDARD && hasAce && total + HIGH_ACE_GAIN <= 21;
        return soft ? Score.soft(total + HIGH_ACE_GAIN) : Score.hard(total);
    }
}
