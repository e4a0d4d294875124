package io.blackjack.analysis;

import io.blackjack.engine.CardKinds;
import io.blackjack.rules.Action;
import io.blackjack.scoring.Score;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * How often each holding comes to a decision under best play, by its total. Surrender is left out, so that the small
 * letter after an R is the one that a table without it would have.
 */
final class Weights {
    /** That of a double which best play does not make, so that a row which it never reaches still gets an answer. */
    private static final double BY_MISTAKE = 1e-9;

    private final UpCard rounds;
    private final HandValues values;
    private final Map<Score, Map<Holding, Double>> byTotal = new HashMap<>();
    private final Map<Integer, Map<Holding, Double>> doubledByRow = new HashMap<>();
    private final Deque<Holding> queue = new ArrayDeque<>();

    Weights(UpCard rounds) {
        this.rounds = rounds;
        this.values = rounds.values;
        for (Opening opening : rounds.openings) {
            if (!opening.allows(Action.SPLIT)) {
                add(opening.holding, opening.chance);
            }
            passOn(opening.holding, opening.chance, rounds.value(opening, Action.SPLIT));
        }
        // Shorter holdings come first, so each has its whole weight by its turn.
        while (!queue.isEmpty()) {
            Holding holding = queue.remove();
            passOn(holding, met(holding.hand().score()).getOrDefault(holding, 0.0), Double.NEGATIVE_INFINITY);
        }
    }

    /** Lower totals share the first row. */
    static int rescueRow(int total) {
        return Math.max(total, 12);
    }

    static double sum(Map<Holding, Double> weights, ToDoubleFunction<Holding> value) {
        double sum = 0;
        for (Map.Entry<Holding, Double> held : weights.entrySet()) {
            sum += held.getValue() * value.applyAsDouble(held.getKey());
        }
        return sum;
    }

    Map<Holding, Double> met(Score total) {
        return byTotal.computeIfAbsent(total, key -> new LinkedHashMap<>());
    }

    /** Where best play never comes to the total, all that could make it count alike. */
    Map<Holding, Double> of(Score total) {
        if (!met(total).isEmpty()) {
            return met(total);
        }
        Map<Holding, Double> all = new LinkedHashMap<>();
        values.holdings.metSoFar().stream()
                .filter(holding ->
                        !holding.isOver() && holding.hand().score().equals(total) && values.pool.holds(holding.drawn))
                .forEach(holding -> all.put(holding, 1.0));
        return all;
    }

    Map<Holding, Double> afterDoubling(int row) {
        return doubledByRow.computeIfAbsent(row, key -> new LinkedHashMap<>());
    }

    private void passOn(Holding holding, double weight, double split) {
        if (holding.isOver()) {
            return;
        }
        boolean mayDouble = holding.actions().contains(Action.DOUBLE);
        double doubled = mayDouble ? rounds.best.value(holding, Action.DOUBLE) : Double.NEGATIVE_INFINITY;
        double hit = rounds.best.value(holding, Action.HIT);
        double stand = rounds.best.value(holding, Action.STAND);
        for (int kind = 0; kind < CardKinds.COUNT; kind++) {
            double chance = values.pool.chance(holding.drawn, kind);
            Holding next = chance > 0 ? values.holdings.plus(holding, kind) : null;
            if (next != null && hit > Math.max(stand, Math.max(doubled, split)) && add(next, weight * chance)) {
                queue.add(next);
            }
            if (next != null && mayDouble && next.outlook.mayRescue) {
                double often = doubled > Math.max(stand, Math.max(hit, split)) ? 1 : BY_MISTAKE;
                afterDoubling(rescueRow(next.hand().score().total())).merge(next, often * weight * chance, Double::sum);
            }
        }
    }

    /** Returns whether the holding is open and was not met before. */
    private boolean add(Holding holding, double weight) {
        if (holding.isOver()) {
            return false;
        }
        Map<Holding, Double> weights = met(holding.hand().score());
        boolean first = !weights.containsKey(holding);
        weights.merge(holding, weight, Double::sum);
        return first;
    }
}
