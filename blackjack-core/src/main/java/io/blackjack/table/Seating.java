package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.NAME_TAKEN;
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
import io.blackjack.internal.ScreenText;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Event.Kind;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Who sits where, and with how many chips. Players may come, go and move chips at any time. */
final class Seating {
    /** Far enough below the limit of {@link Chips} that no round's winnings can overflow a seat. */
    static final Chips MOST_CHIPS = Chips.of(1_000_000_000_000_000L);

    private static final int LONGEST_NAME = 64;

    private Seating() {}

    static void join(Draft table, String typed, Chips chips, OptionalInt chosen) {
        String player = newName(table.seats, typed);
        if (table.seats.size() == table.rules.seats()) {
            String all = table.rules.seats() == 1 ? "The {seats} seat is" : "All {seats} seats are";
            throw Refusal.of(TABLE_FULL, all + " taken. Somebody must leave first.", table.rules.seats());
        }
        if (chips.isNegative() || MOST_CHIPS.isLessThan(chips)) {
            throw Refusal.of(INVALID, "A seat holds 0 to {most} chips, not {amount}.", MOST_CHIPS, chips);
        }
        int place = place(table, chosen);
        int index =
                (int) table.seats.stream().filter(seat -> seat.place() < place).count();
        table.placed |= chosen.isPresent();
        table.seats.add(index, Seat.of(player, place, Chips.ZERO));
        table.record(Kind.JOINED, index, table.rules.hasBets() ? chips : Chips.ZERO);
    }

    static void leave(Draft table, String player) {
        int index = staying(table, player);
        Seat seat = table.seats.get(index);
        if (table.phase().isInRound() && seat.hasHands()) {
            table.seats.set(index, seat.asLeaving());
            table.record(Kind.LEAVING, index, Chips.ZERO);
        } else {
            unseat(table, index);
        }
    }

    static void unseat(Draft table, int index) {
        table.record(Kind.LEFT, index, table.seats.get(index).chips().negated());
        table.seats.remove(index);
        for (int later = index; later < table.seats.size() && !table.placed; later++) {
            table.seats.set(later, table.seats.get(later).at(later + 1));
        }
    }

    static void addChips(Draft table, String player, Chips amount) {
        int index = seatOf(table.seats, player);
        requireMovable(table.rules, amount);
        if (MOST_CHIPS.minus(table.seats.get(index).chips()).isLessThan(amount)) {
            throw Refusal.of(INVALID, "Cannot add {amount}: a seat holds at most {most}.", amount, MOST_CHIPS);
        }
        table.record(Kind.CHIPS_ADDED, index, amount);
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
        requireMovable(table.rules, amount);
        requireChips(table.seats.get(index), "take out", amount);
        table.record(Kind.CHIPS_REMOVED, index, amount.negated());
    }

    static int seatOf(List<Seat> seats, String player) {
        int index = PlayerNames.find(seats, Seat::player, player);
        if (index < 0) {
            throw unknown(seats, player);
        }
        return index;
    }

    static BlackjackException unknown(List<Seat> seats, String player) {
        String nobody = "Nobody called \"{player}\" is at the table. ";
        return seats.isEmpty()
                ? Refusal.of(UNKNOWN_PLAYER, nobody + "Join first.", typed(player))
                : Refusal.of(
                        UNKNOWN_PLAYER,
                        nobody + "Seated: {players}.",
                        typed(player),
                        seated(ImmutableList.map(seats, Seat::player)));
    }

    /** The seat of a player who is not leaving. */
    static int staying(Draft table, String player) {
        int index = seatOf(table.seats, player);
        Seat seat = table.seats.get(index);
        if (seat.leaving()) {
            throw Refusal.of(
                            ILLEGAL_ACTION,
                            "{player} leaves at the end of this round, and can join again after it.",
                            seated(seat.player()))
                    .with("why", "leaving");
        }
        return index;
    }

    static BlackjackException nobodyHere() {
        return new BlackjackException(ILLEGAL_ACTION, "Nobody is at the table. Join first.").with("why", "empty-table");
    }

    static void requireChips(Seat seat, String verb, Chips amount) {
        if (seat.chips().isLessThan(amount)) {
            throw Refusal.of(
                    NOT_ENOUGH_CHIPS,
                    "Cannot " + verb + " {needs}: {player} has {has} chips.",
                    amount,
                    seated(seat.player()),
                    seat.chips());
        }
    }

    /** All that is asked of a name in a save. */
    static String storedName(String typed) {
        String name = PlayerNames.trimmed(typed);
        int length = name.codePointCount(0, name.length());
        if (length < 1 || length > LONGEST_NAME) {
            throw Refusal.of(INVALID, "A name has 1 to {most} characters, not {length}.", LONGEST_NAME, length);
        }
        if (name.codePoints().anyMatch(c -> Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE)) {
            throw badName("cannot hold a control character or half of a character", "control-character");
        }
        return name;
    }

    private static String newName(List<Seat> seats, String typed) {
        String name = storedName(typed);
        if (!ScreenText.isPrintable(name)) {
            throw badName("cannot hold a line separator or a direction override", "control-character");
        }
        if (ScreenText.visible(name).isEmpty()) {
            throw badName("needs a character that can be seen", "invisible-name");
        }
        int taken = PlayerNames.find(seats, seat -> ScreenText.visible(seat.player()), ScreenText.visible(name));
        if (taken >= 0) {
            throw Refusal.of(
                    NAME_TAKEN,
                    "{player} is already at the table. Choose another name.",
                    seated(seats.get(taken).player()));
        }
        return name;
    }

    private static BlackjackException badName(String rule, String why) {
        return new BlackjackException(INVALID, "A name " + rule + ".").with("why", why);
    }

    private static int place(Draft table, OptionalInt chosen) {
        List<Integer> taken = ImmutableList.map(table.seats, Seat::place);
        List<Integer> free = IntStream.rangeClosed(1, table.rules.seats())
                .filter(place -> !taken.contains(place))
                .boxed()
                .collect(ImmutableList.toList());
        int place = chosen.orElse(free.get(0));
        if (taken.contains(place)) {
            String sitter = table.seats.get(taken.indexOf(place)).player();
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
