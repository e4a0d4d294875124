package io.blackjack.table.game;

import io.blackjack.cards.Card;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.table.Event;
import io.blackjack.table.Event.Cause;
import io.blackjack.table.SideStake;

/**
 * The fields of an {@link Event}, which wraps one of these. A field is null where the kind of event has no use for it.
 *
 * @param dealer the dealer just after the event
 * @param seat the seat just after the event; null for an event of the dealer or the shoe
 * @param position which of the seat's hands the event concerns
 * @param chips the change of the seat's chips
 * @param net the profit or loss of a stake that was settled
 * @param forcedBy why an action was taken for the player
 */
public record RecordedEvent(
        Event.Kind kind,
        DealerState dealer,
        @Nullable Seat seat,
        @Nullable Position position,
        @Nullable Card card,
        @Nullable Action action,
        @Nullable SideStake sideBet,
        Chips chips,
        @Nullable Chips net,
        @Nullable Cause forcedBy) {

    /** Makes any event but an action that was taken for a player. */
    RecordedEvent(
            Event.Kind kind,
            DealerState dealer,
            @Nullable Seat seat,
            @Nullable Position position,
            @Nullable Card card,
            @Nullable Action action,
            @Nullable SideStake sideBet,
            Chips chips,
            @Nullable Chips net) {
        this(kind, dealer, seat, position, card, action, sideBet, chips, net, null);
    }
}
