package io.blackjack.text;

import io.blackjack.BlackjackException;
import io.blackjack.Messages;
import io.blackjack.analysis.Advice;
import io.blackjack.analysis.DealerOdds;
import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.history.PlayerStats;
import io.blackjack.rules.Action;
import io.blackjack.table.DealerView;
import io.blackjack.table.Event;
import io.blackjack.table.SeatView;
import io.blackjack.table.TableView;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Says what happens at a table, in any language and with your own names for players, cards and actions.
 *
 * <pre>{@code
 * Narrator narrator = Narrator.of(Messages.of(Locale.GERMAN))
 *         .withNames(id -> "<@" + id + ">")
 *         .withQuoting(Chat::escape);
 * narrator.tell(table.events()).forEach(channel::send);
 * channel.send(narrator.ask(table.view()));
 * }</pre>
 *
 * <p>Each string is one line of whole sentences. The wording may change, so do not parse it.
 */
public final class Narrator {
    private static final Narrator PLAIN = of(Messages.english());

    private final Wording wording;

    private Narrator(Wording wording) {
        this.wording = wording;
    }

    /** {@return an English narrator that uses the seated names, writes cards as 10♠, and quotes nothing} */
    public static Narrator plain() {
        return PLAIN;
    }

    /**
     * Makes a narrator that is like {@link #plain()} but for its language.
     *
     * @param words the language
     * @return the narrator
     */
    public static Narrator of(Messages words) {
        return new Narrator(new Wording(
                Objects.requireNonNull(words), Optional.empty(), text -> text, Narrator::label, Optional.empty()));
    }

    /**
     * Shows players by other names, as when they are seated by their ids.
     *
     * @param names from a seated name to the text to show, which is not quoted
     * @return the changed narrator
     */
    public Narrator withNames(UnaryOperator<String> names) {
        return new Narrator(new Wording(
                wording.words(), Optional.of(names), wording.quoting(), wording.cards(), wording.actions()));
    }

    /**
     * Makes users' text harmless where it is shown, as {@code @everyone} is not in a chat, nor {@code <b>} in a page.
     *
     * @param quoting is given all that users typed: what a refusal repeats, and names unless you have your own
     * @return the changed narrator
     */
    public Narrator withQuoting(UnaryOperator<String> quoting) {
        return new Narrator(new Wording(
                wording.words(), wording.names(), Objects.requireNonNull(quoting), wording.cards(), wording.actions()));
    }

    /**
     * Shows cards your own way.
     *
     * @param labels from a card to its text, such as an emoji
     * @return the changed narrator
     */
    public Narrator withCards(Function<Card, String> labels) {
        return new Narrator(new Wording(
                wording.words(),
                wording.names(),
                wording.quoting(),
                Objects.requireNonNull(labels),
                wording.actions()));
    }

    /**
     * Calls the choices in questions and advice what your buttons or keys call them.
     *
     * @param labels from an action to its text
     * @return the changed narrator
     */
    public Narrator withActions(Function<Action, String> labels) {
        return new Narrator(
                new Wording(wording.words(), wording.names(), wording.quoting(), wording.cards(), Optional.of(labels)));
    }

    /**
     * Tells one event by itself.
     *
     * @param event any event
     * @return such as {@code Ada draws 9♦.}
     */
    public String tell(Event event) {
        return EventSentences.of(event, wording.at(event.dealer().rules()));
    }

    /**
     * Tells all that a change caused, more briefly than event by event.
     *
     * @param events a table's events, or some of them, in order
     * @return such as {@code Ada doubles and draws 4♠.}, and last each hand's {@link #result}
     */
    public List<String> tell(List<Event> events) {
        return events.isEmpty()
                ? List.of()
                : Story.of(events, wording.at(events.get(0).dealer().rules()));
    }

    /**
     * Says how a hand came out. After a seat's last hand, it goes on to the seat's other stakes and their sum.
     *
     * @param seat whose hand
     * @param hand which of the seat's hands, from 0
     * @param dealer the dealer of the same view or event
     * @return who won, how much and why; empty until the hand is settled
     * @throws IndexOutOfBoundsException if the seat has no such hand
     */
    public Optional<String> result(SeatView seat, int hand, DealerView dealer) {
        return seat.hands()
                .get(hand)
                .reason()
                .map(settled -> new Results(wording.at(dealer.rules()), seat, dealer).ofHandAndRest(hand));
    }

    /**
     * Draws the table, for a screen or for a message that is edited in place.
     *
     * @param view the table now, or one of its {@link io.blackjack.table.Table#finishedRounds()}, which still has the
     *     players who left
     * @return a row for the dealer, and one for each hand and other stake
     */
    public TableBoard board(TableView view) {
        return new TableBoard(BoardRows.of(view, wording.at(view.rules())));
    }

    /**
     * Asks for whatever the table is waiting for.
     *
     * @param view the table now
     * @return the pending decision with its choices, or between rounds what is needed for a deal
     */
    public String ask(TableView view) {
        return Questions.of(view, wording.at(view.rules()));
    }

    /**
     * Gives a hint.
     *
     * @param advice for any decision
     * @return the best action, and whether basic strategy agrees
     */
    public String advise(Advice advice) {
        return new Coaching(wording).advise(advice);
    }

    /**
     * Says what each action is worth to the player on average: in chips for the whole hand or, for insurance that is
     * not even money, for that bet alone. At a table without bets, a plain win counts as 1.
     *
     * @param view the table now
     * @param advice for that view
     * @return such as {@code On average, in chips for the whole hand: hit -5.35 and stand -5.41.}
     * @throws BlackjackException {@code ILLEGAL_ACTION} between rounds
     */
    public String weigh(TableView view, Advice advice) {
        return new Coaching(wording).weigh(view, advice);
    }

    /**
     * Says what the dealer may come to.
     *
     * @param odds for any up card
     * @return each ending with its chance
     */
    public String tell(DealerOdds odds) {
        return new Coaching(wording.at(odds.rules())).tell(odds);
    }

    /**
     * Coaches one decision.
     *
     * @param view the table before the action
     * @param advice for that view
     * @param action what the player chose
     * @return whose hand it was, what was better and what that costs; empty if they followed basic strategy
     * @throws BlackjackException {@code ILLEGAL_ACTION} if the action was not legal there
     */
    public Optional<String> review(TableView view, Advice advice, Action action) {
        return new Coaching(wording.at(view.rules())).review(view, advice, action);
    }

    /**
     * Words a refusal in this narrator's language, with your names, and with what users typed quoted.
     *
     * @param refusal any refusal
     * @return what was wrong and what would be right
     */
    public String explain(BlackjackException refusal) {
        return refusal.getMessage(wording.words(), wording::name, wording.quoting());
    }

    /**
     * Sums up a player's rounds.
     *
     * @param stats the statistics of one player
     * @return their wins, draws and losses, and their net if they bet
     */
    public String sumUp(PlayerStats stats) {
        return Results.ofRounds(stats, wording);
    }

    private static String label(Card card) {
        return (card.rank() == Rank.TEN ? "10" : String.valueOf(card.rank().letter()))
                + card.suit().symbol();
    }
}
