package io.blackjack.table.game;

import io.blackjack.cards.Pile;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Rules;
import io.blackjack.table.Phase;
import java.util.Objects;

/**
 * The part of a table's state that the players may know. A view keeps only this, so not even reflection finds a secret
 * in one.
 *
 * @param turnId the version at which the pending decision arose, or {@link #NO_TURN} between rounds
 * @param seats in the order of their places
 * @param placesChosen whether anybody has chosen a place, after which places no longer close up when somebody leaves
 * @param unseen the rest of the shoe together with the hole card
 * @param waiting the pending decision, or null between rounds
 */
public record VisibleState(
        long version,
        long round,
        long turnId,
        DealerState dealer,
        ImmutableList<Seat> seats,
        boolean placesChosen,
        Pile unseen,
        boolean shuffleDue,
        @Nullable PendingDecision waiting) {

    public static final long NO_TURN = 0;

    /** Makes a state, and finds in its seats whose turn it is. */
    public VisibleState(
            long version,
            long round,
            long turnId,
            DealerState dealer,
            ImmutableList<Seat> seats,
            boolean placesChosen,
            Pile unseen,
            boolean shuffleDue) {
        this(
                version,
                round,
                turnId,
                dealer,
                seats,
                placesChosen,
                unseen,
                shuffleDue,
                PendingDecision.find(dealer, seats));
    }

    public Rules rules() {
        return dealer.rules();
    }

    public Phase phase() {
        return dealer.phase();
    }

    /** Returns the pending decision. There is one only in a round. */
    public PendingDecision pending() {
        return Objects.requireNonNull(waiting, "It is nobody's turn");
    }

    /** Returns the hand whose decision is pending. */
    public Position turn() {
        return pending().position();
    }

    public Seat seatAt(Position position) {
        return seats.get(position.seat());
    }

    /** Returns whether a deal would have anybody to deal to. */
    public boolean anySeatIsReady() {
        for (Seat seat : seats) {
            if (seat.isReady(rules())) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a whole shoe has cards enough to begin a round. Only many spots at a short deck need more. */
    public boolean shoeCoversTheDeal() {
        if (rules().spots() == 1 || rules().isInfinite()) {
            return true;
        }
        int spots = 0;
        for (Seat seat : seats) {
            spots += seat.isReady(rules()) ? seat.nextBets().amounts().size() : 0;
        }
        int dealerCards = rules().hasHoleCard() ? 2 : 1;
        return 2 * spots + dealerCards <= rules().shoe().total();
    }

    VisibleState withSeats(ImmutableList<Seat> others) {
        return new VisibleState(version, round, turnId, dealer, others, placesChosen, unseen, shuffleDue);
    }
}
