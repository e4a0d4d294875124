package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.engine.CardKinds;
import io.blackjack.scoring.Score;

/** Names the rows and columns of a {@code Chart}, and says which totals have a row. */
public final class ChartNames {
    static final int LOWEST_HARD_TOTAL = 5;
    static final int LOWEST_SOFT_TOTAL = 13;

    /** Lower totals share this total's row. */
    static final int LOWEST_RESCUE_TOTAL = 12;

    static final int HIGHEST_TOTAL = 21;

    /** An index play has this in place of a row if it is about insurance. */
    static final String INSURANCE_ROW = "insurance";

    private ChartNames() {}

    public static String column(Card upCard) {
        return CardKinds.label(CardKinds.of(upCard.rank()));
    }

    /** Returns whether a chart has a row for the score. It has none for 2 2 or A A, other than as pairs. */
    static boolean hasTotalRow(Score score) {
        return score.total() >= (score.isSoft() ? LOWEST_SOFT_TOTAL : LOWEST_HARD_TOTAL);
    }

    static String totalRow(Score score) {
        return (score.isSoft() ? "soft " : "hard ") + score.total();
    }

    static String pairRow(int kind) {
        return "pair " + CardKinds.label(kind);
    }

    static String rescueRow(int total) {
        return "rescue " + total;
    }
}
