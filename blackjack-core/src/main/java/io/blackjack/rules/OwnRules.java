package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.UNSUPPORTED_RULE;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.scoring.CardValues;
import io.blackjack.scoring.ScoringStrategy;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;

/**
 * Holds your own scoring strategies, payout rules and side bets by their names. Rules print and save only the names, so
 * {@link Rules#parse(String, OwnRules)} and restoring a table need the functions again. {@link Rules#own()} gives those
 * of one game, and {@link #and} joins those of several.
 */
public final class OwnRules {
    /** No function at all. */
    static final OwnRules NONE = new OwnRules(Map.of(), Map.of(), Map.of());

    static final Map<String, ScoringStrategy> BUILT_IN_SCORING =
            Map.of("standard", ScoringStrategy.standard(), "aces-low", ScoringStrategy.acesLow());

    private final Map<String, ScoringStrategy> scorings;
    private final Map<String, PayoutRule> payouts;
    private final Map<String, SideBet> sideBets;

    private OwnRules(
            Map<String, ScoringStrategy> scorings, Map<String, PayoutRule> payouts, Map<String, SideBet> sideBets) {
        this.scorings = scorings;
        this.payouts = payouts;
        this.sideBets = sideBets;
    }

    static OwnRules ofScoring(String name, ScoringStrategy strategy) {
        return new OwnRules(Map.of(name, strategy), Map.of(), Map.of());
    }

    /**
     * Joins the functions of two games.
     *
     * @param other another game's functions, which win where both have one of the same kind and name
     * @return the functions of both
     */
    public OwnRules and(OwnRules other) {
        return new OwnRules(
                merged(scorings, other.scorings), merged(payouts, other.payouts), merged(sideBets, other.sideBets));
    }

    static OwnRules ofPayout(String name, PayoutRule rule) {
        return new OwnRules(Map.of(), Map.of(name, rule), Map.of());
    }

    static OwnRules ofSideBet(String name, SideBet bet) {
        return new OwnRules(Map.of(), Map.of(), Map.of(name, bet));
    }

    /** Finds a scoring strategy. A built-in one cannot be replaced. */
    Optional<ScoringStrategy> scoring(String name) {
        if (ValuesNotation.isValues(name)) {
            return Optional.of(CardValues.of(ValuesNotation.read(name)));
        }
        return Optional.ofNullable(BUILT_IN_SCORING.getOrDefault(name, scorings.get(name)));
    }

    PayoutRule payout(String name) {
        return require(payouts, "refusal.rules.no-such-payout", name);
    }

    SideBet sideBet(String name) {
        return require(sideBets, "refusal.rules.no-such-side-bet", name);
    }

    /** Refuses a function's name if the notation could not read it back, or already uses it for something else. */
    static void requireName(String what, String name, Collection<String> taken) {
        if (!ValueType.NAME.matcher(name).matches() || taken.contains(name)) {
            throw new BlackjackException(
                    INVALID,
                    "A " + what
                            + " cannot be called \"{text}\". Use up to 64 lower-case letters, digits and"
                            + " hyphens, other than {taken or}.",
                    name,
                    new TreeSet<>(taken));
        }
    }

    private static <F> F require(Map<String, F> functions, String keyOfRefusal, String name) {
        F function = functions.get(name);
        if (function == null) {
            throw new BlackjackException(
                    UNSUPPORTED_RULE,
                    keyOfRefusal,
                    Detail.of("name", Detail.Kind.TYPED, name),
                    Detail.why("not-given"));
        }
        return function;
    }

    private static <F> Map<String, F> merged(Map<String, F> one, Map<String, F> other) {
        Map<String, F> merged = new HashMap<>(one);
        merged.putAll(other);
        return merged;
    }
}
