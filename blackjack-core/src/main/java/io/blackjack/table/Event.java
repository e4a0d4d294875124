package io.blackjack.table;

import io.blackjack.Messages;
import io.blackjack.cards.Card;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Reason;
import io.blackjack.scoring.Score;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;

/**
 * One thing that happened at a table, fit for every player to see. Use events to narrate, to animate, and to keep a
 * wallet in step: a player's {@link #chips()} add up to exactly the change in their seat's chips.
 */
public final class Event {
    /** What happened. Later releases may add members, so ignore those that you do not know. */
    public enum Kind {
        /** A player sat down with their chips. */
        JOINED,
        /** A player asked to leave in mid-round, and will at its end. */
        LEAVING,
        /** A player left, and took their chips. */
        LEFT,
        /** A player brought more chips, or drew them from their credit for a stake. */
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
        SIDE_BET_SETTLED,
        /** A player went away, after any next bets were withdrawn. */
        WENT_AWAY,
        /** A player came back, by saying so or by betting. */
        CAME_BACK;

        /** {@return the spelling in JSON, such as {@code card-dealt}} */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Why the table took an action for a player. Later releases may add members. */
    public enum Cause {
        /** The player did not answer, and the program sent {@link Move#timeout()}. */
        TIMEOUT,
        /** The player has asked to leave. */
        LEAVING;

        /** {@return the spelling in JSON, such as {@code timeout}} */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Kind kind;
    private final DealerState dealer;
    private final Chips chips;
    private final @Nullable Seat seat;
    private final @Nullable Position position;
    private final @Nullable Subject subject;

    /** What an event is about, beyond its seat and hand. */
    private interface Subject {}

    private record Decided(TakenDecision decision) implements Subject {}

    private record OnTheSide(SideStake sideBet) implements Subject {}

    private record Settled(Chips net) implements Subject {}

    /** The dealer and the seat are as they were just after the event. */
    private Event(
            Kind kind,
            DealerState dealer,
            Chips chips,
            @Nullable Seat seat,
            @Nullable Position position,
            @Nullable Subject subject) {
        this.kind = kind;
        this.dealer = dealer;
        this.chips = chips;
        this.seat = seat;
        this.position = position;
        this.subject = subject;
    }

    static Event ofDealer(Kind kind, DealerState dealer) {
        return new Event(kind, dealer, Chips.ZERO, null, null, null);
    }

    static Event ofSeat(Kind kind, DealerState dealer, Seat seat, Chips chips) {
        return new Event(kind, dealer, chips, seat, null, null);
    }

    static Event ofSideBet(Kind kind, DealerState dealer, Seat seat, SideStake sideBet, Chips chips) {
        return new Event(kind, dealer, chips, seat, null, new OnTheSide(sideBet));
    }

    static Event cardDealt(DealerState dealer, Seat seat, Position position) {
        return new Event(Kind.CARD_DEALT, dealer, Chips.ZERO, seat, position, null);
    }

    static Event actionTaken(DealerState dealer, Seat seat, Position position, TakenDecision decision, Chips chips) {
        return new Event(Kind.ACTION_TAKEN, dealer, chips, seat, position, new Decided(decision));
    }

    static Event insuranceSettled(DealerState dealer, Seat seat, Chips returned, Chips net) {
        return new Event(Kind.INSURANCE_SETTLED, dealer, returned, seat, null, new Settled(net));
    }

    static Event handSettled(DealerState dealer, Seat seat, Position position, Chips returned, Chips net) {
        return new Event(Kind.HAND_SETTLED, dealer, returned, seat, position, new Settled(net));
    }

    /** {@return what happened} */
    public Kind kind() {
        return kind;
    }

    /** {@return the player whose seat it concerns; empty for the dealer and the shoe} */
    public Optional<String> player() {
        return Optional.ofNullable(seat).map(Seat::player);
    }

    /** {@return that seat just after this event, though its player may have left since} */
    public Optional<SeatView> seat() {
        return Optional.ofNullable(seat).map(its -> new SeatView(dealer, its));
    }

    /** {@return the dealer's hand just after this event} */
    public DealerView dealer() {
        return new DealerView(dealer);
    }

    /** {@return which of the seat's hands, from 0, as they lay then; a split puts a new hand after this one} */
    public OptionalInt hand() {
        return handView().map(hand -> OptionalInt.of(hand.index())).orElse(OptionalInt.empty());
    }

