package io.blackjack.table.game;

import io.blackjack.cards.Pile;
import io.blackjack.engine.ActionSets;
import io.blackjack.engine.HandOptions;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.table.Event.Cause;
import java.util.Set;

/**
 * A decision that a player took, or that a timeout or their leaving took for them.
 *
 * @param hand the hand's index in its spot at that time
 * @param options the hand and the seat's chips just before the decision
 * @param forcedBy why the table took it for the player; null if they chose it
 * @param unseen the cards that nobody had seen by then; null where a save does not tell
 */
public record TakenDecision(
        int hand,
        HandOptions options,
        Action action,
        @Nullable Cause forcedBy,
        @Nullable Pile unseen) {
    /** Returns the actions that the player could choose from. */
    public Set<Action> offered() {
        return ActionSets.INSURANCE.contains(action) ? ActionSets.INSURANCE : options.actions();
    }

    /** Returns the chips that the action staked. */
    public Chips cost() {
        return options.cost(action);
    }
}
