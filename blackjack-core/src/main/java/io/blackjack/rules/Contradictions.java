package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import java.util.List;

/** Refuses keys that do not go together, naming both and saying what to change. */
final class Contradictions {
    private final KeyValues values;

    private Contradictions(KeyValues values) {
        this.values = values;
    }

    static void refuseAny(Rules rules, KeyValues values) {
        Contradictions contradictions = new Contradictions(values);
        contradictions.check(rules);
        contradictions.checkNeeds();
    }

    private void check(Rules rules) {
        boolean late = rules.surrender() == SurrenderRule.LATE;
        boolean early = !late && rules.surrender() != SurrenderRule.NONE;
        if (late && !rules.hasHoleCard()) {
            throw clash(Keys.SURRENDER, Keys.HOLE, "hole=peek", "surrender=early", "surrender=es10", "surrender=none");
        }
        if (early && rules.hasHoleCard()) {
            throw refusal(
                    "refusal.rules.early-surrender-and-peek",
                    Keys.SURRENDER,
                    Keys.HOLE,
                    "hole=none",
                    "surrender=late",
                    "surrender=none");
        }
        if (rules.offersInsurance() && !rules.blackjackPays().isPresent()) {
            throw clash(Keys.INSURANCE, Keys.BLACKJACK, "insurance=no", "blackjack=3:2");
        }
        if (rules.maxBet().isLessThan(rules.minBet())) {
            throw refusal("refusal.rules.bets-and-chip", Keys.BETS, Keys.CHIP);
        }
        if (rules.losesOriginalBetsOnly() && rules.hasHoleCard()) {
            throw clash(Keys.OBO, Keys.HOLE, "hole=none", "obo=no");
        }
        for (Key<Boolean> needed : List.of(Keys.HIT_SPLIT_ACES, Keys.DAS)) {
            if (rules.allowsDoubleSplitAces() && !values.get(needed)) {
                throw clash(Keys.DOUBLE_SPLIT_ACES, needed, needed + "=yes", "double-split-aces=no");
            }
        }
        if (!rules.hasBets() && !rules.sideBets().isEmpty()) {
            String first = rules.sideBets().keySet().iterator().next();
            Key<?> bet = Keys.NAMES.contains(first) ? Keys.named(first) : Keys.OWN_SIDE_BETS;
            throw clash(bet, Keys.BETS, "bets=1-1000", bet + "=none");
        }
    }

    /** Checks the keys that need other keys to have certain values. */
    private void checkNeeds() {
        needsAny(Keys.SPOTS, Keys.BETS, "1-1000");
        for (Key<?> free : List.of(Keys.FREE_DOUBLE, Keys.FREE_SPLIT)) {
            needs(free, Keys.HOLE, "peek");
            needs(free, Keys.RESCUE, "no");
            needsAny(free, Keys.BETS, "1-1000");
        }
        needs(Keys.TWENTY_ONE_TIES_BLACKJACK, Keys.HOLE, "none");
        needs(Keys.TWENTY_ONE_TIES_BLACKJACK, Keys.OBO, "no");
        needs(Keys.UP_CARDS, Keys.HOLE, "peek");
        needs(Keys.UP_CARDS, Keys.INSURANCE, "no");
        needs(Keys.UP_CARDS, Keys.named("21+3"), ValueType.NONE);
        needs(Keys.UP_CARDS, Keys.OWN_SIDE_BETS, ValueType.NONE);
        needsAny(Keys.CHARLIE_PAYS, Keys.CHARLIE, "5");
        needsAny(Keys.DEALER_CHARLIE, Keys.CHARLIE, "5");
        needs(Keys.HIT_AFTER_DOUBLE, Keys.RESCUE, "no");
        needsAny(Keys.SPLIT_BLACKJACK, Keys.BLACKJACK, "3:2");
        needs(Keys.SPLIT_BLACKJACK, Keys.HOLE, "peek");
    }

    /** The other key may have any value but none, such as the example. */
    private void needsAny(Key<?> key, Key<?> other, String example) {
        if (isSet(key) && values.text(other).equals(ValueType.NONE)) {
            throw clash(key, other, other + "=" + example, key + "=" + key.defaultText());
        }
    }

    private void needs(Key<?> key, Key<?> other, String value) {
        if (isSet(key) && !values.text(other).equals(value)) {
            throw clash(key, other, other + "=" + value, key + "=" + key.defaultText());
        }
    }

    private boolean isSet(Key<?> key) {
        return !values.text(key).equals(key.defaultText());
    }

    /** Each way out is a {@code key=value} that would end the clash. */
    private BlackjackException clash(Key<?> one, Key<?> other, String... waysOut) {
        return refusal("refusal.rules.clash", one, other, waysOut);
    }

    private BlackjackException refusal(String message, Key<?> one, Key<?> other, String... waysOut) {
        return new BlackjackException(
                INVALID,
                message,
                Detail.of("rule", values.assignment(one)),
                Detail.of("otherRule", values.assignment(other)),
                Detail.oneOf("choices", Detail.Kind.PLAIN, List.of(waysOut)),
                Detail.why("rules-clash"));
    }
}
