package io.blackjack.table;

import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a seat has named for one deal.
 *
 * @param withdrawn whether a main bet of 0 was the player's own choice, which a rebet must respect
 * @param sides by name; one of 0 was withdrawn likewise
 */
record Bets(Chips main, boolean withdrawn, Map<String, Chips> sides) {
    static final Bets NONE = new Bets(Chips.ZERO, false, Map.of());

    Bets withMain(Chips amount, boolean isWithdrawal) {
        return new Bets(amount, isWithdrawal, sides);
    }

    Bets withSide(String name, Chips amount) {
        Map<String, Chips> changed = new LinkedHashMap<>(sides);
        changed.put(name, amount);
        return new Bets(main, withdrawn, changed);
    }

    /** The main bet and the side bets above 0, or else the main bet alone if the chips do not cover them. */
    Bets within(Chips chips) {
        if (sides.isEmpty()) {
            return this;
        }
        Map<String, Chips> kept = new LinkedHashMap<>(chips.isLessThan(total()) ? Map.of() : sides);
        kept.values().removeIf(Chips::isZero);
        return new Bets(main, withdrawn, kept);
    }

    Chips side(String name) {
        return sides.getOrDefault(name, Chips.ZERO);
    }

    /** The side bets above 0, in the order of the rules. */
    List<String> sideNames(Rules rules) {
        return sides.isEmpty()
                ? List.of()
                : rules.sideBets().keySet().stream()
                        .filter(name -> side(name).isPositive())
                        .collect(ImmutableList.toList());
    }

    Chips total() {
        return sides.isEmpty() ? main : sides.values().stream().reduce(main, Chips::plus);
    }
}
