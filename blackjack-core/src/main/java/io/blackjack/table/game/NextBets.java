package io.blackjack.table.game;

import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.SideStake;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The bets that a player has named for the next deal. No chips have moved for them yet.
 *
 * @param withdrawn whether a main bet of 0 was the player's own choice, which a rebet must respect
 * @param sideBets the amounts by name, in the order of placing; an amount of 0 was likewise withdrawn
 */
public record NextBets(Chips main, boolean withdrawn, Map<String, Chips> sideBets) {
    static final NextBets NONE = new NextBets(Chips.ZERO, false, Map.of());

    /** Returns the side bets above 0, in the order in which the rules list them. */
    public List<SideStake> placedSideBets(Rules rules) {
        return SideStakes.inOrderOf(rules, SideStakes.unsettled(sideBets));
    }

    Chips total() {
        return sideBets.isEmpty() ? main : sideBets.values().stream().reduce(main, Chips::plus);
    }

    /** Returns the side bets if the chips cover all the bets, and otherwise none. */
    Map<String, Chips> sideBetsCoveredBy(Chips chips) {
        return chips.isLessThan(total()) ? Map.of() : sideBets;
    }

    NextBets withMain(Chips amount, boolean isWithdrawal) {
        return new NextBets(amount, isWithdrawal, sideBets);
    }

    NextBets withSideBet(String name, Chips amount) {
        Map<String, Chips> changed = new LinkedHashMap<>(sideBets);
        changed.put(name, amount);
        return new NextBets(main, withdrawn, changed);
    }

    /** Returns these bets with the other's side bets added, or put in place of those with the same name. */
    NextBets withSideBetsOf(NextBets other) {
        Map<String, Chips> both = new LinkedHashMap<>(sideBets);
        both.putAll(other.sideBets);
        return new NextBets(main, withdrawn, both);
    }
}
