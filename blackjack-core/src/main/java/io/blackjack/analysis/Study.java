package io.blackjack.analysis;

import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.engine.Kinds;
import io.blackjack.internal.Frozen;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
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

    Study(Rules rules) {
        this.rules = rules;
        dealerHands = Frozen.generate(Kinds.COUNT, kind -> new DealerHands(rules, Kinds.card(kind)));
        Map<String, Map<String, String>> columns = new HashMap<>();
        expectedValue = sum(rules.shoe(), rounds -> {
            double value = rounds.bestValue();
            columns.put(Kinds.label(Kinds.of(rounds.values.upCard.rank())), ChartColumn.cells(rounds));
            return value;
        });
        chart = Chart.of(
                rules,
                (row, column) -> Objects.requireNonNull(columns.get(column)).getOrDefault(row, ""));
    }

    DealerHands dealerHands(Card upCard) {
        return dealerHands.get(Kinds.of(upCard.rank()));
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

    /** One up card at a time, so that only its working is in memory. */
    private double sum(Pile shoe, ToDoubleFunction<UpCard> value) {
        double sum = 0;
        for (DealerHands dealer : dealerHands) {
            sum += value.applyAsDouble(new UpCard(rules, dealer, shoe));
        }
        return sum;
    }
}
