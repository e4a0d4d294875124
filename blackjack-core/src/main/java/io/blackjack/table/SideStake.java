package io.blackjack.table;

import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.game.SideStakes;
import java.util.Optional;

/**
 * One side bet on one spot.
 *
 * @param name the bet's name, one of {@link Rules#sideBets()}
 * @param stake what rides on it
 * @param line the line of its pay table that paid; empty if none did, and until the round is finished
 * @param net its profit or loss; empty until the round is finished
 */
public record SideStake(String name, Chips stake, Optional<String> line, Optional<Chips> net) {
    /** {@return this part of {@link TableView#toJson()}, without the number of its spot} */
    @Override
    public String toString() {
        return SideStakes.toJson(this).toString();
    }
}
