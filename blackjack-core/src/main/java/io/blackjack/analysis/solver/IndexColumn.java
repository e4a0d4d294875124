package io.blackjack.analysis.solver;

import io.blackjack.analysis.solver.CountDistribution.SeenCards;
import io.blackjack.engine.Dealer;
import io.blackjack.internal.Lazy;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Cell;
import io.blackjack.strategy.ChartShape;
import io.blackjack.strategy.Column;
import io.blackjack.strategy.IndexPlay.Choice;
import io.blackjack.strategy.Row;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Prepares a counter's index plays against one up card. It lists the hands that each cell of basic strategy's column
 * decides, weighted by how often they come off the top of the full shoe. It values every choice for each hand, with
 * best play afterwards, in each of the {@link CountDistribution}'s tilted shoes. Each {@link IndexCell} then finds the
 * counts at which another choice beats the chart's.
 */
final class IndexColumn {
    // These are the plays that each kind of row tries. Of equal plays, the first is kept.
    private static final List<Choice> TOTAL_PLAYS = List.of(
            Choice.HIT,
            Choice.STAND,
            Choice.HIT_WITHOUT_SURRENDER,
            Choice.STAND_WITHOUT_SURRENDER,
            Choice.DOUBLE_OR_HIT,
            Choice.DOUBLE_OR_STAND,
            Choice.SURRENDER_OR_HIT,
            Choice.SURRENDER_OR_STAND);
    private static final List<Choice> PAIR_PLAYS = Stream.of(
                    List.of(Choice.SPLIT), TOTAL_PLAYS, List.of(Choice.SURRENDER_OR_SPLIT))
            .flatMap(List::stream)
            .collect(Lists.toList());
    private static final List<Choice> SPLIT_PLAYS = List.of(Choice.SPLIT, Choice.SURRENDER_OR_SPLIT);
    private static final List<Choice> FREE_PLAYS =
            List.of(Choice.HIT, Choice.STAND, Choice.DOUBLE_OR_HIT, Choice.DOUBLE_OR_STAND);
    private static final List<Choice> FREE_PLAYS_WITHOUT_DOUBLE = List.of(Choice.HIT, Choice.STAND);
    private static final List<Choice> RESCUE_PLAYS = List.of(Choice.STAND, Choice.SURRENDER_OR_STAND);

    /** A hand that comes less often than this would only take time. */
    private static final double MIN_FREQUENCY = 1e-8;

    /** A pair that a tilted shoe cannot deal is given this value for splitting: the loss of the bet. */
    private static final double IMPOSSIBLE_SPLIT = -1;

    private final Rules rules;
    private final DealerEndings dealer;
    private final UpCardAnalysis fullShoe;
    private final ChartShape shape;
    private final Map<Row, Cell> basicCellsByRow;
    private final CountDistribution counts;
    private final Column column;

    private final Map<Row, IndexCell<Cell>> cellsByRow = new LinkedHashMap<>();
    private final IndexCell<Boolean> insurance = IndexCell.ofInsurance();
    private final List<CellHand<?>> cellHands = new ArrayList<>();

    /** A hand that a cell decides, and how often it comes in a round. */
    private record CellHand<A>(
            IndexCell<A> cell, HandComposition hand, SeenCards seen, double frequency, Valuation<A> valuation) {
        void valueIn(int shoe, UpCardAnalysis analysis) {
            cell.addHand(seen, shoe, frequency, valuation.of(analysis, hand));
        }
    }

    /** Gives the value of each answer for a hand, in the shoe of an analysis. */
    private interface Valuation<A> {
        ToDoubleFunction<A> of(UpCardAnalysis analysis, HandComposition hand);
    }

    private IndexColumn(Rules rules, DealerEndings dealer, CountDistribution counts) {
        this.rules = rules;
        this.dealer = dealer;
        this.counts = counts;
        shape = ChartShape.of(rules);
        column = shape.column(dealer.upCards().get(0).rank()).get();
        fullShoe = new UpCardAnalysis(rules, dealer, rules.shoe());
        basicCellsByRow = Objects.requireNonNull(
                ChartColumn.cells(fullShoe, shape, List.of(column)).get(column));
    }

