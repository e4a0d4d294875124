package io.blackjack.table.seats;

import static io.blackjack.BlackjackException.Code.BAD_BET;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import java.util.List;
import java.util.Set;

/** Decides which bets and side bets a table takes, whoever makes them. */
public final class BetLimits {
    /**
     * The most that a seat may bring, or hold when it bets. No round's winnings can overflow {@link Chips} from here.
     */
    public static final Chips MOST_CHIPS = Chips.of(1_000_000_000_000_000L);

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
            throw new BlackjackException(BAD_BET, "refusal.no-bets-here", Detail.why("no-bets"));
        }
    }

    public static void requireOffered(Rules rules, String sideBet) {
        Set<String> offered = rules.sideBets().keySet();
        if (!offered.contains(sideBet)) {
            Detail name = Detail.of("name", Detail.Kind.TYPED, sideBet);
            Detail why = Detail.why("not-offered");
            throw offered.isEmpty()
                    ? new BlackjackException(BAD_BET, "refusal.no-side-bets", name, why)
                    : new BlackjackException(
                            BAD_BET,
                            "refusal.unknown-side-bet",
                            name,
                            Detail.of("offered", Detail.Kind.SIDE_BET, offered),
                            why);
        }
    }

    /** Checks the bet on each spot. A 0 passes if it is the only amount, since it then withdraws a bet. */
    public static void requireBets(Rules rules, List<Chips> amounts) {
        requireTableWithBets(rules);
        if (amounts.size() > rules.spots()) {
            throw new BlackjackException(
                    BAD_BET, "refusal.too-many-spots", Detail.of("spots", rules.spots()), Detail.why("too-many-spots"));
        }
        if (amounts.size() > 1 && amounts.contains(Chips.ZERO)) {
            throw new BlackjackException(BAD_BET, "refusal.empty-spot", Detail.why("empty-spot"));
        }
        for (Chips amount : amounts) {
            requireWithinLimits(rules, amount);
        }
    }

    private static void requireWithinLimits(Rules rules, Chips amount) {
        if (!amount.isZero() && !isBet(rules, amount)) {
            String key = rules.chip().toHundredths() == 1 ? "refusal.bet-limits" : "refusal.bet-limits-in-steps";
            throw new BlackjackException(
                    BAD_BET,
                    key,
                    Detail.of("amount", amount),
                    Detail.of("min", rules.minBet()),
                    Detail.of("max", rules.maxBet()),
                    Detail.of("chip", rules.chip()),
                    Detail.why("outside-limits"));
        }
    }

    public static void requireSideBet(Rules rules, String name, Chips amount) {
        requireOffered(rules, name);
        if (!isSideBet(rules, amount)) {
            throw new BlackjackException(
                    BAD_BET,
                    "refusal.side-bet-limits",
                    Detail.of("amount", amount),
                    Detail.of("name", Detail.Kind.SIDE_BET, name),
                    Detail.of("min", rules.chip()),
                    Detail.of("max", rules.maxBet()),
                    Detail.of("chip", rules.chip()),
                    Detail.why("outside-limits"));
        }
    }
}
