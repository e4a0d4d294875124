package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.engine.CardKinds;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The policy that plays as a chart would at a table. */
final class ChartPolicy implements Policy {
    private final Chart chart;
    private final Rules rules;
    private final Card upCard;
    private final Map<Situation, Action> choices = new HashMap<>();

    /** All that a chart looks at. The legal actions say whether the hand is a pair, and the score then says which. */
    private record Situation(Score score, Set<Action> legal) {}

    ChartPolicy(Chart chart, Rules rules, Card upCard) {
        this.chart = chart;
        // A decision refuses cards that the shoe lacks, and the example of a hand's class may hold such cards.
        this.rules = CardKinds.withEveryCard(rules);
        this.upCard = upCard;
    }

    @Override
    public Action choose(HandComposition hand, Set<Action> legal, double suitGain) {
        return choices.computeIfAbsent(
                new Situation(hand.score(), legal),
                key -> chart.play(
                        Decision.of(rules, hand.example().cards(), upCard).limitedTo(legal)));
    }

    @Override
    public boolean rescues(HandComposition doubled) {
        return chart.rescues(doubled.score(), upCard);
    }
}
