package io.blackjack.analysis.solver;

import io.blackjack.analysis.solver.CountDistribution.SeenCards;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Dealer;
import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.strategy.IndexPlay;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
    private static final List<IndexPlay> TOTAL_PLAYS = samples("hard 16", "H S H! S! Dh Ds Rh Rs");
    private static final List<IndexPlay> PAIR_PLAYS = samples("pair 8", "P H S H! S! Dh Ds Rh Rs Rp");
    private static final List<IndexPlay> SPLIT_PLAYS = samples("pair 8", "P Rp");
    private static final List<IndexPlay> FREE_PLAYS = samples("free hard 16", "H S Dh Ds");
    private static final List<IndexPlay> FREE_PLAYS_WITHOUT_DOUBLE = samples("free hard 16", "H S");
    private static final List<IndexPlay> RESCUE_PLAYS = samples("rescue 16", "S Rs");
    private static final List<IndexPlay> INSURANCE_PLAYS = samples(ChartNames.INSURANCE_ROW, "insure");

    /** A hand that comes less often than this would only take time. */
    private static final double MIN_FREQUENCY = 1e-8;

    /** A pair that a tilted shoe cannot deal is given this value for splitting: the loss of the bet. */
    private static final double IMPOSSIBLE_SPLIT = -1;

    private final Rules rules;
    private final DealerEndings dealer;
    private final UpCardAnalysis fullShoe;
    private final Map<String, String> basicCellsByRow;
    private final CountDistribution counts;
    private final String column;
    private final Map<String, IndexCell> cellsByRow = new LinkedHashMap<>();
    private final List<CellHand> cellHands = new ArrayList<>();

    /** A hand that a cell decides, and how often it comes in a round. */
    private record CellHand(
            IndexCell cell, HandComposition hand, SeenCards seen, double frequency, Valuation valuation) {}

    /** Gives the value of each choice for a hand, in the shoe of an analysis. */
    private interface Valuation {
        ToDoubleFunction<CellChoice> of(UpCardAnalysis analysis, HandComposition hand);
    }

    private IndexColumn(Rules rules, DealerEndings dealer, CountDistribution counts) {
        this.rules = rules;
        this.dealer = dealer;
        this.counts = counts;
        column = ChartNames.column(dealer.upCard());
        fullShoe = new UpCardAnalysis(rules, dealer, rules.shoe());
        basicCellsByRow = ChartColumn.cellsByRow(fullShoe);
    }

    /** Returns the cells of the dealer's up card, each with the values of its hands. */
    static List<IndexCell> cells(Rules rules, DealerEndings dealer, CountDistribution counts) {
        IndexColumn column = new IndexColumn(rules, dealer, counts);
        column.listHands();
        column.valueHandsInTiltedShoes();
        return List.copyOf(column.cellsByRow.values());
    }

    /** What a play makes of a cell is the same in all rows of a kind, against any card and at any count. */
    private static List<IndexPlay> samples(String row, String plays) {
        return ImmutableList.map(List.of(plays.split(" ", -1)), play -> IndexPlay.of(row, "A", ">=0", play));
    }

    private void listHands() {
        HandFrequencies frequencies = HandFrequencies.ofUnsplitHands(fullShoe);
        double upCardChance = fullShoe.upCardChance;
        for (Score score : ChartNames.scoresWithRows()) {
            addTotalRow(score, frequencies, upCardChance);
        }
        if (rules.hasFreeSplits()) {
            addFreeRows(HandFrequencies.ofFreeHands(fullShoe), upCardChance);
        }
        for (int total = ChartNames.LOWEST_RESCUE_TOTAL; total <= ChartNames.HIGHEST_TOTAL; total++) {
            addRescueRow(total, frequencies, upCardChance);
        }
        for (StartingHand start : fullShoe.startingHands) {
            double frequency = upCardChance * start.chance;
            if (start.allows(Action.SPLIT)) {
                addPair(start.hand, frequency);
            }
            if (Dealer.offersInsurance(rules, dealer.upCard())) {
                add(ChartNames.INSURANCE_ROW, INSURANCE_PLAYS, start.hand, frequency, this::insuranceValues);
            }
        }
    }

    private void addTotalRow(Score score, HandFrequencies frequencies, double upCardChance) {
        String row = ChartNames.totalRow(score);
        frequencies
                .reached(score)
                .forEach((hand, frequency) ->
                        add(row, TOTAL_PLAYS, hand, upCardChance * frequency, IndexColumn::totalValues));
    }

    private void addFreeRows(HandFrequencies frequencies, double upCardChance) {
        for (Score score : ChartNames.scoresWithRows()) {
            String row = ChartNames.freeRow(score);
            List<IndexPlay> plays = rules.allowsDoubleAfterSplit() ? FREE_PLAYS : FREE_PLAYS_WITHOUT_DOUBLE;
            frequencies
                    .reached(score)
                    .forEach((hand, frequency) ->
                            add(row, plays, hand, upCardChance * frequency, IndexColumn::freeValues));
        }
    }

    private void addRescueRow(int total, HandFrequencies frequencies, double upCardChance) {
        String row = ChartNames.rescueRow(total);
        frequencies
                .afterDoubling(total)
                .forEach((hand, frequency) ->
                        add(row, RESCUE_PLAYS, hand, upCardChance * frequency, IndexColumn::rescueValues));
    }

    /** A pair that the chart plays like its total follows that total's index plays, and needs its own only to split. */
    private void addPair(HandComposition pair, double frequency) {
        String pairRow = ChartNames.pairRow(CardKinds.of(pair.example().first().rank()));
        String totalRow = ChartNames.totalRow(pair.score());
        CellChoice basic = basicChoice(pairRow);
        if (ChartNames.hasTotalRow(pair.score()) && basicChoice(totalRow) == basic) {
            add(totalRow, TOTAL_PLAYS, pair, frequency, IndexColumn::totalValues);
            add(pairRow, SPLIT_PLAYS, pair, frequency, (analysis, hand) -> splitOrNotValues(analysis, hand, basic));
        } else {
            add(pairRow, PAIR_PLAYS, pair, frequency, IndexColumn::pairValues);
        }
    }

    private void add(String row, List<IndexPlay> plays, HandComposition hand, double frequency, Valuation valuation) {
        if (frequency > MIN_FREQUENCY) {
            IndexCell cell =
                    cellsByRow.computeIfAbsent(row, key -> new IndexCell(row, column, basicChoice(row), plays));
            SeenCards seen = counts.seen(
                    hand.cards + PackedCards.one(CardKinds.of(dealer.upCard().rank())));
            cellHands.add(new CellHand(cell, hand, seen, frequency, valuation));
        }
    }

    private CellChoice basicChoice(String row) {
        return row.equals(ChartNames.INSURANCE_ROW)
                ? CellChoice.DECLINE
                : CellChoice.parse(Objects.requireNonNull(basicCellsByRow.get(row)));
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
        for (CellHand cellHand : cellHands) {
            ToDoubleFunction<CellChoice> values = cellHand.valuation().of(analysis, cellHand.hand());
            cellHand.cell().addHand(cellHand.seen(), shoe, cellHand.frequency(), values);
        }
    }

    private static ToDoubleFunction<CellChoice> totalValues(UpCardAnalysis analysis, HandComposition hand) {
        // The row of a total never tries a split, so that value is never read.
        return handValues(analysis, hand, false, 0);
    }

    private static ToDoubleFunction<CellChoice> freeValues(UpCardAnalysis analysis, HandComposition hand) {
        return handValues(analysis, hand, true, 0);
    }

    /** A counter need not split again, so a split is worth the better of splitting once and whenever it is allowed. */
    private static ToDoubleFunction<CellChoice> pairValues(UpCardAnalysis analysis, HandComposition pair) {
        int handsLeavingOneSplit = analysis.values.rules.maxHands() - 1;
        SplitEvaluator once = new SplitEvaluator(analysis.values, analysis.bestPlay, pair, handsLeavingOneSplit, false);
        double splitValue = analysis.asStartingHand(pair)
                .map(start -> Math.max(analysis.valueOfAction(start, Action.SPLIT), start.meanOverSuits(once::value)))
                .orElse(IMPOSSIBLE_SPLIT);
        return handValues(analysis, pair, false, splitValue);
    }

    /** Values the chart's choice as the best action short of a split, which the total's own index plays will take. */
    private static ToDoubleFunction<CellChoice> splitOrNotValues(
            UpCardAnalysis analysis, HandComposition pair, CellChoice basic) {
        ToDoubleFunction<CellChoice> values = pairValues(analysis, pair);
        double bestUnsplit = Stream.of(
                        CellChoice.HIT, CellChoice.STAND, CellChoice.DOUBLE_OR_HIT, CellChoice.SURRENDER_OR_HIT)
                .mapToDouble(values)
                .max()
                .getAsDouble();
        return choice -> choice == basic ? bestUnsplit : values.applyAsDouble(choice);
    }

    private static ToDoubleFunction<CellChoice> handValues(
            UpCardAnalysis analysis, HandComposition hand, boolean free, double splitValue) {
        BestPlay bestPlay = free ? analysis.bestPlay.forFreeHand() : analysis.bestPlay;
        double suitGain = analysis.asStartingHand(hand)
                .map(start -> start.meanSuitGain(free))
                .orElse(0.0);
        return choice -> {
            Action action = choice.actionOn(hand);
            return switch (action) {
                case HIT -> bestPlay.value(hand, action) + suitGain;
                case STAND, DOUBLE, SURRENDER -> bestPlay.value(hand, action);
                case SPLIT -> splitValue;
                // Only the cell for insurance tries these.
                case INSURE, DECLINE -> 0;
            };
        };
    }

    /** Only differences between a cell's choices matter, so standing counts as 0. */
    private static ToDoubleFunction<CellChoice> rescueValues(UpCardAnalysis analysis, HandComposition doubled) {
        return choice -> choice == CellChoice.SURRENDER_OR_STAND ? analysis.bestPlay.gainOfRescue(doubled) : 0;
    }

    private ToDoubleFunction<CellChoice> insuranceValues(UpCardAnalysis analysis, HandComposition hand) {
        return choice -> choice == CellChoice.INSURE
                ? dealer.valueOfInsurance(analysis.values.bet, analysis.values.shoe, hand.cards)
                : 0;
    }
}
