package io.blackjack.simulation;

import io.blackjack.engine.Hand;
import io.blackjack.engine.Payouts;
import io.blackjack.internal.Frozen;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Builds a table that plays a hand by lookup: {@code state = next[state + face]} for each card, until the state is
 * negative. Its complement is then the index of the hand's ending. The first row is all zeros, and is no state's.
 */
final class Machine {
    private final Rules rules;
    private final int faces;
    private final List<Integer> next;
    private final Map<Object, Integer> statesByKey = new HashMap<>();
    private final Map<List<Integer>, Integer> statesByRow = new HashMap<>();
    private final Map<List<Object>, Integer> endingsByKey = new HashMap<>();
    private final List<Hand> endings = new ArrayList<>();

    Machine(Rules rules, int faces) {
        this.rules = rules;
        this.faces = faces;
        next = new ArrayList<>(Collections.nCopies(faces, 0));
    }

    /** The state that takes a card. Equal keys must play on alike; states that turn out to are merged as well. */
    int drawing(Object key, IntUnaryOperator afterFace) {
        Integer state = statesByKey.get(key);
        if (state == null) {
            List<Integer> row = IntStream.range(0, faces).map(afterFace).boxed().collect(Frozen.toList());
            state = statesByRow.computeIfAbsent(row, added -> {
                next.addAll(added);
                return next.size() - added.size();
            });
            statesByKey.put(key, state);
        }
        return state;
    }

    /** The state of a finished hand, shared by all that settle alike. */
    int ending(Hand hand) {
        return ~endingsByKey.computeIfAbsent(Payouts.likeness(rules, hand), added -> {
            endings.add(hand);
            return endings.size() - 1;
        });
    }

    /** The state after a card, without a branch: an ended hand looks in the row of zeros, and so stays as it is. */
    static int step(int[] next, int state, int face) {
        int ended = state >> 31;
        return (state & ended) | next[(state & ~ended) + face];
    }

    List<Hand> endings() {
        return endings;
    }

    int[] next() {
        return next.stream().mapToInt(Integer::intValue).toArray();
    }
}
