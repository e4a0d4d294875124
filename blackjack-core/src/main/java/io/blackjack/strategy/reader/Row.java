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
        RESCUE(12, 12, 20),
        /** A hard hand for which the player has paid nothing, after a free split. */
        FREE_HARD(2, 5, 21),
        FREE_SOFT(12, 13, 21);

        private final int lowestReadable;
        private final int lowestInChart;
        private final int highest;

        Kind(int lowestReadable, int lowestInChart, int highest) {
            this.lowestReadable = lowestReadable;
            this.lowestInChart = lowestInChart;
            this.highest = highest;
        }

        public boolean isFree() {
            return this == FREE_HARD || this == FREE_SOFT;
        }

        boolean isSoft() {
            return this == SOFT || this == FREE_SOFT;
        }

        private int rowsInChart() {
            return highest - lowestInChart + 1;
        }
    }

    /** The rows that every chart has, in order. */
    public static final List<Row> STANDARD = chartRows(Kind.HARD, Kind.SOFT, Kind.PAIR);

    /** The standard rows, and after them those for rescue and those for free hands. */
    public static final List<Row> ALL = chartRows(Kind.values());

    private static final List<Row> WITH_RESCUE = chartRows(Kind.HARD, Kind.SOFT, Kind.PAIR, Kind.RESCUE);
    private static final List<Row> WITH_FREE =
            chartRows(Kind.HARD, Kind.SOFT, Kind.PAIR, Kind.FREE_HARD, Kind.FREE_SOFT);
    private static final Map<String, Row> BY_NAME = byName();

    /** Returns the standard rows, and after them those of the other groups that are asked for. */
    public static List<Row> ofChart(boolean withRescue, boolean withFree) {
        if (withRescue) {
            return withFree ? ALL : WITH_RESCUE;
        }
        return withFree ? WITH_FREE : STANDARD;
    }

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

    /** Returns whether this is one of {@link #ALL}. */
    public boolean isInChart() {
        return number >= kind.lowestInChart && number <= kind.highest;
    }

    public boolean isPair() {
        return kind == Kind.PAIR;
    }

    public boolean isRescue() {
        return kind == Kind.RESCUE;
    }

    public boolean isFree() {
        return kind.isFree();
    }

    /** Returns the row for a free hand of this hard or soft total. Any other row is returned as it is. */
    public Row asFree() {
        return switch (kind) {
            case HARD -> new Row(Kind.FREE_HARD, number);
            case SOFT -> new Row(Kind.FREE_SOFT, number);
            case PAIR, RESCUE, FREE_HARD, FREE_SOFT -> this;
        };
    }

    /** Returns the row for a paid hand of this free row's total. Any other row is returned as it is. */
    public Row asPaid() {
        return isFree() ? new Row(kind.isSoft() ? Kind.SOFT : Kind.HARD, number) : this;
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

    /** Returns the position in {@link #ALL} of a row that {@link #isInChart}. */
    int position() {
        int rowsBefore = switch (kind) {
            case HARD -> 0;
            case SOFT -> Kind.HARD.rowsInChart();
            case PAIR -> Kind.HARD.rowsInChart() + Kind.SOFT.rowsInChart();
            case RESCUE -> STANDARD.size();
            case FREE_HARD -> STANDARD.size() + Kind.RESCUE.rowsInChart();
            case FREE_SOFT -> STANDARD.size() + Kind.RESCUE.rowsInChart() + Kind.FREE_HARD.rowsInChart();
        };
        return rowsBefore + number - kind.lowestInChart;
    }

    /** Returns the name that a chart prints, such as "hard 16" or "pair A". */
    @Override
    public String toString() {
        String label = isPair() ? Column.ofPoints(number).label() : Integer.toString(number);
        return kind.name().toLowerCase(Locale.ROOT).replace('_', ' ') + " " + label;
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
        ALL.forEach(row -> rows.put(row.toString(), row));
        return rows;
    }
}
