package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.engine.ActionSets;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A choice that a player made, or that a timeout or their leaving made for them.
 *
 * @param hand which of the seat's hands it was about, from 0
 * @param hands how many hands its spot had then
 * @param cards that hand's cards then
 * @param isDoubled whether the hand had been doubled
 * @param isFree whether the hand's first stake was the house's, after a free split
 * @param isFreeDouble whether it had been doubled at the house's expense
 * @param actions what was on offer, in the order of {@link Action}
 * @param action what was chosen
 * @param bet the first bet on its spot
 * @param forcedBy why the table took it for the player; empty if they chose it, or if that was not stored
 * @param unseen the cards that nobody had seen by then; empty if they were not stored
 */
public record TakenDecision(
        int hand,
        int hands,
        List<Card> cards,
        boolean isDoubled,
        boolean isFree,
        boolean isFreeDouble,
        Set<Action> actions,
        Action action,
        Chips bet,
        Optional<Event.Cause> forcedBy,
        Optional<Pile> unseen) {

    boolean isAboutInsurance() {
        return ActionSets.INSURANCE.contains(action);
    }
}
