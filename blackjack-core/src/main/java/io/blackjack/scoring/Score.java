package io.blackjack.scoring;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import java.util.stream.IntStream;

/** A hand's total, and whether it is soft. */
public final class Score {
    /** A round makes dozens of scores, so those with a total below this are made once and shared. */
    private static final int SHARED_TOTALS = 32;

    private static final Score[] HARD = shared(false);
    private static final Score[] SOFT = shared(true);

    private final int total;
    private final boolean soft;

    private Score(int total, boolean soft) {
        if (total < 0) {
            throw new BlackjackException(INVALID, "A total is 0 or more, not {total}.", total);
        }
        this.total = total;
        this.soft = soft;
    }

    private static Score[] shared(boolean soft) {
        return IntStream.range(0, SHARED_TOTALS)
                .mapToObj(total -> new Score(total, soft))
                .toArray(Score[]::new);
    }

    /**
     * Makes a score in which no card could count less.
     *
     * @param total the points, 0 or more
     * @return the score
     * @throws BlackjackException {@code INVALID} if the total is negative
     */
    public static Score hard(int total) {
        return total >= 0 && total < HARD.length ? HARD[total] : new Score(total, false);
    }

    /**
     * Makes a score in which a card counts high, and would drop rather than bust the hand.
     *
     * @param total the points, 0 or more
     * @return the score
     * @throws BlackjackException {@code INVALID} if the total is negative
     */
    public static Score soft(int total) {
        return total >= 0 && total < SOFT.length ? SOFT[total] : new Score(total, true);
    }

    /** {@return the points that the hand counts} */
    public int total() {
        return total;
    }

    /** {@return whether a card counts high: in standard scoring, an ace as 11} */
    public boolean isSoft() {
        return soft;
    }

    /** {@return whether the total is above 21} */
    public boolean isBust() {
        return total > 21;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Score score && total == score.total && soft == score.soft;
    }

    @Override
    public int hashCode() {
        return 2 * total + (soft ? 1 : 0);
    }

    /** {@return the score as it is said, such as {@code 16} or {@code soft 17}} */
    @Override
    public String toString() {
        return (soft ? "soft " : "") + total;
    }
}
