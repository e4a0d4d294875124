package io.blackjack.engine;

import io.blackjack.internal.Frozen;
import io.blackjack.rules.Action;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Every set of actions, made once, unmodifiable and in the order of {@link Action}. */
public final class Actions {
    private static final List<Set<Action>> SETS = IntStream.range(0, 1 << Action.values().length)
            .mapToObj(Actions::make)
            .collect(Frozen.toList());

    public static final Set<Action> INSURANCE = of(bit(Action.INSURE) | bit(Action.DECLINE));

    private Actions() {}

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
