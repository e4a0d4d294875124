package io.blackjack.strategy;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.OwnRuleCalls;
import io.blackjack.internal.Lists;
import io.blackjack.rules.DoubleRule;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The rows and the columns of a chart, which the rules decide. */
public final class ChartShape {
    private static final int HIGHEST_TOTAL = 21;
    private static final int LOWEST_RESCUE_TOTAL = 12;

    private static final int LOWEST_STANDARD_HARD = 5;
    private static final int LOWEST_STANDARD_SOFT = 13;

    private static final ChartShape STANDARD =
            of(Rules.casino(), ranksByKind(CardKinds.STANDARD), LOWEST_STANDARD_HARD, LOWEST_STANDARD_SOFT);

    /** Without a charlie, the last column for a hand's size is for this many cards or more. */
    private static final int MOST_CARDS = 6;

    private final List<Column> columns;

    /** The ranks that play alike, which share the row of a pair. With one up card these are the columns. */
    private final List<Column> alikeCards;

    /** The row of each pair, with the row of its total. A chart need not have that one, as for 2 2 and A A. */
    private final Map<Row, Row> totalsByPair;

    private final boolean hasStandardColumns;
    private final int lowestHard;
    private final int lowestSoft;
    private final boolean hasRescueRows;
    private final boolean hasFreeRows;

    private final List<Row> rows = new ArrayList<>();

    /** The index of each row by its kind's ordinal and its number, or -1 if the shape lacks it. */
    private final int[][] indexByRow = new int[Row.Kind.values().length][HIGHEST_TOTAL + 1];

    /** The index of each rank among the {@link #alikeCards}, by the rank's ordinal, or -1 if it has none. */
    private final int[] indexByRank = new int[Rank.values().length];

    private ChartShape(
            List<Column> columns,
            List<Column> alikeCards,
            Map<Row, Row> totalsByPair,
            int lowestHard,
            int lowestSoft,
            boolean hasRescueRows,
            boolean hasFreeRows) {
        this.columns = columns;
        this.alikeCards = alikeCards;
        hasStandardColumns =
                Set.copyOf(Lists.map(columns, Column::ranks)).equals(Set.copyOf(ranksByKind(CardKinds.STANDARD)));
        this.totalsByPair = totalsByPair;
        this.lowestHard = lowestHard;
        this.lowestSoft = lowestSoft;
        this.hasRescueRows = hasRescueRows;
        this.hasFreeRows = hasFreeRows;
        for (Row.Kind kind : Row.Kind.values()) {
            Arrays.fill(indexByRow[kind.ordinal()], -1);
            for (Row row : rowsOf(kind)) {
                indexByRow[kind.ordinal()][row.number()] = rows.size();
                rows.add(row);
            }
        }
        Arrays.fill(indexByRank, -1);
        for (int index = 0; index < alikeCards.size(); index++) {
            for (Rank rank : alikeCards.get(index).ranks()) {
                indexByRank[rank.ordinal()] = index;
            }
        }
    }

    /** {@return the usual shape: hard 5 to 21, soft 13 to 21 and the ten pairs, against 2 to 10 and the ace} */
    public static ChartShape standard() {
        return STANDARD;
    }

    /**
     * Gives the shape that some rules call for. Ranks that play alike share a column and the row of a pair; under a
     * scoring of whole cards, those that count the same alone do. The rows cover every total that can be dealt.
     *
     * @param rules a table's rules
     * @return their shape
     */
    public static ChartShape of(Rules rules) {
        Optional<CardKinds> kinds = CardKinds.find(rules);
        ChartShape shape;
        if (!CardKinds.hasStandardValues(rules)) {
            Set<Score> scores =
                    kinds.map(CardKinds::drawingScores).orElseGet(() -> PlainCards.scoresOfShortHands(rules));
            List<List<Rank>> columns = kinds.map(ChartShape::ranksByKind).orElseGet(() -> PlainCards.alikeAlone(rules));
            shape = of(rules, columns, lowest(scores, false), lowest(scores, true));
        } else {
            shape = kinds.filter(found -> !found.areTheUsualTen())
                    .map(found -> of(rules, ranksByKind(found), LOWEST_STANDARD_HARD, LOWEST_STANDARD_SOFT))
                    .orElse(STANDARD);
        }
        return shape.withColumnsFor(rules)
                .withRows(
                        rules.allowsRescue() && rules.doubling() != DoubleRule.NONE,
                        rules.hasFreeSplits() && rules.maxHands() > 1);
    }

