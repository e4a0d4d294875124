package io.blackjack.strategy;

import io.blackjack.BlackjackException;
import io.blackjack.strategy.reader.Cell;
import io.blackjack.strategy.reader.IndexEntry;
import io.blackjack.strategy.reader.IndexReader;
import java.util.OptionalDouble;

/** One departure from a chart, made from some count up or below some count. It is one line of {@link Indices}. */
public final class IndexPlay {
    private final IndexEntry entry;
    private final OptionalDouble gain;

    IndexPlay(IndexEntry entry) {
        this(entry, OptionalDouble.empty());
    }

    private IndexPlay(IndexEntry entry, OptionalDouble gain) {
        this.entry = entry;
        this.gain = gain;
    }

    /**
     * Makes an index play from its four fields in any spelling that an index file may have.
     *
     * @param hand one row of a chart, such as {@code hard 16}, or {@code insurance}
     * @param dealer one column of a chart
     * @param when {@code >=} or {@code <}, and a whole number from -99 to 99
     * @param play a cell of a chart, {@code H!} or {@code S!}; {@code N} for a pair to be played by its total; or
     *     {@code insure}
     * @return the index play
     * @throws BlackjackException {@code INVALID}, naming the field that cannot be read
     */
    public static IndexPlay of(String hand, String dealer, String when, String play) {
        return new IndexPlay(IndexReader.readOne(hand, dealer, when, play));
    }

    /**
     * Returns a copy that records what the play is worth.
     *
     * @param gain what it adds to a round, as a share of a bet that never changes
     * @return the same play with that {@link #gain()}
     */
    public IndexPlay withGain(double gain) {
        return new IndexPlay(entry, OptionalDouble.of(gain));
    }

    /** {@return the chart's row, such as {@code hard 16}, or {@code insurance}} */
    public String hand() {
        return entry.handText();
    }

    /** {@return the chart's column, which is the dealer's up card} */
    public String dealer() {
        return entry.column().label();
    }

    /** {@return whether this play is about insurance} */
    public boolean isInsurance() {
        return entry.isInsurance();
    }

    /** {@return the count at which the play changes} */
    public int index() {
        return entry.condition().index();
    }

    /** {@return the condition, such as {@code >=3} or {@code <-1}} */
    public String when() {
        return entry.condition().toString();
    }

    /**
     * Tells whether the play is made at a count.
     *
     * @param count the count at a decision, rounded down
     * @return whether the condition holds
     */
    public boolean holdsAt(int count) {
        return entry.condition().holdsAt(count);
    }

    /** {@return what to play: a cell such as {@code Dh}, or {@code H!}, {@code S!}, {@code N} or {@code insure}} */
    public String play() {
        return entry.playText();
    }

    /** {@return what a computed play adds to a round as a share of a flat bet, or nothing for a play that was read} */
    public OptionalDouble gain() {
        return gain;
    }

    /**
     * Returns what is played in place of a chart's cell while the condition holds.
     *
     * @param cell what a chart has there, such as {@code Rh}
     * @return the new cell, in which a plain {@code H} or {@code S} has kept any surrender
     */
    public String replacing(String cell) {
        return entry.replacement(cell.startsWith("R")).map(Cell::toString).orElseGet(this::play);
    }

    /** Compares the four fields, and not the gain. */
    @Override
    public boolean equals(Object other) {
        return other instanceof IndexPlay play && entry.equals(play.entry);
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** {@return this play as a line in an index file, such as {@code hard 16,10,>=0,S}} */
    @Override
    public String toString() {
        return String.join(",", hand(), dealer(), when(), play());
    }

    IndexEntry entry() {
        return entry;
    }
}
