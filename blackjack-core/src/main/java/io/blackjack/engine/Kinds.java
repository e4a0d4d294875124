package io.blackjack.engine;

import io.blackjack.cards.Card;
import io.blackjack.cards.CardCounts;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Rank;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.ScoringStrategy;

/** The ten kinds of card that the built-in scorings tell apart, numbered from 0 for an ace to 9 for any ten. */
public final class Kinds {
    public static final int COUNT = 10;
    public static final int ACE = 0;
    public static final int TEN = 9;

    private Kinds() {}

    /** Whether the scoring is a built-in one. */
    public static boolean suffice(Rules rules) {
        return rules.scoring() == ScoringStrategy.standard() || rules.scoring() == ScoringStrategy.acesLow();
    }

    public static int of(Rank rank) {
        return Math.min(rank.ordinal(), TEN);
    }

    public static int[] of(CardCounts cards) {
        int[] counts = new int[COUNT];
        for (Rank rank : Rank.values()) {
            counts[of(rank)] += cards.count(rank);
        }
        return counts;
    }

    /** A card to stand for all of its kind. */
    public static Card card(int kind) {
        return Cards.deck().get(kind);
    }

    /** As a chart writes it: A, or 2 to 10. */
    public static String label(int kind) {
        return kind == ACE ? "A" : Integer.toString(kind + 1);
    }
}
