package examples;

import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import io.blackjack.strategy.PlayerStrategy;
import io.blackjack.table.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Monte Carlo control with exploring starts, as in section 5.3 of Sutton and Barto's Reinforcement Learning. */
public final class Learner implements PlayerStrategy {
    /** A state, and an action taken in it. */
    private record Step(Score hand, int upCard, Action action) {}

    private final Map<Step, Double> meanReturn = new HashMap<>();
    private final Map<Step, Integer> visits = new HashMap<>();

    private Learner() {}

    /** The policy is greedy: it takes the action whose returns have been higher so far. */
    @Override
    public Action play(Decision decision) {
        double hit = meanReturn.getOrDefault(step(decision, Action.HIT), 0.0);
        double stand = meanReturn.getOrDefault(step(decision, Action.STAND), 0.0);
        return hit > stand ? Action.HIT : Action.STAND;
    }

    /**
     * Plays one round and learns from it. A deal can start in any state, so only the first action is left to chance.
     */
    private Table episode(Table before, Action firstAction) {
        Table table = before.deal();
        List<Step> steps = new ArrayList<>();
        while (table.view().phase().isInRound()) {
            Decision decision = Decision.of(table.view());
            Action action = steps.isEmpty() ? firstAction : play(decision);
            steps.add(step(decision, action));
            table = table.play(action);
        }
        double reward = table.view().seats().get(0).hands().get(0).payout().orElseThrow().toDouble();
        for (Step step : steps) {
            double mean = meanReturn.getOrDefault(step, 0.0);
            meanReturn.put(step, mean + (reward - mean) / visits.merge(step, 1, Integer::sum));
        }
        return table;
    }

    private static Step step(Decision decision, Action action) {
        return new Step(decision.score(), decision.upCardTotal(), action);
    }

    public static void main(String[] args) {
        Rules rules = Rules.parse("textbook");
        Table table = Table.open(rules, Seed.of(1)).join("Agent");
        Random random = new Random(1);
        Learner learner = new Learner();
        for (int episode = 0; episode < 500_000; episode++) {
            table = learner.episode(table, random.nextBoolean() ? Action.HIT : Action.STAND);
        }
        Chart learned = Chart.from(rules, learner);
        System.out.printf("The learned policy is worth %.6f%n", Analysis.expectedValue(rules, rules.shoe(), learned));
        System.out.printf("The best policy is worth    %.6f%n", Analysis.expectedValue(rules));
    }
}