    /** {@return the card that was dealt face up or turned} */
    public Optional<Card> card() {
        if (kind != Kind.CARD_DEALT && kind != Kind.HOLE_CARD_TURNED) {
            return Optional.empty();
        }
        List<Card> cards = handView().map(HandView::cards).orElse(dealer.hand().cards());
        return Optional.of(cards.get(cards.size() - 1));
    }

    /** {@return the score of the hand that got the {@link #card()}, counting that card and no hidden one} */
    public Optional<Score> total() {
        return card().map(card -> handView().map(HandView::score).orElse(dealer().score()));
    }

    /** {@return the side bet that it concerns} */
    public Optional<SideStake> sideBet() {
        return subject instanceof OnTheSide side ? Optional.of(side.sideBet()) : Optional.empty();
    }

    /** {@return the size of a bet or side bet that was placed} */
    public Optional<Chips> amount() {
        if (kind() == Kind.SIDE_BET_PLACED) {
            return sideBet().map(SideStake::stake);
        }
        return kind() == Kind.BET_PLACED ? seat().map(SeatView::nextBet) : Optional.empty();
    }

    /** {@return the action that was taken} */
    public Optional<Action> action() {
        return decision().map(TakenDecision::action);
    }

    /** {@return why the {@link #action()} was taken for the player; empty if they chose it themselves} */
    public Optional<Cause> forcedBy() {
        return decision().flatMap(TakenDecision::forcedBy);
    }

    /** {@return why a settled hand won, drew or lost} */
    public Optional<Reason> reason() {
        return handView().flatMap(HandView::reason);
    }

    /** {@return the signed change of the seat's chips: negative for a stake, stake plus net at a settlement} */
    public Chips chips() {
        return chips;
    }

    /** {@return the profit or loss of a settled hand, insurance or side bet} */
    public Optional<Chips> net() {
        return subject instanceof Settled settled
                ? Optional.of(settled.net())
                : sideBet().flatMap(SideStake::net);
    }

    /** {@return one line of ASCII JSON with every field, null where it does not apply; later releases may add some} */
    public String toJson() {
        return TableJson.ENGLISH.of(this).toString();
    }

    /**
     * Writes the same JSON as {@link #toJson()}, with its sentences in a language.
     *
     * @param words the language
     * @return one line of ASCII JSON
     */
    public String toJson(Messages words) {
        return new TableJson(words).of(this).toString();
    }

    /** {@return whether the other is an event with the same JSON fields, whatever else was at its table} */
    @Override
    public boolean equals(Object other) {
        return other instanceof Event that
                && kind() == that.kind()
                && player().equals(that.player())
                && seat().map(SeatView::place).equals(that.seat().map(SeatView::place))
                && forcedBy().equals(that.forcedBy())
                && hand().equals(that.hand())
                && card().equals(that.card())
                && total().equals(that.total())
                && action().equals(that.action())
                && reason().equals(that.reason())
                && sideBet().map(SideStake::name).equals(that.sideBet().map(SideStake::name))
                && sideBet().flatMap(SideStake::line).equals(that.sideBet().flatMap(SideStake::line))
                && amount().equals(that.amount())
                && chips().equals(that.chips())
                && net().equals(that.net());
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind(), player(), hand(), card(), action(), chips());
    }

    /** {@return a line for a log; its form may change} */
    @Override
    public String toString() {
        StringJoiner line = new StringJoiner(" ").add(kind().toString());
        player().ifPresent(line::add);
        hand().ifPresent(hand -> line.add("hand=" + hand));
        card().map(Card::toString).ifPresent(line::add);
        action().map(Action::toString).ifPresent(line::add);
        reason().map(Reason::toString).ifPresent(line::add);
        sideBet().map(SideStake::name).ifPresent(line::add);
        sideBet().flatMap(SideStake::line).ifPresent(line::add);
        if (!chips().isZero()) {
            line.add("chips=" + chips());
        }
        net().ifPresent(net -> line.add("net=" + net));
        return line.toString();
    }

    private Optional<TakenDecision> decision() {
        return subject instanceof Decided decided ? Optional.of(decided.decision()) : Optional.empty();
    }

    private Optional<HandView> handView() {
        return seat == null || position == null
                ? Optional.empty()
                : Optional.of(new HandView(dealer, seat, position.spot(), position.hand()));
    }
}
