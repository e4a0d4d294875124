package io.blackjack.scoring;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;

/** A hand's total, and whether it is soft. */
public final class Score {
    private final int total;
    private final boolean soft;

    private Score(int total, boolean soft) {
        if (total < 0) {
            throw new BlackjackException(INVALID, "A total is 0 or more, not " + total + ".");
        }
        this.total = total;
        this.soft = soft;
    }

    /**
     * Makes a score in which no card could count less.
     *
     * @param total 0 or more
     * @return the score
     * @throws BlackjackException {@code INVALID} if the total is negative
     */
    public static Score hard(int total) {
        return new Score(total, false);
    }

    /**
     * Makes a score in which a card counts high, and would drop rather than bust the hand.
     *
     * @param total 0 or more
     * @return the score
     * @throws BlackjackException {@code INVALID} if the total is negative
     */
    public static Score soft(int total) {
        return new Score(total, true);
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

    /** {@return such as {@code 16} or {@code soft 17}} */
    @Override
    public String toString() {
        return (soft ? "soft " : "") + total;
    }
}
