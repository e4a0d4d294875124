package io.blackjack.table.seats;

import io.blackjack.rules.Chips;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The bets that a player has named for the next deal. No chips have moved for them yet.
 *
 * @param amounts the bet on each spot; none if the player has no bet
 * @param withdrawn whether having no bet was the player's own choice, which a rebet must respect
 * @param sideBets the amounts for each spot by name, in the order of placing; an amount of 0 was likewise withdrawn
 */
public record NextBets(List<Chips> amounts, boolean withdrawn, Map<String, Chips> sideBets) {
    public static final NextBets NONE = new NextBets(List.of(), false, Map.of());

    public static Chips sum(List<Chips> amounts) {
        Chips sum = amounts.isEmpty() ? Chips.ZERO : amounts.get(0);
        for (int index = 1; index < amounts.size(); index++) {
            sum = sum.plus(amounts.get(index));
        }
        return sum;
    }

    public boolean hasBet() {
        return !amounts.isEmpty();
    }

    /** Returns the bets on all spots together, without side bets. */
    public Chips main() {
        return sum(amounts);
    }

    /** Returns all that the deal would stake. Side bets that have no main bet yet are counted for one spot. */
    public Chips total() {
        if (sideBets.isEmpty()) {
            return main();
        }
        return main().plus(sum(List.copyOf(sideBets.values())).times(Math.max(1, amounts.size())));
    }

    /** Returns the side bets if the funds cover all the bets, and otherwise none. */
    public Map<String, Chips> sideBetsCoveredBy(Chips funds) {
        return funds.isLessThan(total()) ? Map.of() : sideBets;
    }

    public NextBets withAmounts(List<Chips> changed, boolean isWithdrawal) {
        return new NextBets(changed, isWithdrawal, sideBets);
    }

    public NextBets withSideBet(String name, Chips amount) {
        Map<String, Chips> changed = new LinkedHashMap<>(sideBets);
        changed.put(name, amount);
        return new NextBets(amounts, withdrawn, changed);
    }

    /** Returns these bets with the other's side bets added, or put in place of those with the same name. */
    public NextBets withSideBetsOf(NextBets other) {
        Map<String, Chips> both = new LinkedHashMap<>(sideBets);
        both.putAll(other.sideBets);
        return new NextBets(amounts, withdrawn, both);
    }
}
