package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Refusal;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * A counter's index plays: departures from a chart, each made at some counts.
 *
 * <ul>
 *   <li>A line replaces its cell while its condition holds, and of two that hold the later wins.
 *   <li>Where the chart surrenders, {@code H} and {@code S} replace only the small letter; {@code H!} and {@code S!}
 *       give up the surrender too.
 *   <li>A pair follows its own lines first. If none holds and the chart does not split it, it follows those of its
 *       total. One that cannot be split is only its total.
 *   <li>With no line for it, insurance is declined.
 * </ul>
 */
public final class Indices {
    static final int MOST = 2000;

    private static final Indices NONE = new Indices(List.of());

    private final List<IndexPlay> plays;

    private Indices(List<IndexPlay> plays) {
        this.plays = plays;
    }

    /** {@return no departure at any count} */
    public static Indices none() {
        return NONE;
    }

    /**
     * Gathers lines.
     *
     * @param plays up to 2,000, in their order
     * @return the indices
     * @throws BlackjackException {@code INVALID} for more
     */
    public static Indices of(List<IndexPlay> plays) {
        if (plays.size() > MOST) {
            throw Refusal.of(INVALID, "There are more than {most} index plays.", MOST);
        }
        return new Indices(ImmutableList.copyOf(plays));
    }

    /**
     * Reads an index file for a table that allows doubling after a split.
     *
     * @param text as for {@link #parse(String, Rules, Consumer)}
     * @return the indices
     */
    public static Indices parse(String text) {
        return parse(text, Rules.casino(), note -> {});
    }

    /**
     * Reads what {@link #toCsv()} wrote, or such a list as people have it: CSV, with tabs, lined up with spaces or in
     * Markdown; under a title; with no header, or with the columns in another order and more of them. Hands, columns
     * and cells are spelt in any way that a chart allows.
     *
     * @param text 1 MB at most
     * @param rules decide whether {@code Ph} and {@code Y/N} split
     * @param notes is given a sentence for what was skipped
     * @return the indices
     * @throws BlackjackException {@code INVALID} for what would need a guess. The message has the first fault, and the
     *     detail {@code faults} all of them, by line.
     */
    public static Indices parse(String text, Rules rules, Consumer<String> notes) {
        return of(new IndexReading(rules).of(text, notes));
    }

    /** {@return the lines, in order; computed ones have the most valuable first} */
    public List<IndexPlay> plays() {
        return plays;
    }

    /**
     * Keeps the first lines.
     *
     * @param lines how many at most, from 0
     * @return those
     * @throws BlackjackException {@code INVALID} for a negative number
     */
    public Indices top(int lines) {
        if (lines < 0) {
            throw Refusal.of(INVALID, "The number of index plays is 0 or more, not {lines}.", lines);
        }
        return of(plays.subList(0, Math.min(lines, plays.size())));
    }

    /**
     * Answers the offer of insurance.
     *
     * @param count the count at the offer
     * @return whether to insure, on a blackjack too
     */
    public boolean insures(int count) {
        return plays.stream().anyMatch(play -> play.isInsurance() && play.holdsAt(count));
    }

    /**
     * Applies the lines that hold at a count.
     *
     * @param chart what is played where none holds
     * @param count the count
     * @return the chart to play by at that count
     */
    public Chart chartAt(Chart chart, int count) {
        Map<String, IndexPlay> held = new HashMap<>();
        boolean rescue = chart.rowNames().size() > Rows.NAMES.size();
        for (IndexPlay play : plays) {
            if (play.holdsAt(count)) {
                held.put(play.hand() + play.dealer(), play);
                rescue |= Rows.RESCUE.contains(play.hand());
            }
        }
        return held.isEmpty()
                ? chart
                : Chart.ofCells(rescue ? Rows.ALL : Rows.NAMES, (row, column) -> cell(chart, held, row, column));
    }

    /**
     * Plays as a counter does.
     *
     * @param chart what is played where no line holds
     * @param decision a hand, or the offer of insurance
     * @param count the count over every card seen by then
     * @return one of the decision's actions
     */
    public Action decide(Chart chart, Decision decision, int count) {
        if (decision.isInsurance()) {
            return insures(count) ? Action.INSURE : Action.DECLINE;
        }
        return chartAt(chart, count).play(decision);
    }

    /** {@return a header and the lines, which {@link #parse} reads back} */
    public String toCsv() {
        return plays.stream().map(play -> play + "\n").collect(Collectors.joining("", "hand,dealer,when,play\n", ""));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Indices indices && plays.equals(indices.plays);
    }

    @Override
    public int hashCode() {
        return plays.hashCode();
    }

    /** {@return the same as {@link #toCsv()}} */
    @Override
    public String toString() {
        return toCsv();
    }

    private static Cell cell(Chart chart, Map<String, IndexPlay> held, String row, String column) {
        Cell cell = chart.cellAt(row, column);
        IndexPlay play = held.get(row + column);
        if (play == null && cell.fallback() != Cell.P) {
            play = held.get(Rows.total(row) + column);
        }
        if (play == null) {
            return cell;
        }
        if (!play.play().equals("N")) {
            return Cell.valueOf(play.replacing(cell.toString()).toUpperCase(Locale.ROOT));
        }
        String total = Rows.total(row);
        return Rows.NAMES.contains(total)
                ? cell(chart, held, total, column)
                : cell(chart, held, total.startsWith("soft") ? "soft 13" : "hard 5", column)
                        .fallback();
    }
}
