package io.blackjack.analysis;

import io.blackjack.engine.CardKinds;
import io.blackjack.rules.Action;
import io.blackjack.scoring.Score;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Total-dependent basic strategy against one up card. A total takes the action that does best over all the holdings
 * that make it, each weighted by how often it comes up, when later cards are played by this same column.
 */
final class ChartColumn implements Policy {
    private final UpCard rounds;
    private final Weights weights;
    private final Playout byTotal;
    private final Map<Holding, Double> suitGains = new HashMap<>();
    private final Map<Score, Boolean> hitsByTotal = new HashMap<>();
    private final Map<Score, Boolean> doublesByTotal = new HashMap<>();
    private final Map<Integer, Boolean> rescuesByTotal = new HashMap<>();

    private ChartColumn(UpCard rounds) {
        this.rounds = rounds;
        weights = new Weights(rounds);
        byTotal = Playout.unsplit(rounds.values, this);
        rounds.openings.forEach(opening -> suitGains.put(opening.holding, opening.suitGain()));
    }

    /** The cells by the names of their rows. */
    static Map<String, String> cells(UpCard rounds) {
        ChartColumn column = new ChartColumn(rounds);
        Map<String, String> cells = new HashMap<>();
        for (int total = 4; total <= 21; total++) {
            cells.put("hard " + total, column.totalCell(Score.hard(total)));
            cells.put("soft " + total, column.totalCell(Score.soft(total)));
            cells.put("rescue " + total, column.rescues(total) ? "R" : "S");
        }
        for (int kind = 0; kind < CardKinds.COUNT; kind++) {
            Holding pair = rounds.values.holdings.of(List.of(CardKinds.card(kind), CardKinds.card(kind)));
            Optional<Opening> opening = rounds.opening(pair).filter(dealt -> dealt.allows(Action.SPLIT));
            cells.put(
                    "pair " + CardKinds.label(kind),
                    opening.map(column::pairCell).orElseGet(() -> column.unsplitCell(pair)));
        }
        return cells;
    }

    @Override
    public Action choose(Holding holding, Set<Action> legal, double suitGain) {
        Score total = holding.hand().score();
        return legal.contains(Action.DOUBLE) && doubles(total) ? Action.DOUBLE : hitOrStand(total);
    }

    @Override
    public boolean rescues(Holding doubled) {
        return rescues(doubled.hand().score().total());
    }

    private boolean rescues(int total) {
        return decided(
                rescuesByTotal,
                Weights.rescueRow(total),
                row -> Weights.sum(weights.afterDoubling(row), rounds.best::gainOfRescue) > 0);
    }

    private Action hitOrStand(Score total) {
        boolean hits = decided(hitsByTotal, total, row -> {
            Map<Holding, Double> held = weights.of(row);
            // Perhaps no hand of this shoe makes the total.
            return held.isEmpty()
                    ? row.total() < 17
                    : Weights.sum(held, holding -> value(holding, Action.HIT) - value(holding, Action.STAND)) > 0;
        });
        return hits ? Action.HIT : Action.STAND;
    }

    private boolean doubles(Score total) {
        return decided(
                doublesByTotal,
                total,
                row -> Weights.sum(
                                weights.met(row),
                                holding -> holding.actions().contains(Action.DOUBLE)
                                        ? value(holding, Action.DOUBLE) - value(holding, hitOrStand(row))
                                        : 0)
                        > 0);
    }

    /** One decision leads to others, which a map's own computeIfAbsent does not allow. */
    private static <K> boolean decided(Map<K, Boolean> known, K row, Predicate<K> decision) {
        Boolean answer = known.get(row);
        if (answer == null) {
            answer = decision.test(row);
            known.put(row, answer);
        }
        return answer;
    }

    private double value(Holding holding, Action action) {
        if (action == Action.HIT) {
            return byTotal.value(holding, action) + suitGains.getOrDefault(holding, 0.0);
        }
        return action == Action.DOUBLE ? byTotal.value(holding, action) : rounds.best.value(holding, action);
    }

    private String totalCell(Score total) {
        Action action = doubles(total) ? Action.DOUBLE : hitOrStand(total);
        double gain = 0;
        boolean offered = false;
        for (Opening opening : rounds.openings) {
            if (opening.allows(Action.SURRENDER)
                    && !opening.allows(Action.SPLIT)
                    && opening.holding.hand().score().equals(total)) {
                Action otherwise = opening.allows(action) ? action : hitOrStand(total);
                gain += opening.chance * (value(opening.holding, Action.SURRENDER) - value(opening.holding, otherwise));
                offered = true;
            }
        }
        return cell(offered && gain > 0 ? Action.SURRENDER : action, hitOrStand(total));
    }

    /** The chart plays such a pair by its total, and has no row to double or surrender 2 2 or A A by. */
    private String unsplitCell(Holding pair) {
        Score total = pair.hand().score();
        return total.total() >= (total.isSoft() ? 13 : 5)
                ? totalCell(total)
                : cell(hitOrStand(total), hitOrStand(total));
    }

    private String pairCell(Opening pair) {
        Holding holding = pair.holding;
        Action plain = value(holding, Action.HIT) > value(holding, Action.STAND) ? Action.HIT : Action.STAND;
        Action action = pair.allows(Action.DOUBLE) && value(holding, Action.DOUBLE) > value(holding, plain)
                ? Action.DOUBLE
                : plain;
        double split = rounds.value(pair, Action.SPLIT);
        boolean surrenders = rounds.value(pair, Action.SURRENDER) > Math.max(split, value(holding, action));
        if (split > value(holding, action)) {
            return surrenders ? "Rp" : "P";
        }
        return cell(surrenders ? Action.SURRENDER : action, plain);
    }

    private static String cell(Action action, Action otherwise) {
        String letter = otherwise == Action.HIT ? "h" : "s";
        return action == otherwise ? letter : (action == Action.DOUBLE ? "D" : "R") + letter;
    }
}
