package io.blackjack.table;

import io.blackjack.BlackjackException;
import io.blackjack.Messages;
import io.blackjack.cards.Card;
import io.blackjack.cards.Seed;
import io.blackjack.engine.DealtShoe;
import io.blackjack.engine.Shoe;
import io.blackjack.internal.Lists;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.OwnRules;
import io.blackjack.rules.Rules;
import io.blackjack.table.save.SaveWriter;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A blackjack table with up to seven seats, as an immutable value.
 *
 * <pre>{@code
 * Table table = Table.open(Rules.casino()).join("Ada", Chips.of(500)).bet("Ada", Chips.of(25)).deal();
 * if (table.view().actions().contains(Action.STAND)) {
 *     table = table.play("Ada", Action.STAND);
 * }
 * }</pre>
 *
 * <p>Every change returns a new table with a higher {@link #version()}, having done all that needs no decision: the
 * dealer plays and the bets are paid as soon as the last hand ends. A refused change throws a {@link
 * BlackjackException}. A player is named in any letter case; one who is not seated is refused with {@code
 * UNKNOWN_PLAYER}.
 *
 * <p>A table knows the cards to come, so keep it from the players and give them its {@link #view()} and {@link
 * #events()}. Tables are equal when they would play on identically; events are no part of that.
 *
 * <p>A table is serialized as its {@link #save()}, which is as secret. One whose rules hold your own functions throws
 * a {@code NotSerializableException}.
 *
 * @serial exclude
 */
// No field is ever written, since writeReplace puts a text in their place. Error Prone does not know "@serial exclude".
@SuppressWarnings({"serial", "InvalidBlockTag"})
public final class Table implements Serializable {
    private static final long serialVersionUID = 1L;

    private final Change change;
    private final TableState state;

    // This is built on first use. A race builds an equal, immutable view twice, which is harmless.
    private @Nullable TableView view;

    /**
     * The serialized form. Streams name it, so it must not be renamed.
     *
     * @param rules these refuse to be written if they hold functions, which the save could not be restored without
     * @param save the whole table
     */
    private record Text(Rules rules, String save) implements Serializable {
        private Object readResolve() {
            return restore(save, rules.own());
        }
    }

    private Table(Change change) {
        this.change = change;
        this.state = change.state();
    }

    /**
     * Opens an empty table whose cards nobody can predict.
     *
     * @param rules the rules that it plays by
     * @return the table
     */
    public static Table open(Rules rules) {
        return open(rules, Seed.random());
    }

    /**
     * Opens an empty table that deals the same cards whenever it is given the same seed and moves.
     *
     * @param rules the rules that it plays by
     * @param seed decides every shuffle
     * @return the table
     */
    public static Table open(Rules rules, Seed seed) {
        return open(rules, seed, List.of());
    }

    /**
     * Opens an empty table with chosen cards on top of its first shoe, for tests and drills. A round deals one card to
     * each spot, the up card, a second card to each spot, and then any hole card. No shuffle comes until the stacked
     * cards are used up.
     *
     * @param rules the rules that it plays by
     * @param seed decides the order of the other cards, and every later shuffle
     * @param stacked the first cards to be dealt, in order; at an infinite deck any 10,000 of its cards
     * @return the table
     * @throws BlackjackException {@code INVALID} if the shoe does not hold those cards
     */
    public static Table open(Rules rules, Seed seed, List<Card> stacked) {
        Shoe shoe = Shoe.of(rules, seed, 0, List.copyOf(stacked), false);
        return new Table(Change.none(TableState.opening(rules, new DealtShoe(shoe, 0))));
    }

    /**
     * Reads what {@link #save()} wrote, in this release or an earlier one. Other line ends and a byte order mark do no
     * harm.
     *
     * @param save the text
     * @return a table equal to the one saved and with the same record of its round, but with no events
     * @throws BlackjackException {@code DAMAGED_SAVE}, {@code NEWER_SAVE}, or {@code UNSUPPORTED_SCORING} if the table
     *     had a scoring strategy of its own
     */
    public static Table restore(String save) {
        return restore(save, Restoration.NO_OWN_RULES);
    }

    /**
     * Restores a table that may have any functions of your own.
     *
     * @param save the text
     * @param own such as {@link Rules#own()} of the rules that it was opened with
     * @return a table equal to the one saved and with the same record of its round, but with no events
     * @throws BlackjackException {@code UNSUPPORTED_RULE} if one is missing, and otherwise as {@link #restore(String)}
     */
    public static Table restore(String save, OwnRules own) {
        return new Table(Change.none(Restoration.of(save, own)));
    }

    /**
     * Makes a table for a search bot to try moves on. Trying them on the real one would show it the cards to come.
     *
     * @param view what the players know
     * @param seed lays the unseen cards anew, each way as likely as any other that the peek allows
     * @return a table with an equal view, and no events
     */
    public static Table imagine(TableView view, Seed seed) {
        return new Table(Change.none(ImaginedState.of(view.state(), seed)));
    }

    /**
     * Changes the rules between rounds. The players keep their places, chips, credit and absences, and the rounds go on
     * being counted. All bets are withdrawn, and the finished round is cleared away. The next deal takes the seed's
     * next shoe, so a seeded game stays repeatable.
     *
     * @param rules what the table plays by from now on; if they have no bets, the seats' chips lie idle
     * @return the changed table, whose events are those of the withdrawn bets
     * @throws BlackjackException {@code ILLEGAL_ACTION} in a round, or {@code TABLE_FULL} if the rules lack a place
     *     that is taken
     */
    public Table withRules(Rules rules) {
        return new Table(BetweenRounds.withRules(state, rules));
    }

    /**
     * Changes the shoe between rounds, so that the seed of the old one can be shown. Seats, chips, bets and the
     * finished round stay as they are, and any stacked cards that are left are dropped.
     *
     * @param seed the next deal takes its shoe 0, and later shuffles its shoes 1, 2 and so on
     * @return the changed table, which has no events
     * @throws BlackjackException {@code ILLEGAL_ACTION} in a round; {@code INVALID} for the seed that it has been
     *     dealing from
     */
    public Table withNewShoe(Seed seed) {
        return new Table(BetweenRounds.withNewShoe(state, seed));
    }

    /**
     * Carries out moves in order: all of them or, if one is refused, none.
     *
     * @param moves any moves, each of which raises the version
     * @return the changed table, with the {@link #events()} and {@link #finishedRounds()} of them all
     * @throws BlackjackException the first refusal
     */
    public Table apply(Move... moves) {
        return apply(List.of(moves));
    }

    /**
     * Carries out moves as {@link #apply(Move...)} does.
     *
     * @param moves any moves
     * @return the changed table
     */
    public Table apply(List<Move> moves) {
        TableState next = state;
        List<Event> events = new ArrayList<>();
        List<VisibleState> finishedRounds = new ArrayList<>();
        for (Move move : moves) {
            Change step = Game.apply(next, move);
            next = step.state();
            events.addAll(step.events());
            finishedRounds.addAll(step.finishedRounds());
        }
        return new Table(new Change(next, events, finishedRounds));
    }

    /**
     * Seats a player with no chips.
     *
     * @param player their name
     * @return the changed table
     * @throws BlackjackException as {@link #join(String, Chips)}
     */
    public Table join(String player) {
        return join(player, Chips.ZERO);
    }

    /**
     * Seats a player, at any time. They play from the next deal.
     *
     * @param player their name, which is trimmed: 1 to 64 characters, some of them visible and none a control
     * @param chips what they bring, from 0 to 10<sup>15</sup>; a table without bets takes none of it, as its event says
     * @return the changed table
     * @throws BlackjackException {@code INVALID}, {@code NAME_TAKEN} whatever the letter case, or {@code TABLE_FULL}
     */
    public Table join(String player, Chips chips) {
        return after(Move.join(player, chips));
    }

    /**
     * Lets a player go, with their chips. One who is in a round declines insurance, stands on every open hand, and
     * leaves when it is settled. Either way the {@link Event.Kind#LEFT} event says what they took.
     *
     * @param player their name
     * @return the changed table
     * @throws BlackjackException {@code ILLEGAL_ACTION} if they are leaving already
     */
    public Table leave(String player) {
        return after(Move.of(Move.Kind.LEAVE).forUncheckedName(player));
    }

    /**
     * Gives a seat more chips, at any time.
     *
     * @param player the name of the player
     * @param amount above 0
     * @return the changed table
     * @throws BlackjackException {@code INVALID} for another amount or more than 10<sup>15</sup> in all, or {@code
     *     ILLEGAL_ACTION} at a table without bets
     */
    public Table addChips(String player, Chips amount) {
        return after(Move.addChipsToAll(amount).forUncheckedName(player));
    }

    /**
     * Gives every seat the same amount more, as one change.
     *
     * @param amount above 0
     * @return the changed table
     * @throws BlackjackException {@code ILLEGAL_ACTION} if nobody is seated, and otherwise as {@link #addChips}
     */
    public Table addChipsToAll(Chips amount) {
        return after(Move.addChipsToAll(amount));
    }

    /**
     * Takes unstaked chips from a seat, at any time.
     *
     * @param player the name of the player
     * @param amount above 0
     * @return the changed table
     * @throws BlackjackException {@code NOT_ENOUGH_CHIPS}, and otherwise as {@link #addChips}
     */
    public Table removeChips(String player, Chips amount) {
        return after(Move.of(Move.Kind.REMOVE_CHIPS, amount).forUncheckedName(player));
    }

    /**
     * Sets a player's bet for the next deal, at any time. The chips leave the seat at the deal, and the bet holds for
     * that one round.
     *
     * @param player their name
     * @param amount a multiple of the table's chip within its limits, or 0 to withdraw the bet
     * @return the changed table
     * @throws BlackjackException {@code BAD_BET}, {@code NOT_ENOUGH_CHIPS}, or {@code ILLEGAL_ACTION} if the player is
     *     leaving
     */
    public Table bet(String player, Chips amount) {
        return after(Move.betAll(amount).forUncheckedName(player));
    }

    /**
     * Sets the same bet for every seat that can pay it, and leaves the others as they are.
     *
     * @param amount as for {@link #bet}
     * @return the changed table
     * @throws BlackjackException {@code BAD_BET}, {@code NOT_ENOUGH_CHIPS} if no seat can pay, or {@code
     *     ILLEGAL_ACTION} if there is no seat to ask
     */
    public Table betAll(Chips amount) {
        return after(Move.betAll(amount));
    }

    /**
     * Starts a round for the seats that have bet, or for all of them at a table without bets. A blackjack may finish it
     * at once.
     *
     * @return the changed table
     * @throws BlackjackException {@code ILLEGAL_ACTION} in a round, or if there is nobody to deal to
     */
    public Table deal() {
        return after(Move.deal());
    }

    /**
     * Takes the pending decision, whoever's it is: for one player, or for several at one screen.
     *
     * @param action one of {@link TableView#actions()}
     * @return the changed table
     * @throws BlackjackException {@code NOT_ENOUGH_CHIPS} if only money stands in the way, or {@code ILLEGAL_ACTION}
     */
    public Table play(Action action) {
        return after(Move.play(action));
    }

    /**
     * Takes a player's decision.
     *
     * @param player whose turn it is
     * @param action one of {@link TableView#actions()}
     * @return the changed table
     * @throws BlackjackException {@code NOT_YOUR_TURN}, and otherwise as {@link #play(Action)}
     */
    public Table play(String player, Action action) {
        return after(Move.play(action).forUncheckedName(player));
    }

    /**
     * Calls the round off: the hole card is shown, every hand is a draw, and every stake comes back.
     *
     * @return the changed table
     * @throws BlackjackException {@code ILLEGAL_ACTION} between rounds
     */
    public Table voidRound() {
        return after(Move.voidRound());
    }

    /** {@return the rules that the table plays by} */
    public Rules rules() {
        return state.rules();
    }

    /** {@return the number of changes since the table was opened, by which a store can tell a stale copy} */
    public long version() {
        return state.visible().version();
    }

    /** {@return all that the players may know} */
    public TableView view() {
        TableView known = view;
        if (known == null) {
            known = new TableView(state.visible());
            view = known;
        }
        return known;
    }

    /** {@return the events of the last change, in order; a table that was just opened or restored has none} */
    public List<Event> events() {
        return Collections.unmodifiableList(change.events());
    }

    /**
     * Gives the rounds that the last change finished, for records and statistics. Like the events they come only once,
     * and not after restoring.
     *
     * @return a view of each round as it was settled, with the players who then left still in their seats
     */
    public List<TableView> finishedRounds() {
        return Lists.map(change.finishedRounds(), TableView::new);
    }

    /**
     * Names the pending decision among those of all tables. Put it in buttons and timers, and send it back by {@link
     * Move#at}: a second click, a late one, one from before an undo and one meant for a table with another seed are all
     * refused.
     *
     * @return 12 letters and digits that give nothing away, and change only when the decision does; empty between
     *     rounds
     */
    public Optional<String> turnToken() {
        return state.phase().isInRound() ? Optional.of(TurnTokens.of(state)) : Optional.empty();
    }

    /**
     * Names the next deal among those of all tables. Send it back by {@link Move#at}, and a double click on Deal deals
     * one round, even if a blackjack has finished that at once.
     *
     * @return 12 letters and digits that give nothing away. They last through bets, joins and saving, and are stale
     *     after the deal, {@link #withRules} or {@link #withNewShoe}.
     * @throws BlackjackException {@code ILLEGAL_ACTION} in a round
     */
    public String dealToken() {
        Referee.requireNoRound(state.visible());
        return TurnTokens.of(state);
    }

    /** {@return the view's {@link TableView#toJson()} with a field for the {@code events}; it holds no secret} */
    public String toJson() {
        return TableJson.ENGLISH.of(view(), events()).toString();
    }

    /**
     * Writes the same JSON as {@link #toJson()}, with its sentences in a language.
     *
     * @param words the language
     * @return one line of ASCII JSON
     */
    public String toJson(Messages words) {
        return new TableJson(words).of(view(), events()).toString();
    }

    /**
     * Writes the whole table, in any phase, as a few lines of ASCII that every later release can restore. <b>It holds
     * the hole card and the seed</b>, so store it where players cannot read it. Its checksum finds accidents, not
     * forgery.
     *
     * @return the text, which does not grow with the rounds played
     */
    public String save() {
        return SaveWriter.write(state.toSaved());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Table table && state.equals(table.state);
    }

    /** {@return a hash of the view alone, so that it too gives nothing away} */
    @Override
    public int hashCode() {
        return view().hashCode();
    }

    /** {@return the view as text, with no secret in it} */
    @Override
    public String toString() {
        return "Table" + view();
    }

    private Object writeReplace() {
        return new Text(rules(), save());
    }

    private Table after(Move move) {
        return new Table(Game.apply(state, move));
    }
}
