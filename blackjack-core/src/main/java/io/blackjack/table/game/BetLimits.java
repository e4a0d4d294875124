package io.blackjack.table.game;

import static io.blackjack.BlackjackException.Code.BAD_BET;
import static io.blackjack.internal.Refusal.typed;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Refusal;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import java.util.Set;

/** Decides which bets and side bets a table takes, whoever makes them. */
public final class BetLimits {
    private BetLimits() {}

    public static boolean isBet(Rules rules, Chips amount) {
        return !amount.isLessThan(rules.minBet()) && isSideBet(rules, amount);
    }

    /** A side bet has no minimum, but is otherwise held to the limits of a bet. */
    public static boolean isSideBet(Rules rules, Chips amount) {
        return !amount.isNegative()
                && !rules.maxBet().isLessThan(amount)
                && amount.toHundredths() % rules.chip().toHundredths() == 0;
    }

    public static void requireTableWithBets(Rules rules) {
        if (!rules.hasBets()) {
            throw new BlackjackException(BAD_BET, "This table has no bets. Just deal.").with("why", "no-bets");
        }
    }

    public static void requireOffered(Rules rules, String sideBet) {
        Set<String> offered = rules.sideBets().keySet();
        if (!offered.contains(sideBet)) {
            String refused = "This table does not offer the side bet \"{name}\". ";
            throw (offered.isEmpty()
                            ? Refusal.of(BAD_BET, refused + "It has none.", typed(sideBet))
                            : Refusal.of(BAD_BET, refused + "It has {offered and}.", typed(sideBet), offered))
                    .with("why", "not-offered");
        }
    }

    /** An amount of 0 passes, since it withdraws a bet. */
    static void requireBet(Rules rules, Chips amount) {
        requireTableWithBets(rules);
        if (!amount.isZero() && !isBet(rules, amount)) {
            String steps = rules.chip().toHundredths() == 1 ? "" : ", in steps of " + rules.chip();
            throw Refusal.of(
                            BAD_BET,
                            "Cannot bet {amount}: bets are from {min} to {max}" + steps + ".",
                            amount,
                            rules.minBet(),
                            rules.maxBet())
                    .with("chip", rules.chip())
                    .with("why", "outside-limits");
        }
    }

    static void requireSideBet(Rules rules, String name, Chips amount) {
        requireOffered(rules, name);
        if (!isSideBet(rules, amount)) {
            throw Refusal.of(
                            BAD_BET,
                            "Cannot bet {amount} on {name}: a side bet is up to {max}, in steps of {chip}.",
                            amount,
                            name,
                            rules.maxBet(),
                            rules.chip())
                    .with("why", "outside-limits");
        }
    }
}
