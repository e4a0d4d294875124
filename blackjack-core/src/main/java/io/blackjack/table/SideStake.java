package io.blackjack.table;

import io.blackjack.internal.Json;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import java.util.Optional;

/**
 * One side bet of one seat.
 *
 * @param name the bet's name, one of {@link Rules#sideBets()}
 * @param stake what rides on it
 * @param line the line of its pay table that paid; empty if none did, and until the round is finished
 * @param net its profit or loss; empty until the round is finished
 */
public record SideStake(String name, Chips stake, Optional<String> line, Optional<Chips> net) {
    /** {@return this part of {@link TableView#toJson()}} */
    @Override
    public String toString() {
        return new Json()
                .with("name", name)
                .with("stake", stake.toBigDecimal())
                .with("line", line)
                .with("net", net.map(Chips::toBigDecimal))
                .toString();
    }
}