    /**
     * {@return this shape with or without the groups of rows that only some games need}
     *
     * @param rescue whether it has the rows for rescue
     * @param free whether it has those for free hands
     */
    public ChartShape withRows(boolean rescue, boolean free) {
        return rescue == hasRescueRows && free == hasFreeRows
                ? this
                : new ChartShape(columns, alikeCards, totalsByPair, lowestHard, lowestSoft, rescue, free);
    }

    private ChartShape withColumnsFor(Rules rules) {
        if (rules.upCards() == 1) {
            return this;
        }
        int longest = rules.charlie().orElse(MOST_CARDS + 1) - 1;
        List<Column> others = rules.upCards() == 0
                ? Lists.generate(
                        longest - 1,
                        index -> Column.ofHandSize(
                                index + 2,
                                index + 2 == longest && !rules.charlie().isPresent()))
                : Lists.map(PlainCards.totalsOfTwoCards(rules), Column::ofDealerTotal);
        return new ChartShape(others, alikeCards, totalsByPair, lowestHard, lowestSoft, hasRescueRows, hasFreeRows);
    }

    /** {@return what the columns stand for} */
    public Column.Kind columnKind() {
        return columns.get(0).kind();
    }

    /** {@return the rows, in the order in which a chart prints them} */
    public List<Row> rows() {
        return Collections.unmodifiableList(rows);
    }

    /** {@return the columns, in the order in which a chart prints them} */
    public List<Column> columns() {
        return columns;
    }

    /** {@return whether there are rows for rescue} */
    public boolean hasRescueRows() {
        return hasRescueRows;
    }

    /** {@return whether there are rows for free hands} */
    public boolean hasFreeRows() {
        return hasFreeRows;
    }

    /**
     * {@return whether a row is one of the {@link #rows()}}
     *
     * @param row any row
     */
    public boolean has(Row row) {
        return row.number() >= 0
                && row.number() <= HIGHEST_TOTAL
                && indexByRow[row.kind().ordinal()][row.number()] >= 0;
    }

    /**
     * {@return the column of an up card, if it has one}
     *
     * @param rank the card's rank
     */
    public Optional<Column> column(Rank rank) {
        return columnKind() == Column.Kind.UP_CARD ? alikeCards(rank) : Optional.empty();
    }

    /**
     * {@return the column that a decision lies in, if there is one}
     *
     * @param rules the rules, whose number of up cards must be this shape's
     * @param upCards the dealer's face-up cards
     * @param handSize how many cards the player's hand has
     */
    public Optional<Column> column(Rules rules, List<Card> upCards, int handSize) {
        return switch (columnKind()) {
            case UP_CARD -> alikeCards(upCards.get(0).rank());
            case HAND_SIZE ->
                columns.stream().filter(column -> column.isForHandOf(handSize)).findFirst();
            case DEALER_TOTAL ->
                Optional.of(Column.ofDealerTotal(OwnRuleCalls.score(rules, upCards)))
                        .filter(columns::contains);
        };
    }

    /**
     * {@return the row of a pair of one rank, which is named after the first that plays like it}
     *
     * @param rank any rank; one that the shape does not know keeps its own name
     */
    public Row pairRow(Rank rank) {
        return Row.pair(alikeCards(rank).map(Column::rank).orElse(rank));
    }

    Optional<Column> alikeCards(Rank rank) {
        int index = indexByRank[rank.ordinal()];
        return index < 0 ? Optional.empty() : Optional.of(alikeCards.get(index));
    }

    List<Column> alikeCards() {
        return alikeCards;
    }

