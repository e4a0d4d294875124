package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.engine.CardKinds;
import io.blackjack.scoring.Score;
import java.util.ArrayList;
import java.util.List;

/** Names the rows and columns of a {@code Chart}, and says which totals have a row. */
public final class ChartNames {
    static final int LOWEST_HARD_TOTAL = 5;
    static final int LOWEST_SOFT_TOTAL = 13;

    /** Lower totals share this total's row. */
    static final int LOWEST_RESCUE_TOTAL = 12;

    static final int HIGHEST_TOTAL = 21;

    /** An index play has this in place of a row if it is about insurance. */
    static final String INSURANCE_ROW = "insurance";

    private static final String FREE_PREFIX = "free ";

    private ChartNames() {}

    public static String column(Card upCard) {
        return CardKinds.label(CardKinds.of(upCard.rank()));
    }

    /** Returns whether a chart has a row for the score. It has none for 2 2 or A A, other than as pairs. */
    static boolean hasTotalRow(Score score) {
        return score.total() >= (score.isSoft() ? LOWEST_SOFT_TOTAL : LOWEST_HARD_TOTAL);
    }

    /** Returns the scores that have a row, the hard ones first. */
    static List<Score> scoresWithRows() {
        List<Score> scores = new ArrayList<>();
        for (int total = LOWEST_HARD_TOTAL; total <= HIGHEST_TOTAL; total++) {
            scores.add(Score.hard(total));
        }
        for (int total = LOWEST_SOFT_TOTAL; total <= HIGHEST_TOTAL; total++) {
            scores.add(Score.soft(total));
        }
        return scores;
    }

    static String totalRow(Score score) {
        return (score.isSoft() ? "soft " : "hard ") + score.total();
    }

    static String freeRow(Score score) {
        return FREE_PREFIX + totalRow(score);
    }

    /** Returns the row for a paid hand of a free row's total. Any other row is returned as it is. */
    static String paidRow(String row) {
        return row.startsWith(FREE_PREFIX) ? row.substring(FREE_PREFIX.length()) : row;
    }

    static String pairRow(int kind) {
        return "pair " + CardKinds.label(kind);
    }

    static String rescueRow(int total) {
        return "rescue " + total;
    }
}
