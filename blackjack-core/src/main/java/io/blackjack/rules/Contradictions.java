package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Refusal;
import java.util.List;

/** Refuses keys that do not go together, naming both and saying what to change. */
final class Contradictions {
    private final KeyValues values;

    private Contradictions(KeyValues values) {
        this.values = values;
    }

    static void refuseAny(Rules rules, KeyValues values) {
        new Contradictions(values).check(rules);
    }

    private void check(Rules rules) {
        boolean late = rules.surrender() == SurrenderRule.LATE;
        boolean early = !late && rules.surrender() != SurrenderRule.NONE;
        if (late && !rules.hasHoleCard()) {
            throw clash(Keys.SURRENDER, Keys.HOLE, "Set hole=peek, or surrender=early, es10 or none.");
        }
        if (early && rules.hasHoleCard()) {
            throw clash(
                    Keys.SURRENDER,
                    Keys.HOLE,
                    "Set hole=none, or surrender=late or none. Early surrender before a peek has the same"
                            + " odds as hole=none,obo=yes.");
        }
        if (rules.offersInsurance() && !rules.blackjackPays().isPresent()) {
            throw clash(Keys.INSURANCE, Keys.BLACKJACK, "Set insurance=no, or a ratio such as blackjack=3:2.");
        }
        if (rules.maxBet().isLessThan(rules.minBet())) {
            throw clash(Keys.BETS, Keys.CHIP, "Set bets that hold a multiple of chip, or a smaller chip.");
        }
        if (rules.losesOriginalBetsOnly() && rules.hasHoleCard()) {
            throw clash(Keys.OBO, Keys.HOLE, "Set hole=none, or obo=no.");
        }
        for (Key<Boolean> needed : List.of(Keys.HIT_SPLIT_ACES, Keys.DAS)) {
            if (rules.allowsDoubleSplitAces() && !values.get(needed)) {
                throw clash(Keys.DOUBLE_SPLIT_ACES, needed, "Set " + needed + "=yes, or double-split-aces=no.");
            }
        }
        if (!rules.hasBets() && !rules.sideBets().isEmpty()) {
            String first = rules.sideBets().keySet().iterator().next();
            Key<?> bet = Keys.NAMES.contains(first) ? Keys.named(first) : Keys.OWN_SIDE_BETS;
            throw clash(bet, Keys.BETS, "Set bets such as bets=1-1000, or " + bet + "=none.");
        }
    }

    private BlackjackException clash(Key<?> one, Key<?> other, String advice) {
        return Refusal.of(
                INVALID,
                "{rule} does not go with {otherRule}. " + advice,
                values.assignment(one),
                values.assignment(other));
    }
}