    /**
     * {@return the row of two cards that may be split; that of the earlier column if they are in two}
     *
     * @param pair two cards whose ranks have columns
     */
    public Row pairRow(List<Card> pair) {
        int column = Math.min(
                indexByRank[pair.get(0).rank().ordinal()],
                indexByRank[pair.get(1).rank().ordinal()]);
        return Row.pair(alikeCards.get(column).rank());
    }

    /**
     * {@return the row of a pair's total, which need not be one of the {@link #rows()}; any other row as it is}
     *
     * @param row one of the rows
     */
    public Row byTotal(Row row) {
        return totalsByPair.getOrDefault(row, row);
    }

    /**
     * {@return the first row of the same kind if a row lies below that one, and otherwise the row itself}
     *
     * @param row any row
     */
    public Row raised(Row row) {
        int lowest = lowestOf(row.kind());
        return row.isPair() || row.number() >= lowest ? row : new Row(row.kind(), lowest);
    }

    @Override
    public boolean equals(Object other) {
        return other == this
                || (other instanceof ChartShape shape
                        && rows.equals(shape.rows)
                        && columns.equals(shape.columns)
                        && alikeCards.equals(shape.alikeCards));
    }

    @Override
    public int hashCode() {
        return Objects.hash(rows, columns);
    }

    boolean hasStandardColumns() {
        return hasStandardColumns;
    }

    /** Returns whether the shape has any row of a kind. */
    boolean has(Row.Kind kind) {
        return has(new Row(kind, HIGHEST_TOTAL));
    }

    /** Returns a cell's place in a list that goes row by row. The shape must have its row and its column. */
    int indexOf(Row row, Column column) {
        return indexByRow[row.kind().ordinal()][row.number()] * columns.size()
                + (column.kind() == Column.Kind.UP_CARD
                        ? indexByRank[column.rank().ordinal()]
                        : columns.indexOf(column));
    }

    private List<Row> rowsOf(Row.Kind kind) {
        if (kind == Row.Kind.PAIR) {
            return List.copyOf(totalsByPair.keySet());
        }
        if ((kind == Row.Kind.RESCUE && !hasRescueRows) || (kind.isFree() && !hasFreeRows)) {
            return List.of();
        }
        // A doubled 21 has ended by itself.
        int highest = kind == Row.Kind.RESCUE ? HIGHEST_TOTAL - 1 : HIGHEST_TOTAL;
        int lowest = lowestOf(kind);
        return Lists.generate(highest - lowest + 1, step -> new Row(kind, lowest + step));
    }

    private int lowestOf(Row.Kind kind) {
        if (kind == Row.Kind.RESCUE) {
            return LOWEST_RESCUE_TOTAL;
        }
        return kind.isSoft() ? lowestSoft : lowestHard;
    }

    /** The columns go by what their cards count alone, with the ace last. */
    private static ChartShape of(Rules rules, List<List<Rank>> ranksByColumn, int lowestHard, int lowestSoft) {
        List<Column> columns = new ArrayList<>(Lists.map(ranksByColumn, Column::ofUpCards));
        columns.sort(Comparator.comparing((Column column) -> column.rank() == Rank.ACE)
                .thenComparing(column -> PlainCards.score(rules, column.rank()).total())
                .thenComparing(Column::rank));
        Map<Row, Row> totalsByPair = new LinkedHashMap<>();
        columns.forEach(column -> totalsByPair.put(
                Row.pair(column.rank()), Row.of(PlainCards.score(rules, column.rank(), column.rank()))));
        return new ChartShape(
                List.copyOf(columns), List.copyOf(columns), totalsByPair, lowestHard, lowestSoft, false, false);
    }

    private static List<List<Rank>> ranksByKind(CardKinds kinds) {
        return Lists.generate(kinds.count(), kinds::ranks);
    }

    /** Returns a total above every row if no such hand has a choice. */
    private static int lowest(Set<Score> scores, boolean soft) {
        return scores.stream()
                .filter(score -> score.isSoft() == soft && score.total() <= HIGHEST_TOTAL)
                .mapToInt(Score::total)
                .min()
                .orElse(HIGHEST_TOTAL + 1);
    }
}
