package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Dealer;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.IndexPlay;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Finds a counter's index plays against one up card. It lists the hands that each cell of the chart's column decides,
 * weighted by how often they come off the top of the full shoe. It values every choice for each hand, with best play
 * afterwards, in each of the {@link CountDistribution}'s tilted shoes. Each {@link IndexCell} then finds the counts at
 * which another choice beats the chart's.
 */
final class IndexColumn {
    // These are the plays that each kind of row tries, as IndexPlay writes them. Of equal plays, the first is kept.
    private static final List<String> TOTAL_PLAYS = List.of("H", "S", "H!", "S!", "Dh", "Ds", "Rh", "Rs");
    private static final List<String> PAIR_PLAYS = List.of("P", "H", "S", "H!", "S!", "Dh", "Ds", "Rh", "Rs", "Rp");
    private static final List<String> SPLIT_PLAYS = List.of("P", "Rp");
    private static final List<String> FREE_PLAYS = List.of("H", "S", "Dh", "Ds");
    private static final List<String> FREE_PLAYS_WITHOUT_DOUBLE = List.of("H", "S");
    private static final List<String> RESCUE_PLAYS = List.of("S", "Rs");
    private static final List<String> INSURANCE_PLAYS = List.of("insure");

    /** A hand that comes less often than this would only take time. */
    private static final double MIN_FREQUENCY = 1e-8;

    /** A pair that a tilted shoe cannot deal is given this value for splitting: the loss of the bet. */
    private static final double IMPOSSIBLE_SPLIT = -1;

    private final Rules rules;
    private final DealerEndings dealer;
    private final Chart chart;
    private final CountDistribution counts;
    private final String column;
    private final Map<String, IndexCell> cellsByRow = new LinkedHashMap<>();
    private final List<CellHand> cellHands = new ArrayList<>();

    /** A hand that a cell decides, and how often it comes in a round. */
    private record CellHand(IndexCell cell, List<Card> cards, double frequency, Valuation valuation) {}

    /** Gives the value of each choice for a hand, in the shoe of an analysis. */
    private interface Valuation {
        ToDoubleFunction<CellChoice> of(UpCardAnalysis analysis, HandComposition hand);
    }

    private IndexColumn(Rules rules, DealerEndings dealer, Chart chart, CountDistribution counts) {
        this.rules = rules;
        this.dealer = dealer;
        this.chart = chart;
        this.counts = counts;
        column = ChartNames.column(dealer.upCard());
    }

    /** Returns the departures from the chart that gain something against the dealer's up card. */
    static List<IndexPlay> plays(
            Rules rules,
            DealerEndings dealer,
            Chart chart,
            CountDistribution counts,
            Optional<IntUnaryOperator> betByCount) {
        IndexColumn column = new IndexColumn(rules, dealer, chart, counts);
        column.listHands(new UpCardAnalysis(rules, dealer, rules.shoe()));
        column.valueHandsInTiltedShoes();
        return column.findPlays(betByCount);
    }

    private void listHands(UpCardAnalysis fullShoe) {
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
            List<String> plays = rules.allowsDoubleAfterSplit() ? FREE_PLAYS : FREE_PLAYS_WITHOUT_DOUBLE;
            frequencies
                    .reached(score)
                    .forEach((hand, frequency) ->
                            add(row, plays, hand, upCardChance * frequency, IndexColumn::freeValues));
        }
    }

    private void addRescueRow(int total, HandFrequencies frequencies, double upCardChance) {
        String row = ChartNames.rescueRow(total);
        if (chart.rowNames().contains(row)) {
            frequencies
                    .afterDoubling(total)
                    .forEach((hand, frequency) ->
                            add(row, RESCUE_PLAYS, hand, upCardChance * frequency, IndexColumn::rescueValues));
        }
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

    private void add(String row, List<String> plays, HandComposition hand, double frequency, Valuation valuation) {
        if (frequency > MIN_FREQUENCY) {
            IndexCell cell =
                    cellsByRow.computeIfAbsent(row, key -> new IndexCell(row, column, basicChoice(row), plays));
            cellHands.add(new CellHand(cell, PackedCards.unpack(hand.cards), frequency, valuation));
        }
    }

    private CellChoice basicChoice(String row) {
        return row.equals(ChartNames.INSURANCE_ROW) ? CellChoice.DECLINE : CellChoice.parse(chart.cell(row, column));
    }

    private void valueHandsInTiltedShoes() {
        if (cellHands.isEmpty()) {
            return;
        }
        long upCard = PackedCards.one(CardKinds.of(dealer.upCard().rank()));
        for (int shoe = 0; shoe < CountDistribution.TILTED_SHOES; shoe++) {
            UpCardAnalysis analysis = new UpCardAnalysis(rules, dealer, counts.tiltedShoe(shoe), rules.shoe());
            for (CellHand cellHand : cellHands) {
                HandComposition hand = analysis.values.hands.of(cellHand.cards());
                ToDoubleFunction<CellChoice> values = cellHand.valuation().of(analysis, hand);
                cellHand.cell().addHand(counts.seen(hand.cards + upCard), shoe, cellHand.frequency(), values);
            }
        }
    }

    private List<IndexPlay> findPlays(Optional<IntUnaryOperator> betByCount) {
        // The cells of a column have many seen cards in common, and the weights for each are slow to work out.
        Map<CountDistribution.SeenCards, double[][]> shoeWeights = new HashMap<>();
        Map<CountDistribution.SeenCards, double[][]> betWeights = new HashMap<>();
        List<IndexPlay> plays = new ArrayList<>();
        for (IndexCell cell : cellsByRow.values()) {
            List<IndexPlay> ofCell = cell.plays(seen -> shoeWeights.computeIfAbsent(seen, counts::shoeWeightsByCount));
            plays.addAll(betByCount
                    .map(bets -> cell.revalued(
                            ofCell,
                            seen -> betWeights.computeIfAbsent(seen, key -> counts.shoeWeightsByCount(key, bets))))
                    .orElse(ofCell));
        }
        return plays;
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
        return choice -> choice == CellChoice.INSURE ? dealer.valueOfInsurance(analysis.values.shoe, hand.cards) : 0;
    }
}
