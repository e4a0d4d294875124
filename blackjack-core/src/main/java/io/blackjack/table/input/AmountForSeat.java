package io.blackjack.table.input;

import io.blackjack.table.SeatView;
import io.blackjack.table.TableView;
import java.util.List;
import java.util.Optional;

/** An amount that was typed beside a seated player's name, as in {@code 25 Ada} or {@code Ada all in}. */
record AmountForSeat(TypedAmount amount, SeatView seat) {
    /** Tries the name after the amount first, since that is where the strict notation has it. */
    static Optional<AmountForSeat> of(TypedLine line, TableView view) {
        for (boolean nameLast : List.of(true, false)) {
            for (int gap : line.gaps()) {
                Optional<SeatView> seat = seatCalled(nameLast ? line.after(gap) : line.before(gap), view);
                Optional<TypedAmount> amount = TypedAmount.of(nameLast ? line.before(gap) : line.after(gap));
                if (seat.isPresent() && amount.isPresent()) {
                    return Optional.of(new AmountForSeat(amount.get(), seat.get()));
                }
            }
        }
        return Optional.empty();
    }

    /** A closing "!" or "." belongs to a name only if somebody is seated under it. */
    static Optional<SeatView> seatCalled(TypedLine name, TableView view) {
        Optional<SeatView> exact = view.seat(name.text());
        return exact.isPresent() ? exact : view.seat(name.unpunctuated().text());
    }
}
