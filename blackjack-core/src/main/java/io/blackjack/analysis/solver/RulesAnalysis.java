package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.engine.CardKinds;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.IndexPlay;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;

/**
 * The analysis of a whole round under one set of rules. The constructor finds the value of a round off the top of a
 * full shoe, and basic strategy. Only those answers and the dealer's endings are kept: the tables of hands behind them
 * take megabytes, so they are built for one up card at a time and then dropped.
 */
public final class RulesAnalysis {
    private final Rules rules;
    private final List<DealerEndings> dealerByUpCard;
    private final double expectedValue;
    private final Chart basicStrategy;
    private @Nullable List<Double> effectsOfRemoval;

    RulesAnalysis(Rules rules) {
        this.rules = rules;
        dealerByUpCard = ImmutableList.generate(
                CardKinds.COUNT, kind -> ConcurrencyLimit.run(() -> new DealerEndings(rules, CardKinds.card(kind))));
        // The chart is found in the same pass as the value, since both need the same tables of hands.
        Map<String, Map<String, String>> cellsByColumn = new HashMap<>();
        expectedValue = sumOverUpCards(rules.shoe(), analysis -> {
            double value = analysis.valueUnderBestPlay();
            cellsByColumn.put(ChartNames.column(analysis.values.upCard), ChartColumn.cellsByRow(analysis));
            return value;
        });
        basicStrategy = Chart.of(
                rules,
                (row, column) ->
                        Objects.requireNonNull(cellsByColumn.get(column)).getOrDefault(row, ""));
    }

    public DealerEndings dealerEndings(Card upCard) {
        return dealerByUpCard.get(CardKinds.of(upCard.rank()));
    }

    public Chart basicStrategy() {
        return basicStrategy;
    }

    /** Returns the value of a round off the top of the full shoe, under best play. */
    public double expectedValue() {
        return expectedValue;
    }

    /** Returns the value of a round dealt from these cards, under best play. */
    public double expectedValue(Pile shoe) {
        return sumOverUpCards(shoe, UpCardAnalysis::valueUnderBestPlay);
    }

    /** Returns the value of a round dealt from these cards, for a player who follows the chart. */
    public double expectedValue(Pile shoe, Chart chart) {
        return sumOverUpCards(shoe, analysis -> analysis.valueUnder(chart));
    }

    /** Returns, for each kind, how the value of a round changes when one such card is taken from the full shoe. */
    public synchronized List<Double> effectsOfRemoval() {
        CountDistribution.refuseAtInfiniteDeck(rules.isInfinite());
        if (effectsOfRemoval == null) {
            effectsOfRemoval = ImmutableList.generate(CardKinds.COUNT, this::effectOfRemoval);
        }
        return effectsOfRemoval;
    }

    /**
     * Finds the cells of one up card's column in which a chart differs from basic strategy.
     *
     * @return by the name of each such row, what a round loses if basic strategy changes in that cell alone
     */
    public Map<String, Double> departureCosts(Chart chart, Card upCard) {
        return ConcurrencyLimit.run(
                () -> departureCosts(chart, new UpCardAnalysis(rules, dealerEndings(upCard), rules.shoe())));
    }

    /**
     * Returns a counter's departures from basic strategy, the most valuable first.
     *
     * @param tableRules the rules as the caller gave them; the cached rules do not say whether insurance is offered
     */
    public List<IndexPlay> indexPlays(
            Rules tableRules, CountDistribution counts, Optional<IntUnaryOperator> betByCount) {
        List<IndexPlay> plays = new ArrayList<>();
        for (DealerEndings dealer : dealerByUpCard) {
            plays.addAll(ConcurrencyLimit.run(
                    () -> IndexColumn.plays(tableRules, dealer, basicStrategy, counts, betByCount)));
        }
        plays.sort(Comparator.comparingDouble(play -> -play.gain().getAsDouble()));
        return plays;
    }

    private double effectOfRemoval(int kind) {
        ShoeComposition full = new ShoeComposition(rules, rules.shoe().byRank());
        if (full.remaining(PackedCards.NONE, kind) == 0) {
            return 0;
        }
        return sumOverUpCards(full.withoutOne(kind), rules.shoe(), UpCardAnalysis::valueUnderBestPlay) - expectedValue;
    }

    private Map<String, Double> departureCosts(Chart chart, UpCardAnalysis analysis) {
        String column = ChartNames.column(analysis.values.upCard);
        double basicValue = analysis.valueUnder(basicStrategy);
        Map<String, Double> costs = new LinkedHashMap<>();
        for (String row : basicStrategy.rowNames()) {
            String cell = cellPlayedBy(chart, row, column);
            if (!cell.equals(basicStrategy.cell(row, column))) {
                costs.put(row, basicValue - analysis.valueUnder(basicStrategy.with(row, column, cell)));
            }
        }
        return costs;
    }

    /** A chart without rows for free hands plays those like any other. Without rows for rescue, it stands. */
    private static String cellPlayedBy(Chart chart, String row, String column) {
        String played = chart.rowNames().contains(row) ? row : ChartNames.paidRow(row);
        return chart.rowNames().contains(played) ? chart.cell(played, column) : CellChoice.STAND.notation();
    }

    private double sumOverUpCards(Pile shoe, ToDoubleFunction<UpCardAnalysis> value) {
        return sumOverUpCards(new ShoeComposition(rules, shoe.byRank()), shoe, value);
    }

    private double sumOverUpCards(ShoeComposition shoe, Pile suitShares, ToDoubleFunction<UpCardAnalysis> value) {
        double sum = 0;
        for (DealerEndings dealer : dealerByUpCard) {
            sum += ConcurrencyLimit.run(() -> value.applyAsDouble(new UpCardAnalysis(rules, dealer, shoe, suitShares)));
        }
        return sum;
    }
}
