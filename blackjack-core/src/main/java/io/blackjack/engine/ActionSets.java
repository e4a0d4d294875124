package io.blackjack.engine;

import io.blackjack.internal.Lists;
import io.blackjack.rules.Action;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Holds every possible set of actions, so that no decision has to allocate one. The sets are unmodifiable, iterate in
 * the order of {@link Action}, and are looked up by a number with one {@link #bit} for each member.
 */
public final class ActionSets {
    private static final List<Set<Action>> SETS = IntStream.range(0, 1 << Action.values().length)
            .mapToObj(ActionSets::make)
            .collect(Lists.toList());

    public static final Set<Action> INSURANCE = of(bit(Action.INSURE) | bit(Action.DECLINE));

    private ActionSets() {}

    static int bit(Action action) {
        return 1 << action.ordinal();
    }

    static Set<Action> of(int bits) {
        return SETS.get(bits);
    }

    private static Set<Action> make(int bits) {
        Set<Action> set = EnumSet.noneOf(Action.class);
        Arrays.stream(Action.values())
                .filter(action -> (bits & bit(action)) != 0)
                .forEach(set::add);
        return Collections.unmodifiableSet(set);
    }
}
