package io.blackjack.table.game;

import static io.blackjack.BlackjackException.Code.BAD_BET;

import io.blackjack.internal.Detail;
import io.blackjack.internal.language.PlayerRefusal;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import java.util.List;
import java.util.Set;

/** Decides which bets and side bets a table takes, whoever makes them. */
public final class BetLimits {
    private BetLimits() {}

    public static boolean isBet(Rules rules, Chips amount) {
        return !amount.isLessThan(rules.minBet()) && isSideBet(rules, amount);
    }

    /** A side bet may be as small as the table's chip, but is otherwise held to the limits of a bet. */
    public static boolean isSideBet(Rules rules, Chips amount) {
        return !amount.isNegative()
                && !rules.maxBet().isLessThan(amount)
                && amount.toHundredths() % rules.chip().toHundredths() == 0;
    }

    public static void requireTableWithBets(Rules rules) {
        if (!rules.hasBets()) {
            throw PlayerRefusal.of(BAD_BET, "refusal.no-bets-here", Detail.why("no-bets"));
        }
    }

    public static void requireOffered(Rules rules, String sideBet) {
        Set<String> offered = rules.sideBets().keySet();
        if (!offered.contains(sideBet)) {
            Detail name = Detail.typed("name", sideBet);
            Detail why = Detail.why("not-offered");
            throw offered.isEmpty()
                    ? PlayerRefusal.of(BAD_BET, "refusal.no-side-bets", name, why)
                    : PlayerRefusal.of(
                            BAD_BET,
                            "refusal.unknown-side-bet",
                            name,
                            Detail.allOf("offered", Detail.Kind.SIDE_BET, offered),
                            why);
        }
    }

    /** Checks the bet on each spot. A 0 passes if it is the only amount, since it then withdraws a bet. */
    static void requireBets(Rules rules, List<Chips> amounts) {
        requireTableWithBets(rules);
        if (amounts.size() > rules.spots()) {
            throw PlayerRefusal.of(
                    BAD_BET, "refusal.too-many-spots", Detail.of("spots", rules.spots()), Detail.why("too-many-spots"));
        }
        if (amounts.size() > 1 && amounts.contains(Chips.ZERO)) {
            throw PlayerRefusal.of(BAD_BET, "refusal.empty-spot", Detail.why("empty-spot"));
        }
        for (Chips amount : amounts) {
            requireWithinLimits(rules, amount);
        }
    }

    private static void requireWithinLimits(Rules rules, Chips amount) {
        if (!amount.isZero() && !isBet(rules, amount)) {
            String key = rules.chip().toHundredths() == 1 ? "refusal.bet-limits" : "refusal.bet-limits-in-steps";
            throw PlayerRefusal.of(
                    BAD_BET,
                    key,
                    Detail.of("amount", amount),
                    Detail.of("min", rules.minBet()),
                    Detail.of("max", rules.maxBet()),
                    Detail.of("chip", rules.chip()),
                    Detail.why("outside-limits"));
        }
    }

    static void requireSideBet(Rules rules, String name, Chips amount) {
        requireOffered(rules, name);
        if (!isSideBet(rules, amount)) {
            throw PlayerRefusal.of(
                    BAD_BET,
                    "refusal.side-bet-limits",
                    Detail.of("amount", amount),
                    Detail.sideBet(name),
                    Detail.of("min", rules.chip()),
                    Detail.of("max", rules.maxBet()),
                    Detail.of("chip", rules.chip()),
                    Detail.why("outside-limits"));
        }
    }
}
