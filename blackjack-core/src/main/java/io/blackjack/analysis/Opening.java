package io.blackjack.analysis;

import io.blackjack.engine.Kinds;
import io.blackjack.rules.Action;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Two cards that a player may be dealt against one up card.
 *
 * @param values what each legal action is worth; a hand that ends by itself can only stand
 */
record Opening(Holding holding, double chance, Map<Action, Double> values) {
    static List<Opening> all(HandValues hands) {
        List<Opening> openings = new ArrayList<>();
        for (int low = 0; low < Kinds.COUNT; low++) {
            for (int high = low; high < Kinds.COUNT; high++) {
                double inOrder = hands.pool.chance(0, low) * hands.pool.chance(Pool.one(low), high);
                Holding holding = hands.holding(List.of(Kinds.card(low), Kinds.card(high)));
                Map<Action, Double> values = new EnumMap<>(Map.of(Action.STAND, hands.stand(holding)));
                hands.actions(holding).forEach(action -> values.put(action, hands.value(holding, action, 1)));
                openings.add(new Opening(holding, low == high ? inOrder : 2 * inOrder, values));
            }
        }
        return openings;
    }

    double bestValue() {
        return Collections.max(values.values());
    }

    boolean allows(Action action) {
        return values.containsKey(action);
    }

    /** Minus infinity for an action that is not allowed. */
    double value(Action action) {
        return values.getOrDefault(action, Double.NEGATIVE_INFINITY);
    }
}
