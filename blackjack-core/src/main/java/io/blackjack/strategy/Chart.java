package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.reader.CellCode;
import io.blackjack.strategy.reader.ChartReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/**
 * A strategy chart: what to do for each total and each pair against each up card. As a {@link PlayerStrategy} it always
 * answers with a legal action, and never insures.
 *
 * <p>A cell is {@code H} (hit), {@code S} (stand), {@code P} (split), or {@code D} (double) or {@code R} (surrender)
 * followed by a small letter for when that is not allowed: {@code Dh}, {@code Ds}, {@code Rh}, {@code Rs}, {@code Rp}.
 * A pair that cannot be split is played by its total. A total below the first row hits or stands as that row does.
 *
 * <p>Under rules with rescue, the rows {@code rescue 12} to {@code rescue 20} say whether a doubled hand stands or
 * surrenders. A chart without them stands.
 *
 * <p>Under rules with free splits, the rows {@code free hard 5} to {@code free soft 21} are for a hand on which the
 * player has paid nothing. A free pair follows its {@code pair} row where that splits, and otherwise the free row of
 * its total. A chart without these rows plays a free hand like any other.
 */
public final class Chart implements PlayerStrategy {
    private final ChartShape shape;

    /** The cells, row by row. */
    private final List<Cell> cells;

    private Chart(ChartShape shape, List<Cell> cells) {
        this.shape = shape;
        this.cells = cells;
    }

    /**
     * Makes a chart by asking a function for each cell, row by row.
     *
     * @param shape its rows and columns, such as {@link ChartShape#of} some rules
     * @param cellAt gives the cell in a row and a column
     * @return the chart
     */
    public static Chart of(ChartShape shape, BiFunction<Row, Column, Cell> cellAt) {
        List<Cell> cells = new ArrayList<>();
        shape.rows().forEach(row -> shape.columns().forEach(column -> cells.add(cellAt.apply(row, column))));
        return new Chart(shape, List.copyOf(cells));
    }

    /**
     * Writes down how a strategy plays, so that it can be printed, compared and valued exactly. Each cell is the
     * strategy's answer for one typical hand from a full shoe, so the chart is the same strategy only if that goes by
     * totals.
     *
     * @param rules the rules that it plays by
     * @param strategy any strategy
     * @return the chart; where no hand has a choice, as at 21, it hits below 12 and otherwise stands
     * @throws BlackjackException {@code ILLEGAL_ACTION} if the strategy answers with an action that is not on offer
     */
    public static Chart from(Rules rules, PlayerStrategy strategy) {
        ChartShape shape = ChartShape.of(rules);
        StrategyInterview interview = new StrategyInterview(rules, shape, strategy);
        return of(shape, interview::cell);
    }

    /**
     * Reads a chart for a table that allows doubling after a split.
     *
     * @param csv as for {@link #parse(String, Rules, Consumer)}
     * @return the chart
     */
    public static Chart parse(String csv) {
        return parse(csv, Rules.casino());
    }

    /**
     * Reads a chart for some rules.
     *
     * @param text as for {@link #parse(String, Rules, Consumer)}
     * @param rules the rules, which decide whether {@code Ph} and {@code Y/N} split
     * @return the chart
     */
    public static Chart parse(String text, Rules rules) {
        return parse(text, rules, note -> {});
    }

    /**
     * Reads what {@link #toCsv()} wrote, or a chart in another common shape. It may be CSV, separated by tabs, lined up
     * with spaces or a Markdown table. It may come in sections, and may have words as cells, ranges of rows and prose.
     *
     * <p>A plain {@code D} or {@code R} falls back on standing from soft 18 and hard 17 up, and on hitting below that.
     * The exception is {@code R} on two eights, which falls back on splitting.
     *
     * @param text the chart, of 1 MB at most
     * @param rules the rules, which decide its columns and rows, and whether {@code Ph} and {@code Y/N} split
     * @param notes is given a sentence for each kind of thing that was filled in or skipped
     * @return the chart
     * @throws BlackjackException {@code INVALID} for what is missing, is given twice or would need a guess. The message
     *     has the first fault, and the detail {@code faults} has all of them, by row and column.
     */
    public static Chart parse(String text, Rules rules, Consumer<String> notes) {
        ChartShape own = ChartShape.of(rules);
        try {
            return ChartReader.read(text, rules, own, notes);
        } catch (BlackjackException refusal) {
            if (own.withRows(false, false).equals(ChartShape.standard())) {
                throw refusal;
            }
            // A chart of the usual shape serves some other games too, such as one with low aces.
            Chart usual = parseUsual(text, rules, notes).orElseThrow(() -> refusal);
            usual.requireFit(rules);
            return usual;
        }
    }

    private static Optional<Chart> parseUsual(String text, Rules rules, Consumer<String> notes) {
        try {
            return Optional.of(ChartReader.read(text, rules, ChartShape.standard(), notes));
        } catch (BlackjackException notThatEither) {
            return Optional.empty();
        }
    }

