package io.blackjack.simulation;

import io.blackjack.engine.Hand;
import io.blackjack.engine.SettlementKey;
import io.blackjack.rules.Rules;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * Builds a table that plays a hand by lookup: {@code state = next[state + zone + face]} for each card, until the state
 * is negative. Its complement is then the index of the hand's ending. A zone is a stretch of counts that play alike,
 * numbered in steps of the number of faces. The first row is all zeros, and is no state's.
 */
final class Machine {
    private final Rules rules;
    private final int faces;
    private final int width;
    private final Map<Object, Integer> statesByKey = new HashMap<>();
    private final Map<IntBuffer, Integer> statesByRow = new HashMap<>();
    private final Map<SettlementKey, Integer> endingsByKey = new HashMap<>();
    private final List<Hand> endings = new ArrayList<>();

    Machine(Rules rules, int faces, int zones) {
        this.rules = rules;
        this.faces = faces;
        width = faces * zones;
    }

    /**
     * The state that takes a card. Equal keys must play on alike; states that turn out to are merged as well.
     *
     * @param afterFace gives the state in each zone
     */
    int drawing(Object key, IntFunction<int[]> afterFace) {
        Integer state = statesByKey.get(key);
        if (state == null) {
            int[] row = new int[width];
            for (int face = 0; face < faces; face++) {
                int[] byZone = afterFace.apply(face);
                for (int zone = 0; zone < byZone.length; zone++) {
                    row[zone * faces + face] = byZone[zone];
                }
            }
            state = statesByRow.computeIfAbsent(IntBuffer.wrap(row), added -> (statesByRow.size() + 1) * width);
            statesByKey.put(key, state);
        }
        return state;
    }

    /** The state of a finished hand, shared by all that settle alike. */
    int ending(Hand hand) {
        return ~endingsByKey.computeIfAbsent(SettlementKey.of(rules, hand), added -> {
            endings.add(hand);
            return endings.size() - 1;
        });
    }

    /** The state after a card, without a branch: an ended hand looks in the row of zeros, and so stays as it is. */
    static int step(int[] next, int state, int zoneAndFace) {
        int ended = state >> 31;
        return (state & ended) | next[(state & ~ended) + zoneAndFace];
    }

    List<Hand> endings() {
        return endings;
    }

    int[] next() {
        int[] next = new int[(statesByRow.size() + 1) * width];
        statesByRow.forEach((row, state) -> System.arraycopy(row.array(), 0, next, state, width));
        return next;
    }
}
