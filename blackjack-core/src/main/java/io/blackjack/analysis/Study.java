package io.blackjack.analysis;

import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.engine.CardKinds;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;

/** The analysis of a whole round off the top of a full shoe. It keeps the answers, and none of the working. */
final class Study {
    private final Rules rules;
    private final List<DealerHands> dealerHands;
    private final double expectedValue;
    private final Chart chart;
    private @Nullable List<Double> effectsOfRemoval;

    Study(Rules rules) {
        this.rules = rules;
        dealerHands = ImmutableList.generate(
                CardKinds.COUNT, kind -> Workroom.run(() -> new DealerHands(rules, CardKinds.card(kind))));
        Map<String, Map<String, String>> columns = new HashMap<>();
        expectedValue = sum(rules.shoe(), rounds -> {
            double value = rounds.bestValue();
            columns.put(CardKinds.label(CardKinds.of(rounds.values.upCard.rank())), ChartColumn.cells(rounds));
            return value;
        });
        chart = Chart.of(
                rules,
                (row, column) -> Objects.requireNonNull(columns.get(column)).getOrDefault(row, ""));
    }

    DealerHands dealerHands(Card upCard) {
        return dealerHands.get(CardKinds.of(upCard.rank()));
    }

    double expectedValue() {
        return expectedValue;
    }

    Chart chart() {
        return chart;
    }

    double expectedValue(Pile shoe) {
        return sum(shoe, UpCard::bestValue);
    }

    double expectedValue(Pile shoe, Chart played) {
        return sum(shoe, rounds -> rounds.value(new ChartPolicy(played, rules, rounds.values.upCard)));
    }

    synchronized List<Double> effectsOfRemoval() {
        if (effectsOfRemoval == null) {
            Pool full = new Pool(rules.shoe().byRank());
            effectsOfRemoval = ImmutableList.generate(
                    CardKinds.COUNT,
                    kind -> full.left(0, kind) == 0
                            ? 0
                            : sum(full.without(kind), rules.shoe(), UpCard::bestValue) - expectedValue);
        }
        return effectsOfRemoval;
    }

    List<Departure> departures(Chart played) {
        List<Departure> departures = new ArrayList<>();
        for (DealerHands dealer : dealerHands) {
            departures.addAll(Workroom.run(() -> departures(played, new UpCard(rules, dealer, rules.shoe()))));
        }
        departures.sort(Comparator.comparingDouble(Departure::cost).reversed());
        return Collections.unmodifiableList(departures);
    }

    private List<Departure> departures(Chart played, UpCard rounds) {
        Card upCard = rounds.values.upCard;
        String column = CardKinds.label(CardKinds.of(upCard.rank()));
        double basic = rounds.value(new ChartPolicy(chart, rules, upCard));
        List<Departure> departures = new ArrayList<>();
        for (String row : chart.rowNames()) {
            String cell = played.rowNames().contains(row) ? played.cell(row, column) : "S";
            if (!cell.equals(chart.cell(row, column))) {
                Chart changed = chart.with(row, column, cell);
                departures.add(
                        new Departure(row, column, basic - rounds.value(new ChartPolicy(changed, rules, upCard))));
            }
        }
        return departures;
    }

    private double sum(Pile shoe, ToDoubleFunction<UpCard> value) {
        return sum(new Pool(shoe.byRank()), shoe, value);
    }

    /** One up card at a time, so that only its working is in memory. */
    private double sum(Pool pool, Pile suits, ToDoubleFunction<UpCard> value) {
        double sum = 0;
        for (DealerHands dealer : dealerHands) {
            sum += Workroom.run(() -> value.applyAsDouble(new UpCard(rules, dealer, pool, suits)));
        }
        return sum;
    }
}