    /** {@return its rows and columns} */
    public ChartShape shape() {
        return shape;
    }

    /** {@return the names of its rows, as {@link #with} takes them} */
    public List<String> rowNames() {
        return Lists.map(shape.rows(), Row::toString);
    }

    /**
     * Returns what is played in a row, which the chart need not have. A total below its rows hits or stands as the
     * first does. Without their rows, a free hand is played like one that was paid for, and a doubled hand stands.
     *
     * @param row a total up to 21, or a pair that the chart has
     * @param column one of the chart's columns
     * @return the cell
     */
    public Cell cell(Row row, Column column) {
        Row played = shape.hasFreeRows() ? row : row.asPaid();
        Row raised = shape.raised(played.isPair() ? shape.pairRow(played.rank()) : played);
        Cell cell = shape.has(raised) ? cells.get(shape.indexOf(raised, column)) : Cell.STAND;
        return raised.number() == played.number() || row.isRescue() || row.isPair() ? cell : cell.secondChoiceOnly();
    }

    /**
     * Returns a cell by the names of its row and its column.
     *
     * @param row such as {@code hard 16}
     * @param column such as {@code 10}
     * @return the cell, such as {@code H} or {@code Ds}
     * @throws BlackjackException {@code INVALID} if the chart has no such row or column
     */
    public String cell(String row, String column) {
        return cell(named(shape.rows(), row), named(shape.columns(), column)).toString();
    }

    /**
     * Changes one cell.
     *
     * @param row such as {@code hard 16}
     * @param column such as {@code 10}
     * @param cell the new cell, such as {@code H} or {@code Ds}
     * @return the changed chart
     * @throws BlackjackException {@code INVALID} if the chart has no such row or column, or the cell cannot stand there
     */
    public Chart with(String row, String column, String cell) {
        Row found = named(shape.rows(), row);
        int index = shape.indexOf(found, named(shape.columns(), column));
        return new Chart(shape, Lists.with(cells, index, CellCode.readAlone(cell, found, shape)));
    }

    /**
     * Refuses a chart that was made for other card values.
     *
     * @param rules the rules that it is to be valued or simulated under
     * @throws BlackjackException {@code INVALID} with the cause, if it lacks a column or rows that they need
     */
    public void requireFit(Rules rules) {
        ChartFit.fault(shape, rules).ifPresent(Chart::refuse);
    }

    @Override
    public Action play(Decision decision) {
        if (decision.isInsurance()) {
            return Action.DECLINE;
        }
        return cellFor(decision).choose(decision.actions());
    }

    /** {@return the chart as CSV, with a header and a line for each row, which {@link #parse} reads back} */
    public String toCsv() {
        StringBuilder csv = new StringBuilder("hand");
        shape.columns().forEach(column -> csv.append(',').append(column));
        for (Row row : shape.rows()) {
            csv.append('\n').append(row);
            shape.columns().forEach(column -> csv.append(',').append(cell(row, column)));
        }
        return csv.append('\n').toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Chart chart && shape.equals(chart.shape) && cells.equals(chart.cells);
    }

    @Override
    public int hashCode() {
        return cells.hashCode();
    }

    /** {@return the same as {@link #toCsv()}} */
    @Override
    public String toString() {
        return toCsv();
    }

    private static <T> T named(List<T> rowsOrColumns, String name) {
        return rowsOrColumns.stream()
                .filter(each -> each.toString().equals(name))
                .findFirst()
                .orElseThrow(() -> new BlackjackException(
                        INVALID, "The chart has no row or column \"{text}\". Try hard 16 and 10.", name));
    }

    private static void refuse(String fault) {
        throw ChartFit.refusal(fault);
    }

    private Cell cellFor(Decision decision) {
        Rules rules = decision.rules();
        boolean byPoints = ChartFit.isPlayedByPoints(shape, rules);
        if (!byPoints) {
            ChartFit.faultAtATable(shape, rules).ifPresent(Chart::refuse);
        }
        List<Card> upCards = byPoints ? List.of(ChartFit.byPoints(decision.upCard(), rules)) : decision.upCards();
        Column column = shape.column(rules, upCards, decision.cards().size())
                .orElseThrow(() -> ChartFit.refusal("it has no column for " + decision));
        if (decision.isDoubled() && rules.allowsRescue()) {
            return cell(new Row(Row.Kind.RESCUE, decision.score().total()), column);
        }
        boolean isFree = decision.isFree() && !decision.isDoubled() && shape.hasFreeRows();
        if (decision.actions().contains(Action.SPLIT)) {
            List<Card> cards =
                    byPoints ? Lists.map(decision.cards(), card -> ChartFit.byPoints(card, rules)) : decision.cards();
            Cell pair = cell(shape.pairRow(cards), column);
            if (!isFree || pair.secondChoiceOnly() == Cell.SPLIT) {
                return pair;
            }
        }
        Row total = Row.of(decision.score());
        return cell(isFree ? total.asFree() : total, column);
    }
}
