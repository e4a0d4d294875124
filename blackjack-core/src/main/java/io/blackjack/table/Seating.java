package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.PLACE_TAKEN;
import static io.blackjack.BlackjackException.Code.TABLE_FULL;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.internal.Lists;
import io.blackjack.internal.PlayerNames;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Event.Kind;
import io.blackjack.table.seats.BetLimits;
import io.blackjack.table.seats.SeatNames;
import io.blackjack.table.seats.SeatRefusals;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Carries out the moves by which players come, go, bring or take out chips, and get credit. All are allowed at any
 * time.
 */
final class Seating {

    private Seating() {}

    static void join(Draft draft, String player, Chips chips, OptionalInt chosenPlace) {
        Rules rules = draft.rules();
        SeatNames.requireFitToJoin(player, Lists.map(draft.seats(), Seat::player));
        if (draft.seats().size() == rules.seats()) {
            throw new BlackjackException(TABLE_FULL, "refusal.table-full", Detail.of("seats", rules.seats()));
        }
        requireInRange(chips);
        int place = freePlace(draft, chosenPlace);
        if (chosenPlace.isPresent()) {
            draft.notePlaceChosen();
        }
        List<Seat> seats = new ArrayList<>(draft.seats());
        int index = (int) seats.stream().filter(seat -> seat.place() < place).count();
        seats.add(index, Seat.sittingOut(player, place, Chips.ZERO));
        draft.setSeats(seats);
        draft.record(Kind.JOINED, index, rules.hasBets() ? chips : Chips.ZERO);
    }

    /** A player who has cards in a round stays until it is settled. Any other goes at once. */
    static void leave(Draft draft, String player) {
        int index = indexOfStaying(draft, player);
        Seat seat = draft.seat(index);
        if (draft.phase().isInRound() && seat.isDealtIn()) {
            draft.setSeat(index, seat.asLeaving());
            draft.record(Kind.LEAVING, index, Chips.ZERO);
        } else {
            unseat(draft, index);
        }
    }

    /** Takes a player and their chips from the table. The later places close up, unless anybody has chosen one. */
    static void unseat(Draft draft, int index) {
        draft.record(Kind.LEFT, index, draft.seat(index).chips().negated());
        List<Seat> seats = new ArrayList<>(draft.seats());
        seats.remove(index);
        if (!draft.placesChosen()) {
            for (int later = index; later < seats.size(); later++) {
                seats.set(later, seats.get(later).withPlace(later + 1));
            }
        }
        draft.setSeats(seats);
    }

    /** Gives chips to one player, or else to every seat. */
    static void addChips(Draft draft, Optional<String> player, Chips amount) {
        if (player.isPresent()) {
            addChips(draft, indexOf(draft.seats(), player.get()), amount);
            return;
        }
        if (draft.seats().isEmpty()) {
            throw SeatRefusals.emptyTable();
        }
        for (int index = 0; index < draft.seats().size(); index++) {
            addChips(draft, index, amount);
        }
    }

    private static void addChips(Draft draft, int index, Chips amount) {
        requireMovable(draft.rules().hasBets(), amount);
        if (BetLimits.MOST_CHIPS.minus(draft.seat(index).chips()).isLessThan(amount)) {
            throw new BlackjackException(
                    INVALID,
                    "refusal.too-many-to-add",
                    Detail.of("amount", amount),
                    Detail.of("most", BetLimits.MOST_CHIPS),
                    Detail.why("too-many-chips"));
        }
        draft.record(Kind.CHIPS_ADDED, index, amount);
    }

    static void setCredit(Draft draft, String player, Chips amount) {
        int index = indexOf(draft.seats(), player);
        requireInRange(amount);
        draft.setSeat(index, draft.seat(index).withCredit(amount));
    }

    /** Chips that lie idle at a table without bets can be taken out too. */
    static void removeChips(Draft draft, String player, Chips amount) {
        int index = indexOf(draft.seats(), player);
        Seat seat = draft.seat(index);
        requireMovable(draft.rules().hasBets() || seat.chips().isPositive(), amount);
        if (seat.chips().isLessThan(amount)) {
            throw SeatRefusals.tooFewChips(
                    "refusal.too-few-to-take-out", seat.player(), seat.chips(), amount, Detail.why("cash-out"));
        }
        draft.record(Kind.CHIPS_REMOVED, index, amount.negated());
    }

    /** Returns the index of a player's seat, or refuses a name that is not seated. */
    static int indexOf(List<Seat> seats, String player) {
        int index = PlayerNames.find(seats, Seat::player, player);
        if (index < 0) {
            throw SeatRefusals.unknownPlayer(player, Lists.map(seats, Seat::player));
        }
        return index;
    }

    /** Returns the index of a player's seat, and also refuses a player who is leaving. */
    static int indexOfStaying(Draft draft, String player) {
        int index = indexOf(draft.seats(), player);
        Seat seat = draft.seat(index);
        if (seat.leaving()) {
            throw new BlackjackException(
                    ILLEGAL_ACTION, "refusal.leaving", Detail.player(seat.player()), Detail.why("leaving"));
        }
        return index;
    }

    /** Returns the chosen place if it is free, or the lowest free one if none was chosen. */
    private static int freePlace(Draft draft, OptionalInt chosen) {
        List<Integer> taken = Lists.map(draft.seats(), Seat::place);
        List<Integer> free = IntStream.rangeClosed(1, draft.rules().seats())
                .filter(place -> !taken.contains(place))
                .boxed()
                .collect(Lists.toList());
        int place = chosen.orElse(free.get(0));
        Detail choices = Detail.oneOf("free", Detail.Kind.NUMBER, free);
        if (taken.contains(place)) {
            String sitter = draft.seat(taken.indexOf(place)).player();
            throw new BlackjackException(
                    PLACE_TAKEN, "refusal.place-taken", Detail.player(sitter), Detail.of("place", place), choices);
        }
        if (!free.contains(place)) {
            throw new BlackjackException(
                    INVALID, "refusal.no-such-place", Detail.of("place", place), choices, Detail.why("no-such-place"));
        }
        return place;
    }

    private static void requireInRange(Chips chips) {
        if (chips.isNegative() || BetLimits.MOST_CHIPS.isLessThan(chips)) {
            throw new BlackjackException(
                    INVALID,
                    "refusal.chips-out-of-range",
                    Detail.of("most", BetLimits.MOST_CHIPS),
                    Detail.of("amount", chips),
                    Detail.why("chips-out-of-range"));
        }
    }

    private static void requireMovable(boolean thereAreChips, Chips amount) {
        if (!thereAreChips) {
            throw new BlackjackException(ILLEGAL_ACTION, "refusal.no-chips-here", Detail.why("no-bets"));
        }
        if (!amount.isPositive()) {
            throw new BlackjackException(
                    INVALID, "refusal.amount-not-positive", Detail.of("amount", amount), Detail.why("not-positive"));
        }
    }
}
