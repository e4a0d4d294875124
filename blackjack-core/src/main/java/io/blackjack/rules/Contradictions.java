package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;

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
            throw keys.clash(Keys.SURRENDER, Keys.HOLE, "Set hole=none, or surrender=late or none.");
        }
        if (rules.offersInsurance() && !rules.blackjackPays().isPresent()) {
            throw keys.clash(Keys.INSURANCE, Keys.BLACKJACK, "Set insurance=no, or a ratio such as blackjack=3:2.");
        }
        if (rules.maxBet().isLessThan(rules.minBet())) {
            throw keys.clash(Keys.BETS, Keys.CHIP, "Set bets that hold a multiple of chip, or a smaller chip.");
        }
    }

    private BlackjackException clash(Key<?> one, Key<?> other, String wayOut) {
        return new BlackjackException(
                INVALID, "{rule} does not go with {otherRule}. " + wayOut, settings.item(one), settings.item(other));
    }
}
