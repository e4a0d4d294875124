package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.reader.IndexReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * A counter's index plays: departures from a chart, each made at some counts. Each is one line of an index file.
 *
 * <ul>
 *   <li>A line replaces its cell while its condition holds, and where two hold for one cell the later wins.
 *   <li>But {@code H} and {@code S} leave any surrender as it is, and say what to do otherwise. Whether to surrender is
 *       for the chart, and for the lines that begin with {@code R} or end in {@code !}.
 *   <li>A pair follows its own lines first. If none holds and the chart does not split it, it follows those of its
 *       total. A pair that cannot be split follows only the lines of its total.
 *   <li>A chart's rows for free hands are changed only by lines that name them.
 *   <li>Insurance is declined unless a line for it holds.
 * </ul>
 */
public final class Indices {
    private static final Indices NONE = new Indices(List.of(), Optional.empty());

    private final List<IndexPlay> plays;

    private final Optional<String> count;

    /** The lines for one cell are looked up by this. */
    private record Place(Row row, Column column) {}

    private Indices(List<IndexPlay> plays, Optional<String> count) {
        this.plays = plays;
        this.count = count;
    }

    /** {@return the indices that never depart from the chart} */
    public static Indices none() {
        return NONE;
    }

    /**
     * Makes indices from a list of plays.
     *
     * @param plays up to 2,000 plays, in their order
     * @return the indices
     * @throws BlackjackException {@code INVALID} if there are more
     */
    public static Indices of(List<IndexPlay> plays) {
        if (plays.size() > IndexReader.MOST_PLAYS) {
            throw new BlackjackException(INVALID, "There are more than {most} index plays.", IndexReader.MOST_PLAYS);
        }
        return new Indices(List.copyOf(plays), Optional.empty());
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
     * Reads what {@link #toCsv()} wrote, or a list of index plays in another common shape. It may be CSV, separated by
     * tabs, lined up with spaces or a Markdown table. It may have a title, no header, or more columns in another order.
     * Hands, up cards and plays are spelt in any way that a chart allows. Each line is taken literally, even if it
     * names what a chart plays anyway.
     *
     * @param text the list, of 1 MB at most
     * @param rules the rules, which decide whether {@code Ph} and {@code Y/N} split
     * @param notes is given a sentence for each kind of thing that was skipped or taken for granted
     * @return the indices
     * @throws BlackjackException {@code INVALID} for what would need a guess. The message has the first fault, and the
     *     detail {@code faults} has all of them, by line.
     */
    public static Indices parse(String text, Rules rules, Consumer<String> notes) {
        return IndexReader.read(text, rules, Optional.empty(), notes);
    }

    /**
     * Reads index plays as books mean them. Where a cell's only line names what the chart plays anyway, as {@code 13 vs
     * 2: stand at -1} does, it is taken to be about the other side of its index, where that hand hits. A line that
     * names a hit, or ends in {@code !}, is always taken as it stands.
     *
     * @param text as for {@link #parse(String, Rules, Consumer)}
     * @param rules the rules, which decide whether {@code Ph} and {@code Y/N} split
     * @param chart the chart that the plays depart from
     * @param notes is also told of each line that names what the chart plays
     * @return the indices
     */
    public static Indices parse(String text, Rules rules, Chart chart, Consumer<String> notes) {
        return IndexReader.read(text, rules, Optional.of(chart), notes);
    }

    /** {@return the plays in order, which for computed indices is the most valuable first} */
    public List<IndexPlay> plays() {
        return plays;
    }

    /**
     * {@return the counting system that the plays are for, as {@code Count.parse} reads it; empty for Hi-Lo or unknown}
     */
    public Optional<String> count() {
        return count;
    }

    /**
     * Marks the plays as those of one counting system, so that they are refused under any other.
     *
     * @param system as {@code Count.parse} reads it, with spaces between any tags
     * @return the same plays with that {@link #count()}
     */
    public Indices forCount(String system) {
        return new Indices(plays, Optional.of(system));
    }

    /**
     * Keeps only the first plays.
     *
     * @param lines how many to keep at most, which may be 0
     * @return the indices with those plays
     * @throws BlackjackException {@code INVALID} for a negative number
     */
    public Indices top(int lines) {
        if (lines < 0) {
            throw new BlackjackException(INVALID, "The number of index plays is 0 or more, not {lines}.", lines);
        }
        return new Indices(List.copyOf(plays.subList(0, Math.min(lines, plays.size()))), count);
    }

    /**
     * Answers the offer of insurance.
     *
     * @param count the count at the offer
     * @return whether to insure, whatever the hand is
     */
    public boolean insures(int count) {
        return plays.stream().anyMatch(play -> play.isInsurance() && play.holdsAt(count));
    }

    /**
     * Applies the plays that hold at a count to a chart.
     *
     * @param chart what is played where no line holds
     * @param count the count
     * @return the chart to play by at that count
     */
    public Chart chartAt(Chart chart, int count) {
        Map<Place, List<IndexPlay.Choice>> holding = new HashMap<>();
        for (IndexPlay play : plays) {
            if (play.holdsAt(count) && !play.isInsurance()) {
                holding.computeIfAbsent(new Place(play.row().get(), play.column()), place -> new ArrayList<>())
                        .add(play.choice());
            }
        }
        if (holding.isEmpty()) {
            return chart;
        }
        ChartShape shape = chart.shape();
        boolean withRescue = shape.hasRescueRows()
                || holding.keySet().stream().anyMatch(place -> place.row().isRescue());
        boolean withFree = shape.hasFreeRows()
                || holding.keySet().stream().anyMatch(place -> place.row().isFree());
        return Chart.of(
                shape.withRows(withRescue, withFree), (row, column) -> changedCell(chart, holding, row, column));
    }

    /**
     * Answers a decision as a counter does, by the chart and the plays that hold at the count.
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

    /** {@return the plays as CSV under a header and any {@link #count()}, which {@link #parse} reads back} */
    public String toCsv() {
        String comment = count.map(name -> "# count: " + name + "\n").orElse("");
        return plays.stream()
                .map(play -> play + "\n")
                .collect(Collectors.joining("", comment + "hand,dealer,when,play\n", ""));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Indices indices && plays.equals(indices.plays) && count.equals(indices.count);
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

    /** Returns a chart's cell after the plays that hold have been applied, by the rules in the class comment. */
    private static Cell changedCell(Chart chart, Map<Place, List<IndexPlay.Choice>> holding, Row row, Column column) {
        ChartShape shape = chart.shape();
        Cell cell = chart.cell(row, column);
        Row total = shape.byTotal(row);
        List<IndexPlay.Choice> choices = holding.get(new Place(row, column));
        if (choices == null && cell.secondChoiceOnly() != Cell.SPLIT) {
            choices = holding.get(new Place(total, column));
        }
        if (choices == null) {
            return row.isFree() && !shape.hasFreeRows() ? changedCell(chart, holding, row.asPaid(), column) : cell;
        }
        return IndexPlay.cellUnder(row, cell, choices).orElseGet(() -> {
            Cell byTotal = changedCell(chart, holding, shape.raised(total), column);
            return shape.has(total) ? byTotal : byTotal.secondChoiceOnly();
        });
    }
}
