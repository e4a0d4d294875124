package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.BAD_BET;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.UNKNOWN_PLAYER;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.Messages;
import io.blackjack.internal.PlayerNames;
import io.blackjack.internal.TypedLine;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.input.KeyboardInput;
import io.blackjack.table.input.MoveNotation;
import io.blackjack.table.input.PlayerInput;
import io.blackjack.table.seats.NextBets;
import io.blackjack.table.seats.SeatNames;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One change to a table, as a value that {@link Table#apply} carries out. Whether it is allowed is for the table to
 * say. Where {@link Table} has a method of the same name, that method's comment has the details.
 *
 * <p>{@link #toString()} writes a strict notation that {@link #parse} reads back. A name comes last and may hold
 * spaces; without one, a move is for every seat or for whoever's turn it is.
 *
 * <pre>
 * join PLAYER          seat PLACE|any CHIPS PLAYER    leave PLAYER
 * buy AMOUNT [PLAYER]  cash-out AMOUNT PLAYER         credit AMOUNT PLAYER
 * bet AMOUNT [PLAYER]  rebet [PLAYER]                 deal
 * side NAME AMOUNT [PLAYER]                           bet AMOUNT+AMOUNT [PLAYER]
 * ACTION [PLAYER]      timeout                        void
 * away PLAYER          back PLAYER                    at TOKEN MOVE
 * </pre>
 *
 * <p>That notation can do anything to anybody. For what a player types, use {@link #read}. A move is
 * serialized as its notation.
 *
 * @serial exclude
 */
// No field is ever written, since writeReplace puts a text in their place. Error Prone does not know "@serial exclude".
@SuppressWarnings({"serial", "InvalidBlockTag"})
public final class Move implements Serializable {
    private static final long serialVersionUID = 1L;

    /** What a move does. Later releases may add members. */
    public enum Kind {
        /** Seats a player. */
        JOIN,
        /** Lets a player go. */
        LEAVE,
        /** Gives a seat more chips. */
        ADD_CHIPS,
        /** Takes chips from a seat. */
        REMOVE_CHIPS,
        /** Sets the bet for the next deal. */
        BET,
        /** Sets the last round's bets again. */
        REBET,
        /** Starts a round. */
        DEAL,
        /** Takes the pending decision. */
        PLAY,
        /** Decides for a player who is idle. */
        TIMEOUT,
        /** Calls the round off. */
        VOID_ROUND,
        /** Sets a side bet for the next deal. */
        SIDE_BET,
        /** Has a seat passed over until its player is back. */
        AWAY,
        /** Ends a player's absence. */
        BACK,
        /** Sets what a seat may draw from outside the table. */
        CREDIT
    }

    private final Kind kind;
    private final Optional<String> player;
    private final List<Chips> amounts;
    private final Optional<Action> action;
    private final OptionalInt place;
    private final Optional<String> sideBet;
    private final Optional<String> turnToken;

    /**
     * The serialized form. Streams name it, so it must not be renamed.
     *
     * @param notation such as {@code bet 25 Ada}
     */
    private record Text(String notation) implements Serializable {
        private Object readResolve() {
            return parse(notation);
        }
    }

    private Move(Kind kind, List<Chips> amounts, Optional<Action> action, OptionalInt place, Optional<String> sideBet) {
        this.kind = kind;
        this.amounts = amounts;
        this.action = action;
        this.place = place;
        this.sideBet = sideBet;
        player = Optional.empty();
        turnToken = Optional.empty();
    }

    /** Copies a move, with whom it is for and when it is valid. */
    private Move(Move move, Optional<String> player, Optional<String> turnToken) {
        kind = move.kind;
        amounts = move.amounts;
        action = move.action;
        place = move.place;
        sideBet = move.sideBet;
        this.player = player;
        this.turnToken = turnToken;
    }

    /**
     * Reads the strict notation, in any letter case.
     *
     * @param text such as {@code bet 25 Ada}
     * @return the move
     * @throws BlackjackException {@code INVALID} for any other text
     */
    public static Move parse(String text) {
        return MoveNotation.read(text);
    }

    /**
     * Reads what one player typed, such as {@code stay}, {@code dd}, {@code $25}, {@code 10%} or {@code all in}.
     * The move is only ever that player's own bet, action or absence.
     *
     * @param text what they typed
     * @param speaker who typed it, as your program knows them
     * @param view the table now
     * @param ownCommands other words that your program takes, to be offered for a near miss
     * @return what they meant
     * @throws BlackjackException {@code INVALID} with the likely meanings; {@code UNKNOWN_PLAYER} if they are not
     *     seated; or the table's own refusal where no move fits, as for {@code half} of no chips
     */
    public static Move read(String text, String speaker, TableView view, String... ownCommands) {
        return read(text, speaker, view, Messages.english(), ownCommands);
    }

    /**
     * Reads what one player typed in a language, such as {@code Karte} or {@code 12,50}. The English words work too,
     * unless the language has taken one for something else.
     *
     * @param text what they typed
     * @param speaker who typed it, as your program knows them
     * @param view the table now
     * @param words the language
     * @param ownCommands other words that your program takes, to be offered for a near miss
     * @return what they meant
     * @throws BlackjackException as {@link #read(String, String, TableView, String...)}
     */
    public static Move read(String text, String speaker, TableView view, Messages words, String... ownCommands) {
        return new PlayerInput(view, speaker, words, List.of(ownCommands)).read(text);
    }

    /**
     * Reads a line from a keyboard that all players share. Beyond {@link #read} it takes {@code Ada 10}, {@code 10 25
     * 50}, {@code deal}, {@code buy}, {@code join}, {@code leave} and {@code timeout}, and a bare amount also deals.
     *
     * @param text what was typed
     * @param view the table now
     * @param ownCommands as for {@link #read}
     * @return the moves, to be applied together; one who joins brings no chips
     * @throws BlackjackException as {@link #read}
     */
    public static List<Move> readAtKeyboard(String text, TableView view, String... ownCommands) {
        return readAtKeyboard(text, view, Messages.english(), ownCommands);
    }

    /**
     * Reads a line in a language from a keyboard that all players share.
     *
     * @param text what was typed
     * @param view the table now
     * @param words the language
     * @param ownCommands as for {@link #read}
     * @return the moves, to be applied together; one who joins brings no chips
     * @throws BlackjackException as {@link #read}
     */
    public static List<Move> readAtKeyboard(String text, TableView view, Messages words, String... ownCommands) {
        return new KeyboardInput(view, words, List.of(ownCommands)).read(text);
    }

    /**
     * Seats a player at the lowest free place.
     *
     * @param player their name
     * @param chips what they bring
     * @return the move
     */
    public static Move join(String player, Chips chips) {
        return of(Kind.JOIN, chips).forPlayer(SeatNames.storable(player));
    }

    /**
     * Seats a player at a chosen place. From then on, the table's places stay when others leave.
     *
     * @param player their name
     * @param chips what they bring
     * @param place from 1 to the rules' seats; a table refuses another with {@code INVALID} or {@code PLACE_TAKEN}
     * @return the move
     */
    public static Move join(String player, Chips chips, int place) {
        return new Move(Kind.JOIN, List.of(chips), Optional.empty(), OptionalInt.of(place), Optional.empty())
                .forPlayer(SeatNames.storable(player));
    }

    /**
     * {@return the move that lets a player go, with their chips}
     *
     * @param player their name
     */
    public static Move leave(String player) {
        return of(Kind.LEAVE).forPlayer(player);
    }

    /**
     * Marks a player as away, at any time. That withdraws their next bets, and changes nothing in a round in play. The
     * seat keeps its place, its chips and what a rebet repeats, but is not dealt in, and moves for all seats place no
     * bet for it.
     *
     * @param player their name
     * @return the move, which a table refuses with {@code ILLEGAL_ACTION} if they are away already
     */
    public static Move away(String player) {
        return of(Kind.AWAY).forPlayer(player);
    }

    /**
     * {@return the move that ends a player's absence, as a bet above 0 or a rebet in their name does too}
     *
     * @param player their name; a table refuses one who is not away with {@code ILLEGAL_ACTION}
     */
    public static Move back(String player) {
        return of(Kind.BACK).forPlayer(player);
    }

    /**
     * {@return the move that gives a seat more chips}
     *
     * @param player the name of the player
     * @param amount the number of chips
     */
    public static Move addChips(String player, Chips amount) {
        return addChipsToAll(amount).forPlayer(player);
    }

    /**
     * {@return the move that gives every seat more chips}
     *
     * @param amount the chips for each seat
     */
    public static Move addChipsToAll(Chips amount) {
        return of(Kind.ADD_CHIPS, amount);
    }

    /**
     * {@return the move that takes chips from a seat}
     *
     * @param player the name of the player
     * @param amount the number of chips
     */
    public static Move removeChips(String player, Chips amount) {
        return of(Kind.REMOVE_CHIPS, amount).forPlayer(player);
    }

    /**
     * Lets a seat draw on a wallet outside the table, at any time and in place of its earlier credit. The seat can then
     * pay as much as its chips and its credit together. Whenever it stakes more than its chips, an {@link
     * Event.Kind#CHIPS_ADDED} for the difference comes first, and its credit falls by that. Winnings stay on the seat,
     * and credit is never taken out as chips.
     *
     * @param player the name of the player
     * @param amount from 0 to 10<sup>15</sup>; a table refuses another with {@code INVALID}
     * @return the move, which has no event of its own
     */
    public static Move credit(String player, Chips amount) {
        return of(Kind.CREDIT, amount).forPlayer(player);
    }

    /**
     * {@return the move that sets a player's bet for the next deal}
     *
     * @param player their name
     * @param amount the bet, or 0 to withdraw it
     */
    public static Move bet(String player, Chips amount) {
        return betAll(amount).forPlayer(player);
    }

    /**
     * {@return the move that sets the same bet for every seat that can pay it}
     *
     * @param amount the bet, or 0 to withdraw it
     */
    public static Move betAll(Chips amount) {
        return of(Kind.BET, amount);
    }

    /**
     * Sets a player's bets on several spots for the next deal, in place of any earlier ones.
     *
     * @param player their name
     * @param amounts a bet for each spot; a table refuses more than {@link Rules#spots()}, or a 0 among several
     * @return the move
     * @throws BlackjackException {@code BAD_BET} if there is no amount
     */
    public static Move bet(String player, List<Chips> amounts) {
        return betAll(amounts).forPlayer(player);
    }

    /**
     * {@return the same as {@link #bet(String, List)}, for every seat that can pay for all the spots}
     *
     * @param amounts a bet for each spot
     */
    public static Move betAll(List<Chips> amounts) {
        if (amounts.isEmpty()) {
            throw new BlackjackException(BAD_BET, "refusal.empty-spot", Detail.why("empty-spot"));
        }
        return of(Kind.BET, List.copyOf(amounts));
    }

    /**
     * Sets a player's side bet for the next deal, which stakes it beside the main bet on each spot.
     *
     * @param player their name
     * @param name one of {@link Rules#sideBets()}; a table refuses another with {@code BAD_BET}
     * @param amount a multiple of the chip up to the table's maximum, or 0 to withdraw it
     * @return the move
     */
    public static Move sideBet(String player, String name, Chips amount) {
        return sideBetAll(name, amount).forPlayer(player);
    }

    /**
     * {@return the same as {@link #sideBet}, for every seat that can pay it with its other bets}
     *
     * @param name the name of the side bet
     * @param amount the stake for each seat
     */
    public static Move sideBetAll(String name, Chips amount) {
        TypedLine word = TypedLine.of(name);
        if (!word.isOneWord()) {
            throw new BlackjackException(
                    BAD_BET,
                    "refusal.side-bet-name",
                    Detail.of("name", Detail.Kind.TYPED, name),
                    Detail.why("not-offered"));
        }
        return new Move(
                Kind.SIDE_BET, List.of(amount), Optional.empty(), OptionalInt.empty(), Optional.of(word.lowerCase()));
    }

    /**
     * Repeats the last round's first bets and side bets for each seat that can pay it, and has not set or withdrawn a
     * bet since.
     *
     * @return the move, which a table refuses with {@code BAD_BET} if no seat then has a bet
     */
    public static Move rebetAll() {
        return of(Kind.REBET);
    }

    /**
     * {@return the same as {@link #rebetAll()}, for one seat alone}
     *
     * @param player the name of the player
     */
    public static Move rebet(String player) {
        return rebetAll().forPlayer(player);
    }

    /** {@return the move that starts a round} */
    public static Move deal() {
        return of(Kind.DEAL);
    }

    /**
     * {@return the move that takes the pending decision, whoever's it is}
     *
     * @param action the decision
     */
    public static Move play(Action action) {
        return new Move(Kind.PLAY, List.of(), Optional.of(action), OptionalInt.empty(), Optional.empty());
    }

    /**
     * {@return the move that takes a player's decision}
     *
     * @param player whose turn it must be
     * @param action the decision
     */
    public static Move play(String player, Action action) {
        return play(action).forPlayer(player);
    }

    /**
     * Declines insurance on every spot, or else stands on every open hand, for the seat whose turn it is. A hand that
     * may not stand hits until it may. A timer should send it {@link #at} the turn that it was set for.
     *
     * @return the move, which a table refuses with {@code ILLEGAL_ACTION} between rounds
     */
    public static Move timeout() {
        return of(Kind.TIMEOUT);
    }

    /** {@return the move that calls the round off} */
    public static Move voidRound() {
        return of(Kind.VOID_ROUND);
    }

    /**
     * Ties this move to one decision of one table, or to the time before one deal. Any other refuses it with {@code
     * STALE_TURN}.
     *
     * @param turnToken a {@link Table#turnToken()} or a {@link Table#dealToken()}
     * @return the tied move
     * @throws BlackjackException {@code INVALID} unless it is 1 to 32 letters and digits
     */
    public Move at(String turnToken) {
        if (!turnToken.matches("[0-9A-Za-z]{1,32}")) {
            throw new BlackjackException(
                    INVALID, "refusal.not-a-token", Detail.text(turnToken), Detail.why("not-a-token"));
        }
        return new Move(this, player, Optional.of(turnToken.toLowerCase(Locale.ROOT)));
    }

    /** {@return what the move does} */
    public Kind kind() {
        return kind;
    }

    /** {@return the player whom it names, if any} */
    public Optional<String> player() {
        return player;
    }

    /** {@return the bet on each spot, or else the one {@link #amount()} if there is any} */
    public List<Chips> amounts() {
        return amounts;
    }

    /** {@return the bet on all spots together, the chips that are brought or taken out, or the credit} */
    public Optional<Chips> amount() {
        return amounts.isEmpty() ? Optional.empty() : Optional.of(NextBets.sum(amounts));
    }

    /** {@return the decision that it takes} */
    public Optional<Action> action() {
        return action;
    }

    /** {@return the place that a joining player chose} */
    public OptionalInt place() {
        return place;
    }

    /** {@return the name of the side bet that it sets} */
    public Optional<String> sideBet() {
        return sideBet;
    }

    /** {@return the token that it is tied to by {@link #at}} */
    public Optional<String> turnToken() {
        return turnToken;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Move move && fields().equals(move.fields());
    }

    @Override
    public int hashCode() {
        return fields().hashCode();
    }

    /** {@return the strict notation} */
    @Override
    public String toString() {
        return MoveNotation.write(this);
    }

    static Move of(Kind kind) {
        return of(kind, List.of());
    }

    static Move of(Kind kind, Chips amount) {
        return of(kind, List.of(amount));
    }

    private static Move of(Kind kind, List<Chips> amounts) {
        return new Move(kind, amounts, Optional.empty(), OptionalInt.empty(), Optional.empty());
    }

    private Object writeReplace() {
        return new Text(toString());
    }

    private List<Object> fields() {
        return List.of(kind, player, amounts, action, place, sideBet, turnToken);
    }

    /** Names the player of a move that a table carries out at once. The table then refuses any name not seated. */
    Move forUncheckedName(String name) {
        return new Move(this, Optional.of(name), turnToken);
    }

    /** A blank name is refused, since the notation would write it as no name, and so as a move for everybody. */
    private Move forPlayer(String name) {
        if (PlayerNames.trimmed(name).isEmpty()) {
            throw new BlackjackException(
                    UNKNOWN_PLAYER,
                    "refusal.blank-name",
                    Detail.of("player", Detail.Kind.TYPED, name),
                    Detail.why("no-name"));
        }
        return forUncheckedName(PlayerNames.trimmed(name));
    }
}
