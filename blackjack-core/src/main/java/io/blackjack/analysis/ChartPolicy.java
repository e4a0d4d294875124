package io.blackjack.analysis;

import io.blackjack.cards.Card;
import io.blackjack.engine.CardKinds;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Plays as a chart would at a table. */
final class ChartPolicy implements Policy {
    private final Chart chart;
    private final Rules rules;
    private final Card upCard;
    private final Map<List<Object>, Action> known = new HashMap<>();

    ChartPolicy(Chart chart, Rules rules, Card upCard) {
        this.chart = chart;
        this.rules = CardKinds.withEveryCard(rules);
        this.upCard = upCard;
    }

    @Override
    public Action choose(Holding holding, Set<Action> legal, double suitGain) {
        // A total and its actions also tell which pair it is.
        return known.computeIfAbsent(
                List.of(holding.hand().score(), legal),
                key -> chart.play(decision(holding).limitedTo(legal)));
    }

    @Override
    public boolean rescues(Holding doubled) {
        return chart.rescues(doubled.hand().score(), upCard);
    }

    private Decision decision(Holding holding) {
        return Decision.of(rules, holding.hand().cards(), upCard);
    }
}
