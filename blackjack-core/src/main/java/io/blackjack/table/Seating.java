package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.BAD_BET;
import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.NAME_TAKEN;
import static io.blackjack.BlackjackException.Code.NOT_ENOUGH_CHIPS;
import static io.blackjack.BlackjackException.Code.TABLE_FULL;
import static io.blackjack.BlackjackException.Code.UNKNOWN_PLAYER;

import io.blackjack.BlackjackException;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Event.Kind;
import java.util.List;

/** What players may do at any time: come, go, bet, and move chips. */
final class Seating {
    static final int SEATS = 7;

    /** Far enough below the limit of {@link Chips} that no round's winnings can overflow a seat. */
    static final Chips MOST_CHIPS = Chips.of(1_000_000_000_000_000L);

    private Seating() {}

    static void join(Draft table, String typed, Chips chips) {
        String player = Names.checked(typed);
        int taken = Names.find(table.seats, player);
        if (taken >= 0) {
            throw new BlackjackException(
                    NAME_TAKEN, table.seats.get(taken).player() + " is already at the table. Choose another name.");
        }
        if (table.seats.size() == SEATS) {
            throw new BlackjackException(TABLE_FULL, "All " + SEATS + " seats are taken. Somebody must leave first.");
        }
        if (chips.isNegative() || MOST_CHIPS.isLessThan(chips)) {
            throw new BlackjackException(INVALID, "A seat holds 0 to " + MOST_CHIPS + " chips, not " + chips + ".");
        }
        table.seats.add(Seat.of(player, Chips.ZERO));
        table.record(table.seats.size() - 1, Event.of(Kind.JOINED, player, table.rules.hasBets() ? chips : Chips.ZERO));
    }

    static void leave(Draft table, String player) {
        int index = staying(table, player);
        Seat seat = table.seats.get(index);
        if (table.phase.isInRound() && seat.hasHands()) {
            table.seats.set(index, seat.asLeaving());
            table.record(index, Event.of(Kind.LEAVING, seat.player(), Chips.ZERO));
        } else {
            unseat(table, index);
        }
    }

    static void unseat(Draft table, int index) {
        Seat seat = table.seats.get(index);
        table.record(index, Event.of(Kind.LEFT, seat.player(), seat.chips().negated()));
        table.seats.remove(index);
    }

    static void addChips(Draft table, String player, Chips amount) {
        int index = seatOf(table.seats, player);
        Seat seat = table.seats.get(index);
        requireMovable(table.rules, amount);
        if (MOST_CHIPS.minus(seat.chips()).isLessThan(amount)) {
            throw new BlackjackException(
                    INVALID, "Cannot add " + amount + ": a seat holds at most " + MOST_CHIPS + ".");
        }
        table.record(index, Event.of(Kind.CHIPS_ADDED, seat.player(), amount));
    }

    static void addChipsToAll(Draft table, Chips amount) {
        if (table.seats.isEmpty()) {
            throw nobodyHere();
        }
        for (Seat seat : List.copyOf(table.seats)) {
            addChips(table, seat.player(), amount);
        }
    }

    static void removeChips(Draft table, String player, Chips amount) {
        int index = seatOf(table.seats, player);
        Seat seat = table.seats.get(index);
        requireMovable(table.rules, amount);
        requireChips(seat, "take out", amount);
        table.record(index, Event.of(Kind.CHIPS_REMOVED, seat.player(), amount.negated()));
    }

    static void bet(Draft table, String player, Chips amount) {
        int index = staying(table, player);
        requireBet(table.rules, amount);
        requireChips(table.seats.get(index), "bet", amount);
        place(table, index, amount);
    }

    static void betAll(Draft table, Chips amount) {
        requireBet(table.rules, amount);
        for (int index = 0; index < table.seats.size(); index++) {
            Seat seat = table.seats.get(index);
            if (!seat.leaving() && !seat.chips().isLessThan(amount)) {
                place(table, index, amount);
            }
        }
        if (table.events.isEmpty()) {
            Seat richest = table.seats.stream()
                    .filter(seat -> !seat.leaving())
                    .max((one, other) -> one.chips().compareTo(other.chips()))
                    .orElseThrow(Seating::nobodyHere);
            requireChips(richest, "bet", amount);
        }
    }

    static boolean isBet(Rules rules, Chips amount) {
        return !amount.isLessThan(rules.minBet())
                && !rules.maxBet().isLessThan(amount)
                && amount.toHundredths() % rules.chip().toHundredths() == 0;
    }

    static int seatOf(List<Seat> seats, String player) {
        int index = Names.find(seats, player);
        if (index < 0) {
            List<String> seated = seats.stream().map(Seat::player).toList();
            throw new BlackjackException(
                    UNKNOWN_PLAYER,
                    "Nobody called \"" + player + "\" is at the table. "
                            + (seated.isEmpty() ? "Join first." : "Seated: " + String.join(", ", seated) + "."));
        }
        return index;
    }

    private static void place(Draft table, int index, Chips amount) {
        Seat seat = table.seats.get(index);
        if (amount.isPositive() && MOST_CHIPS.isLessThan(seat.chips())) {
            throw new BlackjackException(
                    BAD_BET, seat.player() + " has more than " + MOST_CHIPS + " chips. Take some out before betting.");
        }
        table.seats.set(index, seat.withNextBet(amount));
        table.record(
                index, Event.of(amount.isZero() ? Kind.BET_WITHDRAWN : Kind.BET_PLACED, seat.player(), Chips.ZERO));
    }

    private static int staying(Draft table, String player) {
        int index = seatOf(table.seats, player);
        Seat seat = table.seats.get(index);
        if (seat.leaving()) {
            throw new BlackjackException(
                    ILLEGAL_ACTION, seat.player() + " leaves at the end of this round, and can join again after it.");
        }
        return index;
    }

    private static BlackjackException nobodyHere() {
        return new BlackjackException(ILLEGAL_ACTION, "Nobody is at the table. Join first.");
    }

    private static void requireBet(Rules rules, Chips amount) {
        if (!rules.hasBets()) {
            throw new BlackjackException(BAD_BET, "This table has no bets. Just deal.");
        }
        if (!amount.isZero() && !isBet(rules, amount)) {
            throw new BlackjackException(
                    BAD_BET,
                    "Cannot bet " + amount + ": bets are from " + rules.minBet() + " to " + rules.maxBet()
                            + (rules.chip().toHundredths() == 1 ? "" : ", in steps of " + rules.chip()) + ".");
        }
    }

    private static void requireMovable(Rules rules, Chips amount) {
        if (!rules.hasBets()) {
            throw new BlackjackException(ILLEGAL_ACTION, "This table has no bets, so it has no chips either.");
        }
        if (!amount.isPositive()) {
            throw new BlackjackException(INVALID, "The amount must be above 0, not " + amount + ".");
        }
    }

    private static void requireChips(Seat seat, String verb, Chips amount) {
        if (seat.chips().isLessThan(amount)) {
            throw new BlackjackException(
                    NOT_ENOUGH_CHIPS,
                    "Cannot " + verb + " " + amount + ": " + seat.player() + " has " + seat.chips() + " chips.");
        }
    }
}
