package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Reason;
import io.blackjack.scoring.Score;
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
    static final int NO_HAND = -1;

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
        HAND_SETTLED,
        /** A player named a side bet for the next deal. No chips move until then. */
        SIDE_BET_PLACED,
        /** A player took a side bet back, or at the deal had no main bet or too few chips for it. */
        SIDE_BET_WITHDRAWN,
        /** A side bet left a player's chips, at the deal. */
        SIDE_BET_STAKED,
        /** A side bet was settled, with a net and any line that paid. */
        SIDE_BET_SETTLED;

        /** {@return the spelling in JSON, such as {@code card-dealt}} */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    private final Kind kind;
    private final Scene scene;
    private final @Nullable Seat seat;
    private final int hand;
    private final @Nullable Object detail;
    private final Chips chips;

    Event(Kind kind, Scene scene, @Nullable Seat seat, int hand, @Nullable Object detail, Chips chips) {
        this.kind = kind;
        this.scene = scene;
        this.seat = seat;
        this.hand = hand;
        this.detail = detail;
        this.chips = chips;
    }

    /** {@return what happened} */
    public Kind kind() {
        return kind;
    }

    /** {@return whose seat it concerns; empty for the dealer and the shoe} */
    public Optional<String> player() {
        return Optional.ofNullable(seat).map(Seat::player);
    }

    /** {@return that seat just after this event, though its player may have left since} */
    public Optional<SeatView> seat() {
        return Optional.ofNullable(seat).map(then -> new SeatView(scene, then));
    }

    /** {@return the dealer's hand just after this event} */
    public DealerView dealer() {
        return new DealerView(scene);
    }

    /** {@return which of the seat's hands, from 0, as they lay then; a split puts a new hand after this one} */
    public OptionalInt hand() {
        return hand == NO_HAND ? OptionalInt.empty() : OptionalInt.of(hand);
    }

    /** {@return the card that was dealt face up or turned} */
    public Optional<Card> card() {
        return detail instanceof Card card ? Optional.of(card) : Optional.empty();
    }

    /** {@return what the face-up cards of the hand that got the {@link #card()} count with it} */
    public Optional<Score> total() {
        return card().map(card -> (seat == null ? scene.dealer() : seat.hands().get(hand)).score());
    }

    /** {@return the side bet that it concerns} */
    public Optional<SideStake> sideBet() {
        return detail instanceof SideStake side ? Optional.of(side) : Optional.empty();
    }

    /** {@return the size of a bet or side bet that was placed} */
    public Optional<Chips> amount() {
        if (kind == Kind.SIDE_BET_PLACED) {
            return sideBet().map(SideStake::stake);
        }
        return seat != null && kind == Kind.BET_PLACED ? Optional.of(seat.next().main()) : Optional.empty();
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

    /** {@return the profit or loss of a settled hand, insurance or side bet} */
    public Optional<Chips> net() {
        if (seat != null && kind == Kind.HAND_SETTLED) {
            return Optional.of(seat.net(scene.rules(), hand));
        }
        return seat != null && kind == Kind.INSURANCE_SETTLED
                ? Optional.of(scene.insuranceNet(seat))
                : sideBet().flatMap(SideStake::net);
    }

    /** {@return one line of ASCII JSON with every field, null where it does not apply; later releases may add some} */
    public String toJson() {
        return TableJson.of(this).toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Event event
                && parts().equals(event.parts())
                && amount().equals(event.amount())
                && total().equals(event.total());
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
                player().orElse(null),
                hand == NO_HAND ? null : "hand=" + hand,
                detail instanceof SideStake side
                        ? side.name() + side.line().map(line -> " " + line).orElse("")
                        : detail,
                chips.isZero() ? null : "chips=" + chips,
                net().map(net -> "net=" + net).orElse(null));
    }
}
