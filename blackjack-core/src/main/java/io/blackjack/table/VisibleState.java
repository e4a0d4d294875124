package io.blackjack.table;

import io.blackjack.cards.Pile;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.DealtShoe;
import io.blackjack.internal.Lists;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Rules;
import io.blackjack.table.save.SavedRound;
import io.blackjack.table.save.SavedTable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The part of a table's state that the players may know. A view keeps only this, so not even reflection finds a secret
 * in one.
 *
 * @param turnId the version at which the pending decision arose, or {@link #NO_TURN} between rounds
 * @param seats in the order of their places
 * @param placesChosen whether anybody has chosen a place, after which places no longer close up when somebody leaves
 * @param unseen the rest of the shoe together with the hole card
 * @param log how the round in view came about; null before the first deal under these rules
 * @param waiting the pending decision, or null between rounds
 */
record VisibleState(
        long version,
        long round,
        long turnId,
        DealerState dealer,
        List<Seat> seats,
        boolean placesChosen,
        Pile unseen,
        boolean shuffleDue,
        @Nullable RoundLog log,
        @Nullable PendingDecision waiting) {

    static final long NO_TURN = 0;

    /** Makes a state, and finds in its seats whose turn it is. */
    VisibleState(
            long version,
            long round,
            long turnId,
            DealerState dealer,
            List<Seat> seats,
            boolean placesChosen,
            Pile unseen,
            boolean shuffleDue,
            @Nullable RoundLog log) {
        this(
                version,
                round,
                turnId,
                dealer,
                seats,
                placesChosen,
                unseen,
                shuffleDue,
                log,
                PendingDecision.find(dealer, seats));
    }

    Rules rules() {
        return dealer.rules();
    }

    Phase phase() {
        return dealer.phase();
    }

    /** Returns the pending decision. There is one only in a round. */
    PendingDecision pending() {
        return Objects.requireNonNull(waiting, "It is nobody's turn");
    }

    /** Returns the hand whose decision is pending. */
    Position turn() {
        return pending().position();
    }

    Seat seatAt(Position position) {
        return seats.get(position.seat());
    }

    /** Returns whether a deal would have anybody to deal to. */
    boolean anySeatIsReady() {
        for (Seat seat : seats) {
            if (seat.isReady(rules())) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a whole shoe has cards enough to begin a round. Only many spots at a short deck need more. */
    boolean shoeCoversTheDeal() {
        if (rules().spots() == 1 || rules().isInfinite()) {
            return true;
        }
        int spots = 0;
        for (Seat seat : seats) {
            spots += seat.isReady(rules()) ? seat.nextBets().amounts().size() : 0;
        }
        return Dealer.cardsOfTheDeal(rules(), spots) <= rules().shoe().total();
    }

    VisibleState withSeats(List<Seat> others) {
        return new VisibleState(version, round, turnId, dealer, others, placesChosen, unseen, shuffleDue, log);
    }

    VisibleState withoutLog() {
        return new VisibleState(version, round, turnId, dealer, seats, placesChosen, unseen, shuffleDue, null, waiting);
    }

    /** Returns the table as a save holds it, given the secrets. */
    SavedTable toSaved(Optional<DealtShoe> shoe, Optional<DealtShoe> atTheDeal) {
        Optional<SavedRound> inView =
                atTheDeal.map(dealtFrom -> Objects.requireNonNull(log).toSaved(dealtFrom, seats));
        return new SavedTable(
                rules(), version, round, turnId, placesChosen, Lists.map(seats, Seat::toSaved), shoe, inView);
    }
}
