package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.internal.Frozen;
import io.blackjack.internal.Hand;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/** A table's next state while one change is worked out. If the change is refused, the draft is simply dropped. */
final class Draft {
    final Rules rules;
    final List<Seat> seats;
    final List<Event> events = new ArrayList<>();
    long round;
    Phase phase;
    boolean voided;
    Hand dealer;

    private final long version;
    private Shoe shoe;
    private int dealt;

    Draft(State state) {
        rules = state.rules();
        seats = new ArrayList<>(state.seats());
        round = state.round();
        phase = state.phase();
        voided = state.voided();
        replaceShoe(state.shoe());
        dealer = state.dealer();
        version = state.version() + 1;
    }

    /** Chips move only here, by what the event says, which is why the events always add up. */
    void record(int seat, Event event) {
        if (!event.chips().isZero()) {
            seats.set(seat, seats.get(seat).plus(event.chips()));
        }
        events.add(event);
    }

    Shoe shoe() {
        shoe = shoe.dealtTo(dealt);
        return shoe;
    }

    void replaceShoe(Shoe next) {
        shoe = next;
        dealt = next.dealt();
    }

    boolean hasCards() {
        return dealt < shoe.order().size();
    }

    Card nextCard() {
        return shoe.order().get(dealt++);
    }

    State toState() {
        long turnId = phase.isInRound() ? version : 0;
        return new State(rules, version, round, phase, turnId, voided, shoe(), dealer, Frozen.copyOf(seats));
    }
}
