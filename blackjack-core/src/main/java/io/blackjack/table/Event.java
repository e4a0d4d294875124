package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Reason;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/**
 * One thing that happened at a table, fit for every player to see. Use events to narrate, to animate, and to keep a
 * wallet in step: a player's {@link #chips()} add up to exactly the change in their seat's chips.
 */
public final class Event {
    private static final int NO_HAND = -1;

    /** What happened. Later releases may add members, so ignore those that you do not know. */
    public enum Kind {
        /** A player sat down with their chips. */
        JOINED,
        /** A player asked to leave in mid-round, and will at its end. */
        LEAVING,
        /** A player left, and took their chips. */
        LEFT,
        /** A player brought more chips. */
        CHIPS_ADDED,
        /** A player took chips out. */
        CHIPS_REMOVED,
        /** A player named their bet for the next deal. No chips move until then. */
        BET_PLACED,
        /** A player took their next bet back, or could not pay it at the deal. */
        BET_WITHDRAWN,
        /** A fresh shoe was begun, or in mid-round the discards were shuffled. A card count starts again. */
        SHUFFLED,
        /** A player's bet left their chips, at the deal. */
        BET_STAKED,
        /** A card was dealt face up to a player's hand or, with no player, to the dealer. */
        CARD_DEALT,
        /** The dealer took a card face down. */
        HOLE_CARD_DEALT,
        /** The dealer looked for a blackjack and has none. */
        PEEKED,
        /** A player took an action on a hand, and paid any stake for it. */
        ACTION_TAKEN,
        /** The dealer showed the hole card. */
        HOLE_CARD_TURNED,
        /** The round was called off. Its settlements follow. */
        ROUND_VOIDED,
        /** A player's insurance was settled, with a net. */
        INSURANCE_SETTLED,
        /** A player's hand was settled, with a reason and a net. */
        HAND_SETTLED;

        /** {@return the spelling in JSON, such as {@code card-dealt}} */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    private final Kind kind;
    private final @Nullable String player;
    private final int hand;
    private final @Nullable Object detail;
    private final Chips chips;
    private final @Nullable Chips net;

    private Event(
            Kind kind, @Nullable String player, int hand, @Nullable Object detail, Chips chips, @Nullable Chips net) {
        this.kind = kind;
        this.player = player;
        this.hand = hand;
        this.detail = detail;
        this.chips = chips;
        this.net = net;
    }

    static Event of(Kind kind) {
        return new Event(kind, null, NO_HAND, null, Chips.ZERO, null);
    }

    static Event of(Kind kind, String player, Chips chips) {
        return new Event(kind, player, NO_HAND, null, chips, null);
    }

    static Event dealerCard(Kind kind, Card card) {
        return new Event(kind, null, NO_HAND, card, Chips.ZERO, null);
    }

    static Event card(String player, int hand, Card card) {
        return new Event(Kind.CARD_DEALT, player, hand, card, Chips.ZERO, null);
    }

    static Event action(String player, int hand, Action action, Chips chips) {
        return new Event(Kind.ACTION_TAKEN, player, hand, action, chips, null);
    }

    static Event insuranceSettled(String player, Chips stake, Chips net) {
        return new Event(Kind.INSURANCE_SETTLED, player, NO_HAND, null, stake.plus(net), net);
    }

    static Event handSettled(String player, int hand, Reason reason, Chips stake, Chips net) {
        return new Event(Kind.HAND_SETTLED, player, hand, reason, stake.plus(net), net);
    }

    /** {@return what happened} */
    public Kind kind() {
        return kind;
    }

    /** {@return whose seat it concerns; empty for the dealer and the shoe} */
    public Optional<String> player() {
        return Optional.ofNullable(player);
    }

    /** {@return which of the seat's hands, from 0, as they lay then; a split puts a new hand after this one} */
    public OptionalInt hand() {
        return hand == NO_HAND ? OptionalInt.empty() : OptionalInt.of(hand);
    }

    /** {@return the card that was dealt face up or turned} */
    public Optional<Card> card() {
        return detail instanceof Card card ? Optional.of(card) : Optional.empty();
    }

    /** {@return the action that was taken} */
    public Optional<Action> action() {
        return detail instanceof Action action ? Optional.of(action) : Optional.empty();
    }

    /** {@return why a settled hand won, drew or lost} */
    public Optional<Reason> reason() {
        return detail instanceof Reason reason ? Optional.of(reason) : Optional.empty();
    }

    /** {@return the signed change of the seat's chips: negative for a stake, stake plus net at a settlement} */
    public Chips chips() {
        return chips;
    }

    /** {@return the profit or loss of a settled hand or insurance} */
    public Optional<Chips> net() {
        return Optional.ofNullable(net);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Event event && parts().equals(event.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    /** {@return a line for a log; its form may change} */
    @Override
    public String toString() {
        return parts().stream().filter(Objects::nonNull).map(String::valueOf).collect(Collectors.joining(" "));
    }

    private List<@Nullable Object> parts() {
        return Arrays.asList(
                kind,
                player,
                hand == NO_HAND ? null : "hand=" + hand,
                detail,
                chips.isZero() ? null : "chips=" + chips,
                net == null ? null : "net=" + net);
    }
}
