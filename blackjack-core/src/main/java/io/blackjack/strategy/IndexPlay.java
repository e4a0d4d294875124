package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;

/** One departure from a chart, made from some count up or below some count: a line of {@link Indices}. */
public final class IndexPlay {
    /** The hand of the line that says when to insure. */
    static final String INSURANCE = "insurance";

    static final String INSURE = "insure";

    private final String hand;
    private final String dealer;
    private final boolean upward;
    private final int index;
    private final String play;
    private final OptionalDouble gain;

    /** Takes the clean spellings. */
    IndexPlay(String hand, String dealer, boolean upward, int index, String play, OptionalDouble gain) {

        this.hand = hand;
        this.dealer = dealer;
        this.upward = upward;
        this.index = index;
        this.play = play;
        this.gain = gain;
    }

    /**
     * Makes a line, from its four fields in any spelling that an index file may have.
     *
     * @param hand one row of a chart, such as {@code hard 16}, or {@code insurance}
     * @param dealer one column of a chart
     * @param when {@code >=} or {@code <}, and a whole number from -99 to 99
     * @param play a cell of a chart, {@code H!} or {@code S!}; {@code N} for a pair to be played by its total; or
     *     {@code insure}
     * @return the line
     * @throws BlackjackException {@code INVALID}, naming the field that cannot be read
     */
    public static IndexPlay of(String hand, String dealer, String when, String play) {
        Faults faults = new Faults();
        List<IndexPlay> plays = new IndexLine(hand, dealer, when, play).plays(true, faults, "");
        faults.refuseIfAny();
        if (plays.size() != 1) {
            throw new BlackjackException(INVALID, "One index play is for one hand against one card.");
        }
        return plays.get(0);
    }

    /**
     * Says what the play is worth.
     *
     * @param gain what it adds to a round, in flat bets
     * @return the same play with that {@link #gain()}
     */
    public IndexPlay withGain(double gain) {
        return new IndexPlay(hand, dealer, upward, index, play, OptionalDouble.of(gain));
    }

    /** {@return the chart's row, such as {@code hard 16}, or {@code insurance}} */
    public String hand() {
        return hand;
    }

    /** {@return the chart's column} */
    public String dealer() {
        return dealer;
    }

    /** {@return whether the line is about insurance} */
    public boolean isInsurance() {
        return hand.equals(INSURANCE);
    }

    /** {@return the count at which the play changes} */
    public int index() {
        return index;
    }

    /** {@return the condition, such as {@code >=3} or {@code <-1}} */
    public String when() {
        return (upward ? ">=" : "<") + index;
    }

    /**
     * Tries the condition.
     *
     * @param count the count at a decision, rounded down
     * @return whether the play is made at it
     */
    public boolean holdsAt(int count) {
        return upward == (count >= index);
    }

    /** {@return a cell such as {@code S} or {@code Dh}; {@code H!} or {@code S!}; {@code N}; or {@code insure}} */
    public String play() {
        return play;
    }

    /** {@return what a computed play adds to a round, in flat bets; empty for one that was read} */
    public OptionalDouble gain() {
        return gain;
    }

    /**
     * Applies the play to a cell.
     *
     * @param cell what a chart has there, such as {@code Rh}
     * @return what takes its place: a plain {@code H} or {@code S} keeps a surrender
     */
    public String replacing(String cell) {
        return cell.startsWith("R") && play.matches("[HS]") && !Rows.RESCUE.contains(hand)
                ? "R" + play.toLowerCase(Locale.ROOT)
                : play.replace("!", "");
    }

    /** Compares the four fields, and not the gain. */
    @Override
    public boolean equals(Object other) {
        return other instanceof IndexPlay line && toString().equals(line.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** {@return its line in an index file, such as {@code hard 16,10,>=0,S}} */
    @Override
    public String toString() {
        return String.join(",", hand, dealer, when(), play);
    }
}