    /** Returns the cells of the dealer's up card, each with the values of its hands. */
    static List<IndexCell<?>> cells(Rules rules, DealerEndings dealer, CountDistribution counts) {
        IndexColumn column = new IndexColumn(rules, dealer, counts);
        column.listHands();
        column.valueHandsInTiltedShoes();
        List<IndexCell<?>> cells = new ArrayList<>(column.cellsByRow.values());
        cells.add(column.insurance);
        return cells;
    }

    private void listHands() {
        HandFrequencies paid = HandFrequencies.ofUnsplitHands(fullShoe, shape);
        Lazy<HandFrequencies> free = new Lazy<>(() -> HandFrequencies.ofFreeHands(fullShoe, shape));
        List<Choice> freePlays = rules.allowsDoubleAfterSplit() ? FREE_PLAYS : FREE_PLAYS_WITHOUT_DOUBLE;
        for (Row row : shape.rows()) {
            switch (row.kind()) {
                case HARD, SOFT -> addRow(row, TOTAL_PLAYS, paid.reached(placeOf(row)), IndexColumn::totalValues);
                case FREE_HARD, FREE_SOFT ->
                    addRow(row, freePlays, free.get().reached(placeOf(row)), IndexColumn::freeValues);
                case RESCUE -> addRow(row, RESCUE_PLAYS, paid.afterDoubling(placeOf(row)), IndexColumn::rescueValues);
                case PAIR -> {}
            }
        }
        for (StartingHand start : fullShoe.startingHands) {
            double frequency = fullShoe.upCardChance * start.chance;
            if (start.allows(Action.SPLIT)) {
                addPair(start.hand, frequency);
            }
            if (Dealer.offersInsurance(rules, dealer.upCards())) {
                add(() -> insurance, start.hand, frequency, this::insuranceValues);
            }
        }
    }

    private static Place placeOf(Row row) {
        return new Place(row.score(), 0);
    }

    private void addRow(Row row, List<Choice> plays, Map<HandComposition, Double> hands, Valuation<Cell> valuation) {
        hands.forEach((hand, frequency) -> add(cellOf(row, plays), hand, fullShoe.upCardChance * frequency, valuation));
    }

    /** A pair that the chart plays like its total follows that total's index plays, and needs its own only to split. */
    private void addPair(HandComposition pair, double frequency) {
        Row pairRow = Row.pair(pair.example().first().rank());
        Row totalRow = Row.of(pair.score());
        Cell basic = basicCell(pairRow);
        if (shape.has(totalRow) && basicCell(totalRow) == basic) {
            add(cellOf(totalRow, TOTAL_PLAYS), pair, frequency, IndexColumn::totalValues);
            add(
                    cellOf(pairRow, SPLIT_PLAYS),
                    pair,
                    frequency,
                    (analysis, hand) -> splitOrNotValues(analysis, hand, basic));
        } else {
            add(cellOf(pairRow, PAIR_PLAYS), pair, frequency, IndexColumn::pairValues);
        }
    }

    /** A row gets its cell only once it has a hand that comes often enough. */
    private Supplier<IndexCell<Cell>> cellOf(Row row, List<Choice> plays) {
        return () -> cellsByRow.computeIfAbsent(row, key -> IndexCell.of(row, column, basicCell(row), plays));
    }

    private <A> void add(Supplier<IndexCell<A>> cell, HandComposition hand, double frequency, Valuation<A> valuation) {
        if (frequency > MIN_FREQUENCY) {
            SeenCards seen = counts.seen(hand.cards + PackedCards.of(dealer.kinds, dealer.upCards()));
            cellHands.add(new CellHand<>(cell.get(), hand, seen, frequency, valuation));
        }
    }

