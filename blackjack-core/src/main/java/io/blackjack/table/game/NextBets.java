package io.blackjack.table.game;

import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.SideStake;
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
public record NextBets(ImmutableList<Chips> amounts, boolean withdrawn, Map<String, Chips> sideBets) {
    public static final NextBets NONE = new NextBets(ImmutableList.empty(), false, Map.of());

    public static Chips sum(List<Chips> amounts) {
        Chips sum = Chips.ZERO;
        for (Chips amount : amounts) {
            sum = sum.plus(amount);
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

    /** Returns the side bets above 0, in the order in which the rules list them. */
    public List<SideStake> placedSideBets(Rules rules) {
        return SideStakes.inOrderOf(rules, SideStakes.unsettled(sideBets));
    }

    /** Returns all that the deal would stake. Side bets that have no main bet yet are counted for one spot. */
    Chips total() {
        if (sideBets.isEmpty()) {
            return main();
        }
        return main().plus(sum(List.copyOf(sideBets.values())).times(Math.max(1, amounts.size())));
    }

    /** Returns the side bets if the chips cover all the bets, and otherwise none. */
    Map<String, Chips> sideBetsCoveredBy(Chips chips) {
        return chips.isLessThan(total()) ? Map.of() : sideBets;
    }

    NextBets withAmounts(ImmutableList<Chips> changed, boolean isWithdrawal) {
        return new NextBets(changed, isWithdrawal, sideBets);
    }

    NextBets withSideBet(String name, Chips amount) {
        Map<String, Chips> changed = new LinkedHashMap<>(sideBets);
        changed.put(name, amount);
        return new NextBets(amounts, withdrawn, changed);
    }

    /** Returns these bets with the other's side bets added, or put in place of those with the same name. */
    NextBets withSideBetsOf(NextBets other) {
        Map<String, Chips> both = new LinkedHashMap<>(sideBets);
        both.putAll(other.sideBets);
        return new NextBets(amounts, withdrawn, both);
    }
}
