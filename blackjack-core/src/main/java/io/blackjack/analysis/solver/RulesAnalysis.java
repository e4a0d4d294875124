package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Counting;
import io.blackjack.engine.Hand;
import io.blackjack.engine.ValuedBet;
import io.blackjack.internal.Lazy;
import io.blackjack.internal.Lists;
import io.blackjack.internal.LongMap;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.ChartShape;
import io.blackjack.strategy.Column;
import io.blackjack.strategy.Decision;
import io.blackjack.strategy.IndexPlay;
import io.blackjack.strategy.Row;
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
 * The analysis of a whole round under one set of rules, which sums over all that the dealer can show. Nothing is worked
 * out before it is needed, so advice waits for only one of them.
 */
public final class RulesAnalysis {
    private final Rules rules;
    private final CardKinds kinds;
    private final ChartShape shape;
    private final List<UpCardAnswers> upCards = new ArrayList<>();
    private final LongMap<UpCardAnswers> byCards = new LongMap<>();

    /** A column of totals stands for several pairs of up cards, and is decided against the likeliest of them. */
    private final Map<Column, UpCardAnswers> byColumn = new HashMap<>();

    private final Lazy<Chart> basicStrategy = new Lazy<>(this::assembleChart);
    private final Lazy<List<Double>> effectsOfRemoval = new Lazy<>(this::findEffectsOfRemoval);

    RulesAnalysis(Rules rules, CardKinds kinds, ChartShape shape) {
        this.rules = rules;
        this.kinds = kinds;
        this.shape = shape;
        ShoeComposition shoe = new ShoeComposition(rules, kinds, rules.shoe());
        List<List<Card>> all = possibleUpCards();
        Map<Column, List<Card>> likeliest = new HashMap<>();
        all.forEach(shown -> columnsOf(shown)
                .forEach(column -> likeliest.merge(
                        column,
                        shown,
                        (one, other) -> shoe.chanceOfDealing(other) > shoe.chanceOfDealing(one) ? other : one)));
        for (List<Card> shown : all) {
            List<Column> decided = columnsOf(shown).stream()
                    .filter(column -> shown.equals(likeliest.get(column)))
                    .collect(Lists.toList());
            UpCardAnswers answers = new UpCardAnswers(rules, kinds, shape, shown, decided);
            upCards.add(answers);
            byCards.putNew(PackedCards.of(kinds, shown), answers);
            decided.forEach(column -> byColumn.put(column, answers));
        }
    }

    public DealerEndings dealerEndings(List<Card> shown) {
        return Objects.requireNonNull(byCards.get(PackedCards.of(kinds, shown))).dealerEndings();
    }

    public Chart basicStrategy() {
        return basicStrategy.get();
    }

    /** Returns what basic strategy does in a decision. */
    public Action basicAction(Decision decision) {
        return deciding(columnsOf(decision.upCards()).get(0))
                .chartOfItsColumns()
                .decide(decision);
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
        chart.requireFit(rules);
        return sumOverUpCards(shoe, analysis -> analysis.valueUnder(chart));
    }

    /** Returns, for each kind, how the value of a round changes when one such card is taken from the full shoe. */
    public List<Double> effectsOfRemoval() {
        Counting.requireAnalysable(rules);
        return effectsOfRemoval.get();
    }

    /**
     * Finds the cells of one column in which a chart differs from basic strategy.
     *
     * @return for each such row, what a round loses if basic strategy changes in that cell alone
     */
    public Map<Row, Double> departureCosts(Chart chart, Column column) {
        Chart basic = basicStrategy();
        Map<Row, Chart> oneChange = new LinkedHashMap<>();
        for (Row changed : shape.rows()) {
            if (chart.cell(changed, column) != basic.cell(changed, column)) {
                oneChange.put(
                        changed,
                        Chart.of(
                                shape,
                                (row, each) ->
                                        (row.equals(changed) && each.equals(column) ? chart : basic).cell(row, each)));
            }
        }
        Map<Row, Double> costs = new LinkedHashMap<>();
        for (UpCardAnswers answers : upCards) {
            if (!oneChange.isEmpty() && columnsOf(answers.upCards).contains(column)) {
                answers.compute(dealer -> costsOf(oneChange, basic, dealer))
                        .forEach((row, cost) -> costs.merge(row, cost, Double::sum));
            }
        }
        return costs;
    }

    private Map<Row, Double> costsOf(Map<Row, Chart> changed, Chart basic, DealerEndings dealer) {
        UpCardAnalysis analysis = new UpCardAnalysis(rules, dealer, rules.shoe());
        double basicValue = analysis.valueUnder(basic);
        Map<Row, Double> costs = new LinkedHashMap<>();
        changed.forEach((row, chart) -> costs.put(row, basicValue - analysis.valueUnder(chart)));
        return costs;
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
            for (IndexCell<?> cell : upCard.compute(dealer -> IndexColumn.cells(offered, dealer, counts))) {
                List<IndexPlay> ofCell = cell.plays(flatBets);
                plays.addAll(rampedBets.map(bets -> cell.revalued(ofCell, bets)).orElse(ofCell));
            }
        }
        plays.sort(Comparator.comparingDouble(play -> -play.gain().getAsDouble()));
        return plays;
    }

    /** Lists what the dealer can show, by kind and without regard to order. */
    private List<List<Card>> possibleUpCards() {
        if (rules.upCards() < 2) {
            return rules.upCards() == 0
                    ? List.of(List.of())
                    : Lists.generate(kinds.count(), kind -> List.of(kinds.card(kind)));
        }
        List<List<Card>> pairs = new ArrayList<>();
        for (int low = 0; low < kinds.count(); low++) {
            for (int high = low; high < kinds.count(); high++) {
                pairs.add(List.of(kinds.card(low), kinds.card(high)));
            }
        }
        return pairs;
    }

    /** Returns the columns that are played against some up cards: all if there is no card, and none for a blackjack. */
    private List<Column> columnsOf(List<Card> shown) {
        if (shown.isEmpty()) {
            return shape.columns();
        }
        return Hand.of(rules, shown, false).isBlackjack(rules)
                ? List.of()
                : shape.column(rules, shown, 0).map(List::of).orElse(List.of());
    }

    private UpCardAnswers deciding(Column column) {
        return Objects.requireNonNull(byColumn.get(column));
    }

    private Chart assembleChart() {
        return Chart.of(shape, (row, column) -> deciding(column).basicCell(row, column));
    }

    private List<Double> findEffectsOfRemoval() {
        double[] sums = new double[kinds.count()];
        for (UpCardAnswers upCard : upCards) {
            double[] effects =
                    upCard.compute(dealer -> new UpCardAnalysis(rules, dealer, rules.shoe()).effectsOfRemoval());
            Arrays.setAll(sums, kind -> sums[kind] + effects[kind]);
        }
        return Lists.generate(kinds.count(), kind -> sums[kind]);
    }

    private double sumOverUpCards(Pile shoe, ToDoubleFunction<UpCardAnalysis> value) {
        double sum = 0;
        for (UpCardAnswers upCard : upCards) {
            sum += upCard.compute(dealer -> value.applyAsDouble(new UpCardAnalysis(rules, dealer, shoe)));
        }
        return sum;
    }
}
