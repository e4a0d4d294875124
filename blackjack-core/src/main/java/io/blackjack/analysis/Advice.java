package io.blackjack.analysis;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.internal.Json;
import io.blackjack.rules.Action;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** What each legal action of one decision is worth, as expected profit per unit of initial bet. */
public final class Advice {
    /** Two values that differ by less than this are taken as equal. */
    private static final double ROUNDING_ERROR = 1e-12;

    private final Map<Action, Double> evs;
    private final Action basic;
    private final Standard standard;
    private final Optional<Action> unaffordable;
    private final boolean isRounded;

    /**
     * What actions are graded by.
     *
     * @param name what a program called a standard of its own, in its own language; empty for basic strategy
     */
    public record Standard(Optional<String> name) {
        /** The chart that the analysis works out for the rules. */
        public static final Standard BASIC_STRATEGY = new Standard(Optional.empty());
    }

    private Advice(
            Map<Action, Double> evs,
            Action basic,
            Standard standard,
            Optional<Action> unaffordable,
            boolean isRounded) {
        this.evs = Collections.unmodifiableMap(evs);
        this.basic = basic;
        this.standard = standard;
        this.unaffordable = unaffordable;
        this.isRounded = isRounded;
    }

    /** Takes the values of the legal actions, together with those that only chips stand in the way of. */
    static Advice of(Map<Action, Double> values, Set<Action> legal, Action basic, boolean isRounded) {
        Map<Action, Double> evs = new EnumMap<>(values);
        evs.keySet().retainAll(legal);
        double bestLegal = Collections.max(evs.values());
        Optional<Action> unaffordable = values.entrySet().stream()
                .filter(value -> value.getValue() > bestLegal + ROUNDING_ERROR)
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
        return new Advice(evs, basic, Standard.BASIC_STRATEGY, unaffordable, isRounded);
    }

    /** {@return the action that is worth most for the unseen cards} In a tie, {@link #basic()} is preferred. */
    public Action best() {
        Action best = basic;
        for (Action action : evs.keySet()) {
            if (ev(action) > ev(best) + ROUNDING_ERROR) {
                best = action;
            }
        }
        return best;
    }

    /** {@return the action of the basic strategy chart, which looks only at the total and the up card} */
    public Action basic() {
        return basic;
    }

    /** {@return the double or split that would be better than {@link #best()}, if the seat cannot pay for it} */
    public Optional<Action> unaffordable() {
        return unaffordable;
    }

    /** {@return whether the values are for a bet on which the table rounds some payouts down} */
    public boolean isRounded() {
        return isRounded;
    }

    /** {@return each legal action with its value, in the order of {@link Action}} */
    public Map<Action, Double> evs() {
        return evs;
    }

    /**
     * Returns the expected value of one action.
     *
     * @param action a legal action
     * @return its expected profit, with the best play after it
     * @throws BlackjackException {@code ILLEGAL_ACTION} if the action is not legal
     */
    public double ev(Action action) {
        Double ev = evs.get(action);
        if (ev == null) {
            throw new BlackjackException(
                    ILLEGAL_ACTION,
                    "refusal.action.not-now",
                    Detail.of("action", Detail.Kind.ACTION, action),
                    Detail.oneOf("actions", Detail.Kind.ACTION, evs.keySet()),
                    Detail.why("not-now"));
        }
        return ev;
    }

    /**
     * Returns what a player's action loses against basic strategy.
     *
     * @param action a legal action
     * @return how much less it is worth than {@link #basic()}; 0 if it is that action, or is as good for these cards
     * @throws BlackjackException {@code ILLEGAL_ACTION} if the action is not legal
     */
    public double cost(Action action) {
        double cost = ev(basic) - ev(action);
        return cost > ROUNDING_ERROR ? cost : 0;
    }

    /**
     * Returns whether an action counts against a player's accuracy. An action other than {@link #basic()} does not
     * count if it loses nothing with these cards.
     *
     * @param action a legal action
     * @return whether its {@link #cost} is above 0
     * @throws BlackjackException {@code ILLEGAL_ACTION} if the action is not legal
     */
    public boolean isMistake(Action action) {
        return cost(action) > 0;
    }

    /**
     * Returns advice that grades actions by another standard than basic strategy, such as a counter's indices.
     *
     * @param standard the standard's name as a sentence would use it, such as {@code the count}
     * @param action the action that the standard calls for, which must be legal
     * @return the same values, with that action as {@link #basic()}
     * @throws BlackjackException {@code ILLEGAL_ACTION} if the action is not legal
     */
    public Advice gradedBy(String standard, Action action) {
        ev(action); // This refuses an action that is not legal.
        return new Advice(evs, action, new Standard(Optional.of(standard)), unaffordable, isRounded);
    }

    /** {@return where {@link #basic()} comes from: basic strategy, unless {@link #gradedBy} named another} */
    public Standard standard() {
        return standard;
    }

    /** {@return one line of JSON, as the console gives it; later releases may add fields} */
    public String toJson() {
        Json values = new Json();
        Json costs = new Json();
        evs.forEach((action, ev) -> {
            values.with(action.toString(), ev);
            costs.with(action.toString(), cost(action));
        });
        return new Json()
                .with("best", best())
                .with("basic", basic)
                .with("ev", values)
                .with("cost", costs)
                .with("unaffordable", unaffordable)
                .toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Advice advice
                && evs.equals(advice.evs)
                && basic == advice.basic
                && unaffordable.equals(advice.unaffordable);
    }

    @Override
    public int hashCode() {
        return Objects.hash(evs, basic);
    }

    /** {@return the same as {@link #toJson()}} */
    @Override
    public String toString() {
        return toJson();
    }
}
