package io.blackjack.web;

import io.blackjack.table.Move;
import io.blackjack.table.SeatView;
import io.blackjack.table.TableView;
import java.util.Optional;
import java.util.function.Predicate;

/** Who has asked, by the key in the address, and what they may do. Anybody with a key may look at the table. */
sealed interface Caller {
    /** Refuses a key that is not the table's, as that of a seat is once its player has left. */
    static Caller of(String key, StoredTable table) {
        if (Keys.areSame(key, table.id())) {
            return new Host();
        }
        if (Keys.areSame(key, table.invite())) {
            return new Invited();
        }
        return table.restore().view().seats().stream()
                .map(SeatView::player)
                .filter(player -> Keys.areSame(key, Keys.ofSeat(table, player)))
                .findFirst()
                .map(Seated::new)
                .orElseThrow(Refusal::unknownTable);
    }

    /**
     * Returns the move that this caller means, or refuses one that is not theirs to make.
     *
     * @param isOverdue says whether the table has waited long enough for a seat
     */
    Move permit(Move move, TableView view, Predicate<SeatView> isOverdue);

    default void requireHost() {
        if (!(this instanceof Host)) {
            throw Refusal.notYourSeat("Only the host may do that.");
        }
    }

    /** Has the table's id. */
    record Host() implements Caller {
        @Override
        public Move permit(Move move, TableView view, Predicate<SeatView> isOverdue) {
            return move;
        }
    }

    /** Has the invitation. */
    record Invited() implements Caller {
        @Override
        public Move permit(Move move, TableView view, Predicate<SeatView> isOverdue) {
            if (move.kind() != Move.Kind.JOIN) {
                throw Refusal.notYourSeat(
                        "An invitation lets you watch and join. Move with the key that joining gives.");
            }
            return move;
        }
    }

    /** Has the key of one seat. */
    record Seated(String player) implements Caller {
        @Override
        public Move permit(Move move, TableView view, Predicate<SeatView> isOverdue) {
            Optional<SeatView> named = move.player().flatMap(view::seat);
            return switch (move.kind()) {
                case DEAL -> move;
                case TIMEOUT -> {
                    view.turn().ifPresent(turn -> requireOwnOrOverdue(turn.seat(), isOverdue));
                    yield move;
                }
                case AWAY -> {
                    requireOwnOrOverdue(named.orElseThrow(this::notOwn), isOverdue);
                    yield move;
                }
                case PLAY, BET, SIDE_BET, REBET, ADD_CHIPS, LEAVE, BACK -> {
                    if (move.player().isEmpty()) {
                        // In the notation, a name comes last.
                        yield Move.parse(move + " " + player);
                    }
                    if (named.filter(seat -> seat.player().equals(player)).isEmpty()) {
                        throw notOwn();
                    }
                    yield move;
                }
                default -> throw notOwn();
            };
        }

        private void requireOwnOrOverdue(SeatView seat, Predicate<SeatView> isOverdue) {
            if (!seat.player().equals(player) && !isOverdue.test(seat)) {
                throw Refusal.notYourSeat("The table has not waited long enough for {player}.", seat.player());
            }
        }

        private Refusal notOwn() {
            return Refusal.notYourSeat("This key moves only for {player}.", player);
        }
    }
}
