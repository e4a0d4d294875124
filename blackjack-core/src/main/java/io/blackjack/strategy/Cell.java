package io.blackjack.strategy;

import io.blackjack.rules.Action;
import java.util.Locale;
import java.util.Set;

/** What a chart says for one hand against one up card: a first choice, and a second for when that is not allowed. */
enum Cell {
    H(Action.HIT, Action.HIT),
    S(Action.STAND, Action.STAND),
    P(Action.SPLIT, Action.SPLIT),
    DH(Action.DOUBLE, Action.HIT),
    DS(Action.DOUBLE, Action.STAND),
    RH(Action.SURRENDER, Action.HIT),
    RS(Action.SURRENDER, Action.STAND),
    RP(Action.SURRENDER, Action.SPLIT);

    private final Action first;
    private final Action second;

    Cell(Action first, Action second) {
        this.first = first;
        this.second = second;
    }

    /** The same play after a surrender that is not allowed. */
    Cell surrendering() {
        return second == Action.HIT ? RH : second == Action.STAND ? RS : RP;
    }

    /** What is left without doubling and surrender. */
    Cell fallback() {
        return second == Action.HIT ? H : second == Action.STAND ? S : P;
    }

    Action choose(Set<Action> legal) {
        return legal.contains(first) ? first : second(legal);
    }

    /** A split ace may be unable to hit, but every hand can stand. */
    Action second(Set<Action> legal) {
        return legal.contains(second) ? second : Action.STAND;
    }

    @Override
    public String toString() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }
}
