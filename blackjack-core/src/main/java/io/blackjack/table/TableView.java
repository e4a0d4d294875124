package io.blackjack.table;

import io.blackjack.Messages;
import io.blackjack.cards.Pile;
import io.blackjack.internal.Lists;
import io.blackjack.internal.Nullable;
import io.blackjack.internal.PlayerNames;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * All that the players may know of a table. It has no place for the hole card, the order of the shoe or the seed: two
 * tables that differ only in unseen cards have equal views.
 */
public final class TableView {
    private final VisibleState state;
    private final @Nullable Turn turn;

    TableView(VisibleState state) {
        this.state = state;
        turn = state.phase().isInRound() ? new Turn(state) : null;
    }

    /** {@return the rules that the table plays by} */
    public Rules rules() {
        return state.rules();
    }

    /** {@return the table's {@link Table#version()}} */
    public long version() {
        return state.version();
    }

    /** {@return how many rounds have been dealt, the one in view included} */
    public long round() {
        return state.round();
    }

    /** {@return where the round stands} */
    public Phase phase() {
        return state.phase();
    }

    /** {@return the pending decision; empty between rounds} */
    public Optional<Turn> turn() {
        return Optional.ofNullable(turn);
    }

    /** {@return the actions that the pending turn allows, in the order of {@link Action}; none between rounds} */
    public Set<Action> actions() {
        return turn == null ? Set.of() : turn.actions();
    }

    /** {@return whether a deal would be accepted: no round is being played, and some seat is ready for one} */
    public boolean canDeal() {
        return turn == null && state.anySeatIsReady() && state.shoeCoversTheDeal();
    }

    /** {@return the dealer's cards} */
    public DealerView dealer() {
        return new DealerView(state.dealer());
    }

    /** {@return the seats, in the order of their places, which is that of joining unless somebody chose one} */
    public List<SeatView> seats() {
        return Lists.map(state.seats(), seat -> new SeatView(state.dealer(), seat));
    }

    /**
     * Finds a seat.
     *
     * @param player a name in any letter case
     * @return their seat, if they have one
     */
    public Optional<SeatView> seat(String player) {
        int index = PlayerNames.find(state.seats(), Seat::player, player);
        return index < 0
                ? Optional.empty()
                : Optional.of(new SeatView(state.dealer(), state.seats().get(index)));
    }

    /**
     * Gives the cards that nobody has seen.
     *
     * @return in a round, the rest of the shoe and any hole card; between rounds, the shoe that will be dealt from,
     *     after any shuffle that is due; at an infinite deck, always one whole deck
     */
    public Pile unseen() {
        return isShuffleDue() && turn == null ? rules().shoe() : state.unseen();
    }

    /** {@return how many cards lie in the shoe now; an infinite deck is always whole} */
    public int remaining() {
        return state.unseen().total() - (rules().isInfinite() ? 0 : dealer().hidden());
    }

    /** {@return whether the shoe will be shuffled before the next deal} */
    public boolean isShuffleDue() {
        return state.shuffleDue();
    }

    /** {@return one line of ASCII JSON, as the console and the servlet give it; later releases may add fields} */
    public String toJson() {
        return TableJson.ENGLISH.of(this).toString();
    }

    /**
     * Writes the same JSON as {@link #toJson()}, with its sentences in a language.
     *
     * @param words the language
     * @return one line of ASCII JSON
     */
    public String toJson(Messages words) {
        return new TableJson(words).of(this).toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TableView that
                && rules().equals(that.rules())
                && version() == that.version()
                && round() == that.round()
                && phase() == that.phase()
                && dealer().equals(that.dealer())
                && seats().equals(that.seats())
                && turn().equals(that.turn())
                && unseen().equals(that.unseen())
                && remaining() == that.remaining()
                && isShuffleDue() == that.isShuffleDue();
    }

    @Override
    public int hashCode() {
        return Objects.hash(rules(), version(), dealer(), seats(), unseen());
    }

    /** {@return the same as {@link #toJson()}} */
    @Override
    public String toString() {
        return toJson();
    }

    VisibleState state() {
        return state;
    }
}
