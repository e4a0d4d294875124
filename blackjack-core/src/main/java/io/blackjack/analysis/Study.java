package io.blackjack.analysis;

import io.blackjack.cards.Card;
import io.blackjack.cards.CardCounts;
import io.blackjack.engine.Kinds;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The analysis of a whole round off the top of a full shoe. It keeps the answers, and none of the working. */
final class Study {
    private final List<DealerHands> dealerHands = new ArrayList<>();
    private final double expectedValue;
    private final Chart chart;

    Study(Rules rules) {
        CardCounts shoe = CardCounts.ofDecks(rules.decks());
        Map<String, Map<String, String>> columns = new HashMap<>();
        double sum = 0;
        for (int kind = 0; kind < Kinds.COUNT; kind++) {
            Card upCard = Kinds.card(kind);
            dealerHands.add(new DealerHands(rules, upCard));
            HandValues values = new HandValues(rules, dealerHands.get(kind), new Pool(shoe.minus(List.of(upCard))));
            List<Opening> openings = Opening.all(values);
            double chance = new Pool(shoe).chance(0, kind);
            for (Opening opening : openings) {
                sum += chance * opening.chance() * (opening.bestValue() + values.endedByPeek(opening.holding()));
            }
            columns.put(Kinds.label(kind), ChartColumn.cells(values, openings));
        }
        expectedValue = sum;
        chart = Chart.of(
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
}
