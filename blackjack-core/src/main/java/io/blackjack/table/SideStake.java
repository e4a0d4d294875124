package io.blackjack.table;

import io.blackjack.internal.Json;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.seats.NextBets;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One side bet on one spot.
 *
 * @param name the bet's name, one of {@link Rules#sideBets()}
 * @param spot which of the seat's spots it is on, from 1; 0 for a side bet that will go on each spot of the next deal
 * @param stake what rides on it
 * @param line the line of its pay table that paid; empty if none did, and until the round is finished
 * @param net its profit or loss; empty until the round is finished
 */
public record SideStake(String name, int spot, Chips stake, Optional<String> line, Optional<Chips> net) {
    static final int EACH_SPOT = 0;

    static SideStake unsettled(String name, int spot, Chips amount) {
        return new SideStake(name, spot, amount, Optional.empty(), Optional.empty());
    }

    /** Turns the amounts above 0 into side bets with no result yet, in the order in which the rules name them. */
    static List<SideStake> unsettled(Rules rules, int spot, Map<String, Chips> amounts) {
        if (amounts.isEmpty()) {
            return List.of();
        }
        return rules.sideBets().keySet().stream()
                .filter(name -> amounts.getOrDefault(name, Chips.ZERO).isPositive())
                .map(name -> unsettled(name, spot, amounts.getOrDefault(name, Chips.ZERO)))
                .collect(Lists.toList());
    }

    /** Returns the side bets that a seat has named for the next deal. */
    static List<SideStake> placed(Rules rules, NextBets bets) {
        return unsettled(rules, EACH_SPOT, bets.sideBets());
    }

    SideStake settled(Optional<String> paidLine, Chips profit) {
        return new SideStake(name, spot, stake, paidLine, Optional.of(profit));
    }

    /** {@return this part of {@link TableView#toJson()}} */
    @Override
    public String toString() {
        return new Json()
                .with("name", name)
                .with("stake", stake.toBigDecimal())
                .with("line", line)
                .with("net", net.map(Chips::toBigDecimal))
                .with("spot", Optional.of(spot).filter(number -> number != EACH_SPOT))
                .toString();
    }
}