    private Cell basicCell(Row row) {
        return Objects.requireNonNull(basicCellsByRow.get(row));
    }

    private void valueHandsInTiltedShoes() {
        if (cellHands.isEmpty()) {
            return;
        }
        // The full shoe goes first, while the values that listed the hands are still remembered.
        valueHands(CountDistribution.UNTILTED_SHOE, fullShoe);
        for (int shoe = 0; shoe < CountDistribution.TILTED_SHOES; shoe++) {
            if (shoe != CountDistribution.UNTILTED_SHOE) {
                valueHands(shoe, fullShoe.inShoe(counts.tiltedShoe(shoe)));
            }
        }
    }

    private void valueHands(int shoe, UpCardAnalysis analysis) {
        cellHands.forEach(cellHand -> cellHand.valueIn(shoe, analysis));
    }

    private static ToDoubleFunction<Cell> totalValues(UpCardAnalysis analysis, HandComposition hand) {
        // The row of a total never tries a split, so that value is never read.
        return handValues(analysis, hand, false, 0);
    }

    private static ToDoubleFunction<Cell> freeValues(UpCardAnalysis analysis, HandComposition hand) {
        return handValues(analysis, hand, true, 0);
    }

    /** A counter need not split again, so a split is worth the better of splitting once and whenever it is allowed. */
    private static ToDoubleFunction<Cell> pairValues(UpCardAnalysis analysis, HandComposition pair) {
        int handsLeavingOneSplit = analysis.values.rules.maxHands() - 1;
        SplitEvaluator once = new SplitEvaluator(analysis.values, analysis.bestPlay, pair, handsLeavingOneSplit, false);
        double splitValue = analysis.asStartingHand(pair)
                .map(start -> Math.max(analysis.valueOfAction(start, Action.SPLIT), start.meanOverSuits(once::value)))
                .orElse(IMPOSSIBLE_SPLIT);
        return handValues(analysis, pair, false, splitValue);
    }

    /** Values the chart's choice as the best action short of a split, which the total's own index plays will take. */
    private static ToDoubleFunction<Cell> splitOrNotValues(UpCardAnalysis analysis, HandComposition pair, Cell basic) {
        ToDoubleFunction<Cell> values = pairValues(analysis, pair);
        double bestUnsplit = Stream.of(Cell.HIT, Cell.STAND, Cell.DOUBLE_OR_HIT, Cell.SURRENDER_OR_HIT)
                .mapToDouble(values)
                .max()
                .getAsDouble();
        return choice -> choice == basic ? bestUnsplit : values.applyAsDouble(choice);
    }

    private static ToDoubleFunction<Cell> handValues(
            UpCardAnalysis analysis, HandComposition hand, boolean free, double splitValue) {
        BestPlay bestPlay = free ? analysis.bestPlay.forFreeHand() : analysis.bestPlay;
        double suitGain = analysis.asStartingHand(hand)
                .map(start -> start.meanSuitGain(free))
                .orElse(0.0);
        return choice -> {
            Action action = choice.choose(hand.actions());
            return switch (action) {
                case HIT -> bestPlay.value(hand, action) + suitGain;
                case STAND, DOUBLE, SURRENDER -> bestPlay.value(hand, action);
                case SPLIT -> splitValue;
                case INSURE, DECLINE -> throw new IllegalStateException("No cell of a chart insures");
            };
        };
    }

    /** Only differences between a cell's choices matter, so standing counts as 0. */
    private static ToDoubleFunction<Cell> rescueValues(UpCardAnalysis analysis, HandComposition doubled) {
        return choice -> choice == Cell.SURRENDER_OR_STAND ? analysis.bestPlay.gainOfRescue(doubled) : 0;
    }

    private ToDoubleFunction<Boolean> insuranceValues(UpCardAnalysis analysis, HandComposition hand) {
        return insures -> insures ? dealer.valueOfInsurance(analysis.values.bet, analysis.values.shoe, hand.cards) : 0;
    }
}
