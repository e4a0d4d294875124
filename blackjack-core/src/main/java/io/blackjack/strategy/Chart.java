package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.internal.Refusal.typed;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.engine.CardKinds;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Refusal;
import io.blackjack.rules.Action;
import io.blackjack.rules.DoubleRule;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import java.util.List;
import java.util.function.BiFunction;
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
 */
public final class Chart implements PlayerStrategy {
    private static final int FIRST_SOFT_ROW = Rows.NAMES.indexOf("soft " + Rows.LOWEST_SOFT);
    private static final int FIRST_PAIR_ROW = Rows.NAMES.indexOf("pair 2");

    private final List<Cell> cells;

    private Chart(List<Cell> cells) {
        this.cells = cells;
    }

    /**
     * Fills in a chart.
     *
     * @param cells gives the cell for each of {@link #rows()} and {@link #columns()}, in that order of arguments
     * @return the chart
     * @throws BlackjackException {@code INVALID}, naming the row and column, for a cell that cannot be read
     */
    public static Chart of(BinaryOperator<String> cells) {
        return new Chart(new ChartReading(Rules.casino()).of(Rows.NAMES, cells));
    }

    /**
     * Fills in a chart with all the rows that some rules call for.
     *
     * @param rules decide whether it has rows for rescue
     * @param cells as for {@link #of(BinaryOperator)}
     * @return the chart
     */
    public static Chart of(Rules rules, BinaryOperator<String> cells) {
        boolean rescue = rules.allowsRescue() && rules.doubling() != DoubleRule.NONE;
        return new Chart(new ChartReading(rules).of(rescue ? Rows.ALL : Rows.NAMES, cells));
    }

