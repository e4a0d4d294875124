package io.blackjack.strategy.reader;

import io.blackjack.internal.ImmutableList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * A row of a strategy chart, such as hard 16 or a pair of eights. It may also be one of hard 2 to 4 and soft 12, which
 * files sometimes list although a chart has no such row.
 *
 * @param number the hand's total, or for a pair the points of one card, where an ace is 11
 */
public record Row(Kind kind, int number) {
    /** The groups of rows, in the order in which a chart lists them. */
    public enum Kind {
        HARD(2, 5, 21),
        SOFT(12, 13, 21),
        PAIR(2, 2, 11),
        /** A hand that has doubled, and may still surrender. */
        RESCUE(12, 12, 20);

        private final int lowestReadable;
        private final int lowestInChart;
        private final int highest;

        Kind(int lowestReadable, int lowestInChart, int highest) {
            this.lowestReadable = lowestReadable;
            this.lowestInChart = lowestInChart;
            this.highest = highest;
        }

        private int rowsInChart() {
            return highest - lowestInChart + 1;
        }
    }

    /** The rows that every chart has, in order. */
    public static final List<Row> STANDARD = chartRows(Kind.HARD, Kind.SOFT, Kind.PAIR);

    /** The standard rows, and after them those for rescue. */
    public static final List<Row> WITH_RESCUE = chartRows(Kind.values());

    private static final Map<String, Row> BY_NAME = byName();

    /** Finds a chart's row by the exact name that {@link #toString} gives it. */
    public static Optional<Row> named(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
    }

    /** Returns the rows from one number to another, both included, leaving out numbers that the kind does not have. */
    static List<Row> between(Kind kind, int from, int to) {
        int first = Math.max(from, kind.lowestReadable);
        int last = Math.min(to, kind.highest);
        return ImmutableList.generate(Math.max(0, last - first + 1), step -> new Row(kind, first + step));
    }

    /** Returns whether this is one of {@link #WITH_RESCUE}. */
    public boolean isInChart() {
        return number >= kind.lowestInChart && number <= kind.highest;
    }

    public boolean isPair() {
        return kind == Kind.PAIR;
    }

    public boolean isRescue() {
        return kind == Kind.RESCUE;
    }

    boolean isPairOfEights() {
        return isPair() && number == 8;
    }

    /** Returns the row of a pair's total, or this row if it is no pair. A chart has no such row for 2 2 and A A. */
    public Row byTotal() {
        if (!isPair()) {
            return this;
        }
        return number == CardNames.ACE_POINTS ? new Row(Kind.SOFT, 12) : new Row(Kind.HARD, 2 * number);
    }

    /** Returns this row, or the chart's first row of the same kind if this one lies below it. */
    public Row raisedIntoChart() {
        return number < kind.lowestInChart ? new Row(kind, kind.lowestInChart) : this;
    }

    /** Returns the position in {@link #WITH_RESCUE} of a row that {@link #isInChart}. */
    int position() {
        int rowsBefore = switch (kind) {
            case HARD -> 0;
            case SOFT -> Kind.HARD.rowsInChart();
            case PAIR -> Kind.HARD.rowsInChart() + Kind.SOFT.rowsInChart();
            case RESCUE -> STANDARD.size();
        };
        return rowsBefore + number - kind.lowestInChart;
    }

    /** Returns the name that a chart prints, such as "hard 16" or "pair A". */
    @Override
    public String toString() {
        String label = isPair() ? Column.ofPoints(number).label() : Integer.toString(number);
        return kind.name().toLowerCase(Locale.ROOT) + " " + label;
    }

    private static List<Row> chartRows(Kind... kinds) {
        List<Row> rows = new ArrayList<>();
        for (Kind kind : kinds) {
            rows.addAll(between(kind, kind.lowestInChart, kind.highest));
        }
        return ImmutableList.copyOf(rows);
    }

    private static Map<String, Row> byName() {
        Map<String, Row> rows = new HashMap<>();
        WITH_RESCUE.forEach(row -> rows.put(row.toString(), row));
        return rows;
    }
}
