package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.internal.Nullable;
import io.blackjack.internal.Thawed;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Event.Kind;
import java.util.ArrayList;
import java.util.List;

/** A table's next state while one change is worked out. If the change is refused, the draft is simply dropped. */
final class Draft {
    final Rules rules;
    final Thawed<Seat> seats;
    final List<Event> events = new ArrayList<>();
    long round;
    Scene scene;
    boolean placed;

    /** The seats as a round was settled, before any of them left. */
    @Nullable
    List<Seat> settled;

    private final long version;
    private @Nullable Card hole;
    private Shoe shoe;
    private int dealt;
    private Pile unseen;

    /** Unwinds from wherever a card was needed and none was left. */
    static final class OutOfCards extends Exception {
        private static final long serialVersionUID = 1L;
    }

    Draft(State state) {
        rules = state.rules();
        seats = new Thawed<>(state.seats());
        round = state.round();
        scene = state.scene();
        placed = state.placed();
        version = state.version() + 1;
        hole = state.hole();
        shoe = state.shoe();
        dealt = state.dealt();
        unseen = state.unseen();
    }

    Phase phase() {
        return scene.phase();
    }

    void record(Kind kind) {
        events.add(new Event(kind, scene, null, Event.NO_HAND, null, Chips.ZERO));
    }

    void record(Kind kind, int seat, Chips chips) {
        record(kind, seat, Event.NO_HAND, null, chips);
    }

    /** Chips move only here, by what the event says, which is why the events always add up. */
    void record(Kind kind, int seat, int hand, @Nullable Object detail, Chips chips) {
        if (!chips.isZero()) {
            seats.set(seat, seats.get(seat).plus(chips));
        }
        events.add(new Event(kind, scene, seats.get(seat), hand, detail, chips));
    }

    /** Returns whether a shuffle was due. */
    boolean shuffleIfDue() {
        boolean due = shoe.isShuffleDue(rules, dealt);
        if (due) {
            shoe = shoe.shuffled(rules);
            dealt = 0;
            unseen = rules.shoe();
        }
        return due;
    }

    void dealTo(int index, int hand) throws OutOfCards {
        Card card = seen(draw());
        Seat seat = seats.get(index);
        seats.set(index, seat.withHand(hand, seat.hands().get(hand).plus(rules, card)));
        record(Kind.CARD_DEALT, index, hand, card, Chips.ZERO);
    }

    void dealToDealer() throws OutOfCards {
        show(Kind.CARD_DEALT, draw());
    }

    void dealHoleCard() throws OutOfCards {
        hole = draw();
        scene = scene.withHoleCard();
        record(Kind.HOLE_CARD_DEALT);
    }

    boolean holeCardMakesBlackjack() {
        return hole != null && scene.dealer().plus(rules, hole).isBlackjack(rules);
    }

    void turnHoleCard() {
        if (hole != null) {
            show(Kind.HOLE_CARD_TURNED, hole);
            hole = null;
        }
    }

    State toState() {
        long turnId = phase().isInRound() ? version : 0;
        return new State(version, round, turnId, scene, hole, shoe, dealt, unseen, placed, seats.frozen());
    }

    private void show(Kind kind, Card card) {
        scene = scene.plus(seen(card));
        events.add(new Event(kind, scene, null, Event.NO_HAND, card, Chips.ZERO));
    }

    private Card seen(Card card) {
        unseen = unseen.minus(card);
        return card;
    }

    private Card draw() throws OutOfCards {
        if (dealt == shoe.size()) {
            List<Card> onTable = toState().cardsOnTable();
            if (onTable.size() == shoe.size()) {
                throw new OutOfCards();
            }
            shoe = shoe.refilledAround(rules, onTable);
            dealt = onTable.size();
            unseen = shoe.unseen(dealt, hole);
            record(Kind.SHUFFLED);
        }
        return shoe.card(dealt++);
    }
}
