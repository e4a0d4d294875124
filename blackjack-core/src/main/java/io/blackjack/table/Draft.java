package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Seed;
import io.blackjack.engine.DealtShoe;
import io.blackjack.engine.Hand;
import io.blackjack.engine.Shoe;
import io.blackjack.internal.Lists;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Event.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A table's next state while one move is carried out. It is the only mutable part of a table, and is dropped if the
 * move is refused.
 *
 * <p>A seat's chips change only through the {@code record} methods, by the amount that the event shows. That is why a
 * player's events always add up to their chips.
 */
final class Draft {
    private static final int EVENTS_OF_MOST_MOVES = 8;

    private final Rules rules;
    private final long version;
    private final List<Event> events = new ArrayList<>(EVENTS_OF_MOST_MOVES);
    private long round;
    private DealerState dealer;
    private List<Seat> seats;
    private boolean placesChosen;
    private Pile unseen;
    private List<Card> holeCards;
    private Shoe shoe;
    private int dealt;
    private @Nullable DealtShoe atTheDeal;

    /** The seats as they were when the round was settled, before any player left. */
    private @Nullable List<Seat> settledSeats;

    /** Thrown where a card is needed and the shoe has none to give, as when all its cards lie on the table. */
    static final class OutOfCards extends Exception {
        private static final long serialVersionUID = 1L;
    }

    Draft(TableState state) {
        VisibleState visible = state.visible();
        rules = visible.rules();
        version = visible.version() + 1;
        round = visible.round();
        dealer = visible.dealer();
        seats = visible.seats();
        placesChosen = visible.placesChosen();
        unseen = visible.unseen();
        holeCards = state.holeCards();
        shoe = state.shoe();
        dealt = state.dealt();
        atTheDeal = state.atTheDeal();
    }

    Change toChange(@Nullable PendingDecision pending, long turnId, @Nullable RoundLog log) {
        boolean shuffleDue = shoe.isShuffleDue(rules, dealt);
        VisibleState visible =
                new VisibleState(version, round, turnId, dealer, seats, placesChosen, unseen, shuffleDue, log, pending);
        return new Change(new TableState(visible, holeCards, shoe, dealt, atTheDeal), events, finishedRounds(visible));
    }

    private List<VisibleState> finishedRounds(VisibleState now) {
        if (settledSeats == null) {
            return List.of();
        }
        return List.of(settledSeats.size() == seats.size() ? now : now.withSeats(settledSeats));
    }

    Rules rules() {
        return rules;
    }

    long version() {
        return version;
    }

    Phase phase() {
        return dealer.phase();
    }

    DealerState dealer() {
        return dealer;
    }

    /** Returns the cards that nobody has seen, unless this is a replay that knows only its round's cards. */
    Optional<Pile> unseen() {
        return shoe.isWhole() ? Optional.of(unseen) : Optional.empty();
    }

    void setDealer(DealerState changed) {
        dealer = changed;
    }

    /** Returns the first hand that waits for a decision, or null if none does. */
    @Nullable
    Position turn() {
        return Position.firstWaiting(phase(), seats);
    }

    // The seats.

    /** Returns the seats as they are now. The list does not follow later changes. */
    List<Seat> seats() {
        return seats;
    }

    Seat seat(int index) {
        return seats.get(index);
    }

    Spot spot(Position position) {
        return seat(position.seat()).spots().get(position.spot());
    }

    void setSeats(List<Seat> changed) {
        seats = List.copyOf(changed);
    }

    void setSeat(int index, Seat changed) {
        seats = Lists.with(seats, index, changed);
    }

    void setSpot(Position position, Spot changed) {
        setSeat(position.seat(), seat(position.seat()).withSpot(position.spot(), changed));
    }

    boolean placesChosen() {
        return placesChosen;
    }

    void notePlaceChosen() {
        placesChosen = true;
    }

    void noteRoundSettled() {
        settledSeats = seats;
    }

    // The events.

    List<Event> events() {
        return events;
    }

    /** Records an event of the dealer or the shoe. */
    void record(Kind kind) {
        events.add(Event.ofDealer(kind, dealer));
    }

    void record(Kind kind, int seat, Chips chips) {
        events.add(Event.ofSeat(kind, dealer, moveChips(seat, chips), chips));
    }

    void recordSideBet(Kind kind, int seat, SideStake sideBet, Chips chips) {
        events.add(Event.ofSideBet(kind, dealer, moveChips(seat, chips), sideBet, chips));
    }

    void recordAction(Position position, TakenDecision decision, Chips chips) {
        events.add(Event.actionTaken(dealer, moveChips(position.seat(), chips), position, decision, chips));
    }

    void recordInsuranceSettled(int index, Chips stake, Chips net) {
        Chips returned = stake.plus(net);
        events.add(Event.insuranceSettled(dealer, moveChips(index, returned), returned, net));
    }

