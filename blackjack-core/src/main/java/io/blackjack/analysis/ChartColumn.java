package io.blackjack.analysis;

import io.blackjack.engine.Kinds;
import io.blackjack.rules.Action;
import io.blackjack.scoring.Score;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * Total-dependent basic strategy against one up card. A total takes the action that does best over all the holdings
 * that make it, each weighted by how often it comes up, when later cards are played by this same column.
 */
final class ChartColumn {
    private final HandValues values;
    private final List<Opening> openings;
    private final Map<Score, Map<Holding, Double>> weightsByTotal = new HashMap<>();
    private final Map<Score, Boolean> hitsByTotal = new HashMap<>();
    private final Map<Holding, Double> hitValues = new HashMap<>();

    private ChartColumn(HandValues values, List<Opening> openings) {
        this.values = values;
        this.openings = openings;
    }

    /** The cells by the names of their rows. */
    static Map<String, String> cells(HandValues values, List<Opening> openings) {
        ChartColumn column = new ChartColumn(values, openings);
        column.weigh();
        Map<String, String> cells = new HashMap<>();
        for (int total = 4; total <= 21; total++) {
            cells.put("hard " + total, column.totalCell(Score.hard(total)));
            cells.put("soft " + total, column.totalCell(Score.soft(total)));
        }
        for (Opening opening : openings) {
            if (opening.holding().hand.isPair(values.rules)) {
                int kind = Kinds.of(opening.holding().hand.first().rank());
                cells.put("pair " + Kinds.label(kind), column.pairCell(opening));
            }
        }
        return cells;
    }

    /**
     * Finds how often each holding has to hit or stand under best play. Surrender is left out, so that the small letter
     * after an R is the one that a table without it would have.
     */
    private void weigh() {
        Deque<Holding> queue = new ArrayDeque<>();
        for (Opening opening : openings) {
            Holding holding = opening.holding();
            if (!opening.allows(Action.SPLIT)) {
                addWeight(holding, opening.chance());
            }
            double hit = opening.value(Action.HIT);
            if (hit > Math.max(opening.value(Action.DOUBLE), opening.value(Action.SPLIT)) && values.hits(holding)) {
                passOn(holding, opening.chance(), queue);
            }
        }
        // Shorter holdings come first, so each has its whole weight by its turn.
        while (!queue.isEmpty()) {
            Holding holding = queue.remove();
            if (values.hits(holding)) {
                passOn(holding, weights(holding.hand.score()).getOrDefault(holding, 0.0), queue);
            }
        }
    }

    private void passOn(Holding holding, double weight, Deque<Holding> queue) {
        for (int kind = 0; kind < Kinds.COUNT; kind++) {
            double chance = values.pool.chance(holding.drawn, kind);
            if (chance > 0 && addWeight(values.plus(holding, kind), weight * chance)) {
                queue.add(values.plus(holding, kind));
            }
        }
    }

    /** Returns whether the holding is open and was not met before. */
    private boolean addWeight(Holding holding, double weight) {
        if (holding.over) {
            return false;
        }
        Map<Holding, Double> weights = weights(holding.hand.score());
        boolean first = !weights.containsKey(holding);
        weights.merge(holding, weight, Double::sum);
        return first;
    }

    private Map<Holding, Double> weights(Score total) {
        return weightsByTotal.computeIfAbsent(total, key -> new LinkedHashMap<>());
    }

    private boolean hits(Score total) {
        Boolean hits = hitsByTotal.get(total);
        if (hits == null) {
            double gain = 0;
            for (Map.Entry<Holding, Double> held : weights(total).entrySet()) {
                gain += held.getValue() * (hit(held.getKey()) - values.stand(held.getKey()));
            }
            hits = gain > 0;
            hitsByTotal.put(total, hits);
        }
        return hits;
    }

    private double hit(Holding holding) {
        Double value = hitValues.get(holding);
        if (value == null) {
            value = values.afterCard(holding, holding.drawn, (next, drawn) -> byTotal(next));
            hitValues.put(holding, value);
        }
        return value;
    }

    private double byTotal(Holding holding) {
        return !holding.over && hits(holding.hand.score()) ? hit(holding) : values.stand(holding);
    }

    private String totalCell(Score total) {
        Predicate<Opening> inRow = opening ->
                !opening.allows(Action.SPLIT) && opening.holding().hand.score().equals(total);
        double plain = mean(inRow, opening -> byTotal(opening.holding()));
        double doubled = mean(inRow, opening -> opening.value(Action.DOUBLE));
        double surrendered = mean(inRow, opening -> opening.value(Action.SURRENDER));
        return cell(hits(total), plain, doubled, surrendered);
    }

    private String pairCell(Opening pair) {
        Holding holding = pair.holding();
        if (!pair.allows(Action.SPLIT)) {
            // The chart plays such a pair by its total, and has no row to double or surrender 2 2 or A A by.
            boolean hasRow =
                    holding.hand.score().total() >= (holding.hand.score().isSoft() ? 13 : 5);
            return hasRow ? totalCell(holding.hand.score()) : hits(holding.hand.score()) ? "H" : "S";
        }
        double plain = Math.max(hit(holding), values.stand(holding));
        double split = pair.value(Action.SPLIT);
        if (split > Math.max(plain, pair.value(Action.DOUBLE))) {
            return pair.value(Action.SURRENDER) > split ? "Rp" : "P";
        }
        boolean hits = hit(holding) > values.stand(holding);
        return cell(hits, plain, pair.value(Action.DOUBLE), pair.value(Action.SURRENDER));
    }

    private static String cell(boolean hits, double plain, double doubled, double surrendered) {
        if (Math.max(doubled, surrendered) <= plain) {
            return hits ? "H" : "S";
        }
        return (doubled > surrendered ? "D" : "R") + (hits ? "h" : "s");
    }

    /** Not divided by the row's chance, which all that it is compared with share. */
    private double mean(Predicate<Opening> inRow, ToDoubleFunction<Opening> value) {
        double sum = 0;
        for (Opening opening : openings) {
            sum += inRow.test(opening) ? opening.chance() * value.applyAsDouble(opening) : 0;
        }
        return sum;
    }
}
