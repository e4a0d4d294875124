package io.blackjack.table.game;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.NOT_ENOUGH_CHIPS;
import static io.blackjack.BlackjackException.Code.PLACE_TAKEN;
import static io.blackjack.BlackjackException.Code.TABLE_FULL;
import static io.blackjack.BlackjackException.Code.UNKNOWN_PLAYER;
import static io.blackjack.internal.Refusal.seated;
import static io.blackjack.internal.Refusal.typed;

import io.blackjack.BlackjackException;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.PlayerNames;
import io.blackjack.internal.Refusal;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Event.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Carries out the moves by which players come, go, and bring or take out chips. All are allowed at any time. */
public final class Seating {
    /** This is far enough below the limit of {@link Chips} that no round's winnings can overflow a seat. */
    public static final Chips MOST_CHIPS = Chips.of(1_000_000_000_000_000L);

    private Seating() {}

    /** Returns the refusal of a name that is not among those seated. */
    public static BlackjackException unknownPlayer(String name, List<String> seatedNames) {
        String nobody = "Nobody called \"{player}\" is at the table. ";
        return seatedNames.isEmpty()
                ? Refusal.of(UNKNOWN_PLAYER, nobody + "Join first.", typed(name))
                : Refusal.of(UNKNOWN_PLAYER, nobody + "Seated: {players}.", typed(name), seated(seatedNames));
    }

    /** Returns the refusal of a move for all seats where there is none to take it. */
    public static BlackjackException emptyTable() {
        return new BlackjackException(ILLEGAL_ACTION, "Nobody is at the table. Join first.").with("why", "empty-table");
    }

    /**
     * Refuses an attempt that a player cannot pay for.
     *
     * @param attempt the words that the amount follows in the message, such as "take out"
     */
    public static void requireChips(String player, Chips has, String attempt, Chips needs) {
        if (has.isLessThan(needs)) {
            throw Refusal.of(
                    NOT_ENOUGH_CHIPS,
                    "Cannot " + attempt + " {needs}: {player} has {has} chips.",
                    needs,
                    seated(player),
                    has);
        }
    }

    static void join(Draft draft, String player, Chips chips, OptionalInt chosenPlace) {
        Rules rules = draft.rules();
        SeatNames.requireFitToJoin(player, draft.seats());
        if (draft.seats().size() == rules.seats()) {
            String all = rules.seats() == 1 ? "The {seats} seat is" : "All {seats} seats are";
            throw Refusal.of(TABLE_FULL, all + " taken. Somebody must leave first.", rules.seats());
        }
        if (chips.isNegative() || MOST_CHIPS.isLessThan(chips)) {
            throw Refusal.of(INVALID, "A seat holds 0 to {most} chips, not {amount}.", MOST_CHIPS, chips);
        }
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
            throw emptyTable();
        }
        for (int index = 0; index < draft.seats().size(); index++) {
            addChips(draft, index, amount);
        }
    }

    private static void addChips(Draft draft, int index, Chips amount) {
        requireMovable(draft.rules(), amount);
        if (MOST_CHIPS.minus(draft.seat(index).chips()).isLessThan(amount)) {
            throw Refusal.of(INVALID, "Cannot add {amount}: a seat holds at most {most}.", amount, MOST_CHIPS);
        }
        draft.record(Kind.CHIPS_ADDED, index, amount);
    }

    static void removeChips(Draft draft, String player, Chips amount) {
        int index = indexOf(draft.seats(), player);
        Seat seat = draft.seat(index);
        requireMovable(draft.rules(), amount);
        requireChips(seat.player(), seat.chips(), "take out", amount);
        draft.record(Kind.CHIPS_REMOVED, index, amount.negated());
    }

    /** Returns the index of a player's seat, or refuses a name that is not seated. */
    static int indexOf(List<Seat> seats, String player) {
        int index = PlayerNames.find(seats, Seat::player, player);
        if (index < 0) {
            throw unknownPlayer(player, ImmutableList.map(seats, Seat::player));
        }
        return index;
    }

    /** Returns the index of a player's seat, and also refuses a player who is leaving. */
    static int indexOfStaying(Draft draft, String player) {
        int index = indexOf(draft.seats(), player);
        Seat seat = draft.seat(index);
        if (seat.leaving()) {
            throw Refusal.of(
                            ILLEGAL_ACTION,
                            "{player} leaves at the end of this round, and can join again after it.",
                            seated(seat.player()))
                    .with("why", "leaving");
        }
        return index;
    }

    /** Returns the chosen place if it is free, or the lowest free one if none was chosen. */
    private static int freePlace(Draft draft, OptionalInt chosen) {
        List<Integer> taken = ImmutableList.map(draft.seats(), Seat::place);
        List<Integer> free = IntStream.rangeClosed(1, draft.rules().seats())
                .filter(place -> !taken.contains(place))
                .boxed()
                .collect(ImmutableList.toList());
        int place = chosen.orElse(free.get(0));
        if (taken.contains(place)) {
            String sitter = draft.seat(taken.indexOf(place)).player();
            throw Refusal.of(PLACE_TAKEN, "{player} has place {place}. Choose {free or}.", seated(sitter), place, free);
        }
        if (!free.contains(place)) {
            throw Refusal.of(INVALID, "There is no place {place}. Choose {free or}.", place, free);
        }
        return place;
    }

    private static void requireMovable(Rules rules, Chips amount) {
        if (!rules.hasBets()) {
            throw new BlackjackException(ILLEGAL_ACTION, "This table has no bets, so it has no chips either.")
                    .with("why", "no-bets");
        }
        if (!amount.isPositive()) {
            throw Refusal.of(INVALID, "The amount must be above 0, not {amount}.", amount);
        }
    }
}
