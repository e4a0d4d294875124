package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Action;
import io.blackjack.rules.DoubleRule;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.strategy.reader.Cell;
import io.blackjack.strategy.reader.CellCode;
import io.blackjack.strategy.reader.CellGrid;
import io.blackjack.strategy.reader.ChartReader;
import io.blackjack.strategy.reader.Column;
import io.blackjack.strategy.reader.Position;
import io.blackjack.strategy.reader.Row;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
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
    private static final List<String> STANDARD_ROW_NAMES = ImmutableList.map(Row.STANDARD, Row::toString);

    private final CellGrid grid;

    Chart(CellGrid grid) {
        this.grid = grid;
    }

    /**
     * Makes a chart by asking a function for each cell.
     *
     * @param cells gives the cell for each of {@link #rows()} and {@link #columns()}, in that order of arguments
     * @return the chart
     * @throws BlackjackException {@code INVALID}, naming the row and column, for a cell that cannot be read
     */
    public static Chart of(BinaryOperator<String> cells) {
        return new Chart(ChartReader.readCells(Row.STANDARD, cells, true));
    }

    /**
     * Makes a chart with all the rows that some rules call for, by asking a function for each cell.
     *
     * @param rules the rules, which decide whether the chart has rows for rescue and for free hands
     * @param cells as for {@link #of(BinaryOperator)}
     * @return the chart
     */
    public static Chart of(Rules rules, BinaryOperator<String> cells) {
        List<Row> rows = Row.ofChart(needsRescueRows(rules), needsFreeRows(rules));
        return new Chart(ChartReader.readCells(rows, cells, rules.allowsDoubleAfterSplit()));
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
        StrategyInterview interview = new StrategyInterview(rules, strategy);
        return new Chart(CellGrid.of(needsRescueRows(rules), needsFreeRows(rules), interview::cell));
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
     * @param rules the rules, which decide whether {@code Ph} and {@code Y/N} split
     * @param notes is given a sentence for each kind of thing that was filled in or skipped
     * @return the chart
     * @throws BlackjackException {@code INVALID} for what is missing, is given twice or would need a guess. The message
     *     has the first fault, and the detail {@code faults} has all of them, by row and column.
     */
    public static Chart parse(String text, Rules rules, Consumer<String> notes) {
        return new Chart(ChartReader.read(text, rules.allowsDoubleAfterSplit(), notes));
    }

    /** {@return the names of the rows that every chart has: hard 5 to 21, soft 13 to 21, and pair 2 to pair A} */
    public static List<String> rows() {
        return STANDARD_ROW_NAMES;
    }

    /**
     * {@return this chart's own rows: the {@link #rows()} of every chart, and then any for rescue and for free hands}
     */
    public List<String> rowNames() {
        return ImmutableList.map(grid.rows(), Row::toString);
    }

    /** {@return the names of the columns, which are the up cards: {@code 2} to {@code 10}, then {@code A}} */
    public static List<String> columns() {
        return Column.LABELS;
    }

    /**
     * Returns the cell in a row and a column.
     *
     * @param row one of {@link #rowNames()}
     * @param column one of {@link #columns()}
     * @return the cell, such as {@code H} or {@code Ds}
     * @throws BlackjackException {@code INVALID} for any other row or column
     */
    public String cell(String row, String column) {
        Position position = position(row, column);
        return grid.get(position.row(), position.column()).toString();
    }

    /**
     * Changes one cell.
     *
     * @param row one of {@link #rowNames()}
     * @param column one of {@link #columns()}
     * @param cell the new cell, such as {@code H} or {@code Ds}
     * @return the changed chart
     * @throws BlackjackException {@code INVALID} for any other row or column, or a cell that cannot stand there
     */
    public Chart with(String row, String column, String cell) {
        Position position = position(row, column);
        return new Chart(grid.with(position.row(), position.column(), CellCode.readAlone(cell, position.row())));
    }

    @Override
    public Action play(Decision decision) {
        if (decision.isInsurance()) {
            return Action.DECLINE;
        }
        return cellFor(decision).choose(decision.actions());
    }

    /**
     * Tells whether a doubled hand surrenders, by the rows for rescue and under the standard card values.
     *
     * @param doubled what a doubled hand counts, below 21
     * @param upCard the dealer's card
     * @return whether the hand surrenders
     */
    public boolean rescues(Score doubled, Card upCard) {
        return rescueCell(doubled, Column.of(upCard.rank())) != Cell.S;
    }

    /** {@return the chart as CSV, with a header and a line for each row, which {@link #parse} reads back} */
    public String toCsv() {
        StringBuilder csv = new StringBuilder("hand," + String.join(",", Column.LABELS) + "\n");
        for (String row : rowNames()) {
            csv.append(row);
            Column.LABELS.forEach(column -> csv.append(',').append(cell(row, column)));
            csv.append('\n');
        }
        return csv.toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Chart chart && grid.equals(chart.grid);
    }

    @Override
    public int hashCode() {
        return grid.hashCode();
    }

    /** {@return the same as {@link #toCsv()}} */
    @Override
    public String toString() {
        return toCsv();
    }

    CellGrid grid() {
        return grid;
    }

    private static boolean needsRescueRows(Rules rules) {
        return rules.allowsRescue() && rules.doubling() != DoubleRule.NONE;
    }

    private static boolean needsFreeRows(Rules rules) {
        return rules.hasFreeSplits() && rules.maxHands() > 1;
    }

    /** Finds one of this chart's cells by the exact names of its row and column, or refuses them. */
    private Position position(String rowName, String columnLabel) {
        Optional<Row> row = Row.named(rowName).filter(grid::has);
        Optional<Column> column = Column.labelled(columnLabel);
        if (!row.isPresent() || !column.isPresent()) {
            throw new BlackjackException(
                    INVALID,
                    "A chart has no row \"" + rowName + "\" with a column \"" + columnLabel
                            + "\". Try hard 16 and 10.");
        }
        return new Position(row.get(), column.get());
    }

    private Cell cellFor(Decision decision) {
        Column column = columnOf(decision.upCard(), decision.rules());
        if (decision.isDoubled()) {
            return rescueCell(decision.score(), column);
        }
        boolean isFree = decision.isFree() && grid.hasFreeRows();
        if (decision.actions().contains(Action.SPLIT)) {
            int points = columnOf(decision.cards().get(0), decision.rules()).points();
            Cell pair = grid.get(new Row(Row.Kind.PAIR, points), column);
            if (!isFree || pair.secondChoiceOnly() == Cell.P) {
                return pair;
            }
        }
        Score score = decision.score();
        Row total = new Row(score.isSoft() ? Row.Kind.SOFT : Row.Kind.HARD, score.total());
        Row row = isFree ? total.asFree() : total;
        Cell cell = grid.get(row.raisedIntoChart(), column);
        return row.isInChart() ? cell : cell.secondChoiceOnly();
    }

    private Cell rescueCell(Score doubled, Column column) {
        return grid.get(new Row(Row.Kind.RESCUE, doubled.total()).raisedIntoChart(), column);
    }

    /** Finds a card's column by what it scores, so that a game with other card values has a column for each too. */
    private static Column columnOf(Card card, Rules rules) {
        if (card.rank() == Rank.ACE) {
            return Column.ACE;
        }
        int points = rules.scoring().score(ImmutableList.of(card)).total();
        return Column.ofPoints(Math.max(Column.TWO.points(), Math.min(points, Column.TEN.points())));
    }
}
