package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.UNSUPPORTED_RULE;
import static io.blackjack.internal.Refusal.typed;

import io.blackjack.internal.Refusal;
import io.blackjack.scoring.ScoringStrategy;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;

/**
 * Your own functions by their names. Rules print and save only the names, so {@link Rules#parse(String, OwnRules)} and
 * restoring a table need the functions again. {@link Rules#own()} gives those of one game, and {@link #and} joins them.
 */
public final class OwnRules {
    static final OwnRules NONE = new OwnRules(Map.of(), Map.of(), Map.of());

    static final Map<String, ScoringStrategy> BUILT_IN_SCORING =
            Map.of("standard", ScoringStrategy.standard(), "aces-low", ScoringStrategy.acesLow());

    private final Map<String, ScoringStrategy> scorings;
    private final Map<String, PayoutRule> payouts;
    private final Map<String, SideBet> sideBets;

    OwnRules(Map<String, ScoringStrategy> scorings, Map<String, PayoutRule> payouts, Map<String, SideBet> sideBets) {
        this.scorings = scorings;
        this.payouts = payouts;
        this.sideBets = sideBets;
    }

    /**
     * Takes scoring strategies alone.
     *
     * @param strategies by the names given to {@link Rules#withScoring}
     * @return those functions
     */
    public static OwnRules ofScoring(Map<String, ScoringStrategy> strategies) {
        return new OwnRules(new HashMap<>(strategies), Map.of(), Map.of());
    }

    /**
     * Joins the functions of two games.
     *
     * @param other whose function is taken where both have one of the same kind and name
     * @return all of them
     */
    public OwnRules and(OwnRules other) {
        return new OwnRules(
                both(scorings, other.scorings), both(payouts, other.payouts), both(sideBets, other.sideBets));
    }

    Optional<ScoringStrategy> scoring(String name) {
        return Optional.ofNullable(BUILT_IN_SCORING.getOrDefault(name, scorings.get(name)));
    }

    PayoutRule payout(String name) {
        return given(payouts, "payout rule", name);
    }

    SideBet sideBet(String name) {
        return given(sideBets, "side bet", name);
    }

    /** A name must read back, and must not hide one that the notation has. */
    static void requireName(String what, String name, Collection<String> taken) {
        if (!Values.NAME.matcher(name).matches() || taken.contains(name)) {
            throw Refusal.of(
                    INVALID,
                    "A " + what
                            + " cannot be called \"{text}\". Use up to 64 lower-case letters, digits and"
                            + " hyphens, other than {taken or}.",
                    typed(name),
                    new TreeSet<>(taken));
        }
    }

    private static <F> F given(Map<String, F> functions, String what, String name) {
        F function = functions.get(name);
        if (function == null) {
            throw Refusal.of(
                    UNSUPPORTED_RULE,
                    "These rules have the " + what + " \"{name}\", and no function of that name was given.",
                    typed(name));
        }
        return function;
    }

    private static <F> Map<String, F> both(Map<String, F> one, Map<String, F> other) {
        Map<String, F> both = new HashMap<>(one);
        both.putAll(other);
        return both;
    }
}