    void recordHandSettled(Position position, Chips stake, Chips net) {
        Chips returned = stake.plus(net);
        events.add(Event.handSettled(dealer, moveChips(position.seat(), returned), position, returned, net));
    }

    /** Brings a seat what its chips lack for a stake. Its funds are known to cover that. */
    void drawCreditFor(int index, Chips stake) {
        Seat seat = seat(index);
        if (seat.chips().isLessThan(stake)) {
            Chips drawn = stake.minus(seat.chips());
            setSeat(index, seat.withCredit(seat.credit().minus(drawn)));
            record(Kind.CHIPS_ADDED, index, drawn);
        }
    }

    private Seat moveChips(int index, Chips change) {
        Seat seat = seat(index);
        if (!change.isZero()) {
            seat = seat.plusChips(change);
            setSeat(index, seat);
        }
        return seat;
    }

    // The cards.

    /** Clears the dealer's cards, and changes the shoe if that is due. */
    void prepareShoe() {
        dealer = DealerState.withoutCards(rules);
        if (!rules.isInfinite()) {
            shuffleIfDue();
        } else if (atTheDeal != null) {
            shoe = shoe.forNextRound(rules, dealt);
            dealt = 0;
        }
    }

    void beginRound() {
        dealer = dealer.withPhase(Phase.INSURANCE);
        atTheDeal = new DealtShoe(shoe, dealt);
        round++;
    }

    /** Drops the shoe between rounds, so that the next deal takes the first shoe of another seed. */
    void changeSeed(Seed seed) {
        List<Card> inView = cardsOnTable();
        shoe = atTheDeal == null
                ? Shoe.of(rules, seed, 0, List.of(), false)
                : Shoe.of(rules, seed, Shoe.BEFORE_THE_FIRST, inView, !rules.isInfinite());
        dealt = inView.size();
        unseen = shoe.unseen(rules, dealt, List.of());
    }

    /** The first round under any rules is announced with a shuffle too. */
    private void shuffleIfDue() {
        boolean isDue = shoe.isShuffleDue(rules, dealt);
        if (isDue) {
            shoe = shoe.shuffled(rules);
            dealt = 0;
            unseen = rules.shoe();
        }
        if (isDue || atTheDeal == null) {
            record(Kind.SHUFFLED);
        }
    }

    void dealTo(Position position) throws OutOfCards {
        Seat before = seat(position.seat());
        Spot spot = before.spots().get(position.spot());
        Card card = drawFor(spot.hand(position.hand()));
        noteSeen(card);
        Seat seat = before.withSpot(position.spot(), spot.plusCard(rules, position.hand(), card));
        setSeat(position.seat(), seat);
        events.add(Event.cardDealt(dealer, seat, position));
    }

    void dealFaceUp() throws OutOfCards {
        showDealerCard(Kind.CARD_DEALT, drawFor(dealer.hand()));
    }

    void dealFaceDown() throws OutOfCards {
        holeCards = Lists.plus(holeCards, drawFor(dealer.hand()));
        dealer = dealer.withHiddenCard();
        record(Kind.HOLE_CARD_DEALT);
    }

    boolean dealerHasBlackjack() {
        return dealer.hasBlackjackWith(holeCards);
    }

    void turnHoleCards() {
        holeCards.forEach(card -> showDealerCard(Kind.HOLE_CARD_TURNED, card));
        holeCards = List.of();
    }

    private void showDealerCard(Kind kind, Card card) {
        noteSeen(card);
        dealer = dealer.withCardShown(card);
        record(kind);
    }

    private void noteSeen(Card card) {
        if (!rules.isInfinite()) {
            unseen = unseen.minus(card);
        }
    }

    private Card drawFor(Hand hand) throws OutOfCards {
        if (hand.size() >= Shoe.LONGEST_HAND && rules.isInfinite()) {
            throw new OutOfCards();
        }
        if (dealt == shoe.size()) {
            shuffleDiscards();
        }
        return shoe.card(dealt++);
    }

    private List<Card> cardsOnTable() {
        List<Card> cards = new ArrayList<>(dealer.cardsWith(holeCards));
        seats.forEach(seat -> cards.addAll(seat.cards()));
        return cards;
    }

    /** Makes a new shoe in mid-round from every card that is not on the table. */
    private void shuffleDiscards() throws OutOfCards {
        List<Card> onTable = cardsOnTable();
        if (onTable.size() == shoe.size()) {
            throw new OutOfCards();
        }
        shoe = shoe.refilledAround(rules, onTable);
        dealt = onTable.size();
        unseen = shoe.unseen(rules, dealt, holeCards);
        record(Kind.SHUFFLED);
    }
}
