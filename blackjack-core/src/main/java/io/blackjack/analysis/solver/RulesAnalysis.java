package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.ValuedBet;
import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import io.blackjack.strategy.IndexPlay;
import java.util.ArrayList;
import java.util.Arrays;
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
 * The analysis of a whole round under one set of rules, which sums over the ten up cards. Nothing is worked out before
 * it is needed, so advice waits for only one of them.
 */
public final class RulesAnalysis {
    private final Rules rules;
    private final List<UpCardAnswers> upCards;
    private final Lazy<Chart> basicStrategy = new Lazy<>(this::assembleChart);
    private final Lazy<List<Double>> effectsOfRemoval = new Lazy<>(this::findEffectsOfRemoval);

    RulesAnalysis(Rules rules) {
        this.rules = rules;
        upCards = ImmutableList.generate(CardKinds.COUNT, kind -> new UpCardAnswers(rules, CardKinds.card(kind)));
    }

    public DealerEndings dealerEndings(Card upCard) {
        return against(upCard).dealerEndings();
    }

    public Chart basicStrategy() {
        return basicStrategy.get();
    }

    /** Returns what basic strategy does in a decision. */
    public Action basicAction(Decision decision) {
        return against(decision.upCard()).chartOfColumn().decide(decision);
    }

    /** Returns the value of a round off the top of the full shoe, under best play. */
    public double expectedValue() {
        double sum = 0;
        for (UpCardAnswers upCard : upCards) {
            sum += upCard.value();
        }
        return sum;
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
    public List<Double> effectsOfRemoval() {
        CountDistribution.refuseAtInfiniteDeck(rules.isInfinite());
        return effectsOfRemoval.get();
    }

    /**
     * Finds the cells of one up card's column in which a chart differs from basic strategy.
     *
     * @return by the name of each such row, what a round loses if basic strategy changes in that cell alone
     */
    public Map<String, Double> departureCosts(Chart chart, Card upCard) {
        Chart basic = basicStrategy();
        return against(upCard)
                .compute(dealer -> departureCosts(chart, basic, new UpCardAnalysis(rules, dealer, rules.shoe())));
    }

    /**
     * Returns a counter's departures from basic strategy, the most valuable first.
     *
     * @param tableRules the rules as the caller gave them; the cached rules do not say whether insurance is offered
     */
    public List<IndexPlay> indexPlays(
            Rules tableRules, CountDistribution counts, Optional<IntUnaryOperator> betByCount) {
        Rules offered = ValuedBet.ofEdge(tableRules).offeredUnder(tableRules);
        List<IndexPlay> plays = new ArrayList<>();
        ShoeWeights flatBets = new ShoeWeights(counts, count -> 1);
        Optional<ShoeWeights> rampedBets = betByCount.map(bets -> new ShoeWeights(counts, bets));
        for (UpCardAnswers upCard : upCards) {
            for (IndexCell cell : upCard.compute(dealer -> IndexColumn.cells(offered, dealer, counts))) {
                List<IndexPlay> ofCell = cell.plays(flatBets);
                plays.addAll(rampedBets.map(bets -> cell.revalued(ofCell, bets)).orElse(ofCell));
            }
        }
        plays.sort(Comparator.comparingDouble(play -> -play.gain().getAsDouble()));
        return plays;
    }

    private UpCardAnswers against(Card upCard) {
        return upCards.get(CardKinds.of(upCard.rank()));
    }

    private Chart assembleChart() {
        Map<String, UpCardAnswers> byColumn = new HashMap<>();
        for (int kind = 0; kind < CardKinds.COUNT; kind++) {
            byColumn.put(ChartNames.column(CardKinds.card(kind)), upCards.get(kind));
        }
        return Chart.of(
                rules,
                (row, column) -> Objects.requireNonNull(byColumn.get(column)).basicCell(row));
    }

    private List<Double> findEffectsOfRemoval() {
        double[] sums = new double[CardKinds.COUNT];
        for (UpCardAnswers upCard : upCards) {
            double[] effects =
                    upCard.compute(dealer -> new UpCardAnalysis(rules, dealer, rules.shoe()).effectsOfRemoval());
            Arrays.setAll(sums, kind -> sums[kind] + effects[kind]);
        }
        return ImmutableList.generate(CardKinds.COUNT, kind -> sums[kind]);
    }

    private static Map<String, Double> departureCosts(Chart chart, Chart basicStrategy, UpCardAnalysis analysis) {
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
        double sum = 0;
        for (UpCardAnswers upCard : upCards) {
            sum += upCard.compute(dealer -> value.applyAsDouble(new UpCardAnalysis(rules, dealer, shoe)));
        }
        return sum;
    }
}
