package io.blackjack.table.save;

import io.blackjack.rules.Action;
import java.util.List;
import java.util.Optional;

/** One thing that a saved round went through. */
public record Step(Kind kind, Optional<Action> action, List<Holding> changed) {
    public static final Step TIMEOUT = new Step(Kind.TIMEOUT, Optional.empty(), List.of());
    public static final Step VOID = new Step(Kind.VOID, Optional.empty(), List.of());

    public enum Kind {
        /** The pending decision was taken. */
        PLAY,
        TIMEOUT,
        VOID,
        /** Since the last step, seats got other funds or began to leave, by however many moves. */
        CHANGE
    }

    public static Step playing(Action action) {
        return new Step(Kind.PLAY, Optional.of(action), List.of());
    }

    public static Step changing(List<Holding> changed) {
        return new Step(Kind.CHANGE, Optional.empty(), changed);
    }
}
