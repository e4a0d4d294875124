package io.blackjack.table.game;

import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Json;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.SideStake;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes, orders and writes the side bets of a spot or of the next deal. */
public final class SideStakes {
    private SideStakes() {}

    /** Turns the amounts above 0 into side bets that have no result yet, and keeps their order. */
    public static Map<String, SideStake> unsettled(Map<String, Chips> amounts) {
        if (amounts.isEmpty()) {
            return Map.of();
        }
        Map<String, SideStake> sideBets = new LinkedHashMap<>();
        amounts.forEach((name, amount) -> {
            if (amount.isPositive()) {
                sideBets.put(name, unsettled(name, amount));
            }
        });
        return sideBets;
    }

    static SideStake unsettled(String name, Chips amount) {
        return new SideStake(name, amount, Optional.empty(), Optional.empty());
    }

    /** Writes a seat's side bets as JSON, each with the number of its spot. Every spot has equally many. */
    public static List<Json> toJson(List<SideStake> sideBets, int spots) {
        return ImmutableList.generate(
                sideBets.size(),
                index -> toJson(sideBets.get(index)).with("spot", 1 + index * spots / sideBets.size()));
    }

    public static Json toJson(SideStake sideBet) {
        return new Json()
                .with("name", sideBet.name())
                .with("stake", sideBet.stake().toBigDecimal())
                .with("line", sideBet.line())
                .with("net", sideBet.net().map(Chips::toBigDecimal));
    }

    /** Lists side bets in the order in which the rules name them, as views and events do. */
    public static List<SideStake> inOrderOf(Rules rules, Map<String, SideStake> sideBets) {
        if (sideBets.isEmpty()) {
            return ImmutableList.empty();
        }
        return rules.sideBets().keySet().stream()
                .filter(sideBets::containsKey)
                .map(sideBets::get)
                .collect(ImmutableList.toList());
    }
}