    static Chart ofCells(List<String> rows, BiFunction<String, String, Cell> cells) {
        int width = Rows.COLUMNS.size();
        return new Chart(ImmutableList.generate(
                rows.size() * width, at -> cells.apply(rows.get(at / width), Rows.COLUMNS.get(at % width))));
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
     * @param rules decide whether {@code Ph} and {@code Y/N} split
     * @return the chart
     */
    public static Chart parse(String text, Rules rules) {
        return parse(text, rules, note -> {});
    }

    /**
     * Reads what {@link #toCsv()} wrote, or a chart as people have it: CSV, with tabs, lined up with spaces or in
     * Markdown; in one piece or in sections; with words, ranges of rows and prose. A plain {@code D} or {@code R} falls
     * back on standing from soft 18 and hard 17 up, {@code R} on two eights on splitting, and otherwise on hitting.
     *
     * @param text 1 MB at most
     * @param rules decide whether {@code Ph} and {@code Y/N} split
     * @param notes is given a sentence for each kind of thing that was filled in or skipped
     * @return the chart
     * @throws BlackjackException {@code INVALID} for what is missing, doubled or would need a guess. The message has
     *     the first fault, and the detail {@code faults} all of them, by row and column.
     */
    public static Chart parse(String text, Rules rules, Consumer<String> notes) {
        ChartReading reading = new ChartReading(rules);
        Chart chart = new Chart(reading.of(text));
        reading.notes().forEach(notes);
        return chart;
    }

    /** {@return the hard totals 5 to 21, the soft ones 13 to 21 and the pairs, as {@code hard 5} or {@code pair A}} */
    public static List<String> rows() {
        return Rows.NAMES;
    }

    /** {@return this chart's own rows: the {@link #rows()} of every chart, and then any for rescue} */
    public List<String> rowNames() {
        return Rows.ALL.subList(0, cells.size() / Rows.COLUMNS.size());
    }

    /** {@return the up cards: {@code 2} to {@code 10}, then {@code A}} */
    public static List<String> columns() {
        return Rows.COLUMNS;
    }

    /**
     * Reads a cell.
     *
     * @param row one of {@link #rowNames()}
     * @param column one of {@link #columns()}
     * @return such as {@code H} or {@code Ds}
     * @throws BlackjackException {@code INVALID} for any other row or column
     */
    public String cell(String row, String column) {
        if (!rowNames().contains(row) || !Rows.COLUMNS.contains(column)) {
            throw new BlackjackException(
                    INVALID,
                    "A chart has no row \"" + row + "\" with a column \"" + column + "\". Try hard 16 and 10.");
        }
        return cell(Rows.ALL.indexOf(row), Rows.COLUMNS.indexOf(column)).toString();
    }

    /**
     * Changes one cell.
     *
     * @param row one of {@link #rowNames()}
     * @param column one of {@link #columns()}
     * @param cell such as {@code H} or {@code Ds}
     * @return the changed chart
     * @throws BlackjackException {@code INVALID} for any other row or column, or a cell that cannot stand there
     */
    public Chart with(String row, String column, String cell) {
        cell(row, column);
        String mark = Marks.of(cell);
        String fault = Marks.fault(mark.contains("N") ? "" : mark, row);
        if (!fault.isEmpty()) {
            throw Refusal.of(INVALID, "The cell for {row} is \"{text}\"" + fault, row, typed(cell));
        }
        int index = Rows.ALL.indexOf(row) * Rows.COLUMNS.size() + Rows.COLUMNS.indexOf(column);
        return new Chart(
                ImmutableList.with(cells, index, Marks.cell(mark, row, true).get()));
    }

    @Override
    public Action play(Decision decision) {
        if (decision.isInsurance()) {
            return Action.DECLINE;
        }
        int column = place(decision, decision.upCard());
        if (decision.isDoubled()) {
            return rescueCell(decision.score(), column).choose(decision.actions());
        }
        if (decision.actions().contains(Action.SPLIT)) {
            return cell(FIRST_PAIR_ROW + place(decision, decision.cards().get(0)), column)
                    .choose(decision.actions());
        }
        Score score = decision.score();
        int row = score.total() - (score.isSoft() ? Rows.LOWEST_SOFT : Rows.LOWEST_HARD);
        Cell cell = cell((score.isSoft() ? FIRST_SOFT_ROW : 0) + Math.max(row, 0), column);
        return row < 0 ? cell.second(decision.actions()) : cell.choose(decision.actions());
    }

    /**
     * Reads the rows for rescue, under the standard card values.
     *
     * @param doubled what a doubled hand counts, below 21
     * @param upCard the dealer's card
     * @return whether the hand surrenders
     */
    public boolean rescues(Score doubled, Card upCard) {
        return rescueCell(doubled, Rows.COLUMNS.indexOf(CardKinds.label(CardKinds.of(upCard.rank())))) != Cell.S;
    }

    /** {@return a header and a line for each row, which {@link #parse} reads back} */
    public String toCsv() {
        StringBuilder csv = new StringBuilder("hand," + String.join(",", Rows.COLUMNS) + "\n");
        for (String row : rowNames()) {
            csv.append(row);
            Rows.COLUMNS.forEach(column -> csv.append(',').append(cell(row, column)));
            csv.append('\n');
        }
        return csv.toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Chart chart && cells.equals(chart.cells);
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

    /** A row for rescue that the chart lacks stands. */
    Cell cellAt(String row, String column) {
        int at = Rows.ALL.indexOf(row) * Rows.COLUMNS.size() + Rows.COLUMNS.indexOf(column);
        return at < cells.size() ? cells.get(at) : Cell.S;
    }

    private Cell cell(int row, int column) {
        return cells.get(row * Rows.COLUMNS.size() + column);
    }

    private Cell rescueCell(Score doubled, int column) {
        int row = Rows.NAMES.size() + Math.max(0, doubled.total() - Rows.LOWEST_RESCUE);
        return row < rowNames().size() ? cell(row, column) : Cell.S;
    }

    /** A card's place among the columns and the pairs: by what it scores, so that other card values find a row too. */
    private static int place(Decision decision, Card card) {
        if (card.rank() == Rank.ACE) {
            return Rows.COLUMNS.size() - 1;
        }
        int points = decision.rules().scoring().score(ImmutableList.of(card)).total();
        return Math.max(2, Math.min(points, 10)) - 2;
    }
}
