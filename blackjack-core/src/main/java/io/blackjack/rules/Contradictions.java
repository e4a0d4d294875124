package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Refusal;
import java.util.List;

/** Refuses keys that do not go together, naming both and the way out. */
final class Contradictions {
    private final Settings settings;

    private Contradictions(Settings settings) {
        this.settings = settings;
    }

    static void refuse(Rules rules, Settings settings) {
        Contradictions keys = new Contradictions(settings);
        boolean late = rules.surrender() == SurrenderRule.LATE;
        if (late && !rules.hasHoleCard()) {
            throw keys.clash(Keys.SURRENDER, Keys.HOLE, "Set hole=peek, or surrender=early, es10 or none.");
        }
        if (!late && rules.surrender() != SurrenderRule.NONE && rules.hasHoleCard()) {
            throw keys.clash(
                    Keys.SURRENDER,
                    Keys.HOLE,
                    "Set hole=none, or surrender=late or none. Early surrender before a peek has the same"
                            + " odds as hole=none,obo=yes.");
        }
        if (rules.offersInsurance() && !rules.blackjackPays().isPresent()) {
            throw keys.clash(Keys.INSURANCE, Keys.BLACKJACK, "Set insurance=no, or a ratio such as blackjack=3:2.");
        }
        if (rules.maxBet().isLessThan(rules.minBet())) {
            throw keys.clash(Keys.BETS, Keys.CHIP, "Set bets that hold a multiple of chip, or a smaller chip.");
        }
        if (rules.losesOriginalBetsOnly() && rules.hasHoleCard()) {
            throw keys.clash(Keys.OBO, Keys.HOLE, "Set hole=none, or obo=no.");
        }
        for (Key<Boolean> needed : List.of(Keys.HIT_SPLIT_ACES, Keys.DAS)) {
            if (rules.allowsDoubleSplitAces() && !settings.get(needed)) {
                throw keys.clash(Keys.DOUBLE_SPLIT_ACES, needed, "Set " + needed + "=yes, or double-split-aces=no.");
            }
        }
        if (!rules.hasBets() && !rules.sideBets().isEmpty()) {
            String first = rules.sideBets().keySet().iterator().next();
            Key<?> bet = Keys.NAMES.contains(first) ? Keys.named(first) : Keys.OWN_SIDE_BETS;
            throw keys.clash(bet, Keys.BETS, "Set bets such as bets=1-1000, or " + bet + "=none.");
        }
    }

    private BlackjackException clash(Key<?> one, Key<?> other, String wayOut) {
        return Refusal.of(
                INVALID, "{rule} does not go with {otherRule}. " + wayOut, settings.item(one), settings.item(other));
    }
}
