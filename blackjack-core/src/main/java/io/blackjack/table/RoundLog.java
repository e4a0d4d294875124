package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.engine.DealtShoe;
import io.blackjack.internal.Lists;
import io.blackjack.internal.Nullable;
import io.blackjack.table.save.Holding;
import io.blackjack.table.save.SavedRound;
import io.blackjack.table.save.Stake;
import io.blackjack.table.save.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/**
 * How a round came about: the last change that moved it on, and the log before that. A change that leaves the pending
 * decision as it is has no entry, so the log is no longer than the round. It holds no secret.
 */
final class RoundLog {
    private final @Nullable RoundLog earlier;
    private final @Nullable Move move;
    private final List<Seat> before;
    private final List<Seat> after;
    private final List<Event> events;

    /**
     * Adds an entry.
     *
     * @param earlier null for the deal
     * @param move null if the round went on because a seat got other funds or began to leave
     * @param before the seats as the round found them
     * @param after the seats as the round left them
     */
    RoundLog(@Nullable RoundLog earlier, @Nullable Move move, List<Seat> before, List<Seat> after, List<Event> events) {
        this.earlier = earlier;
        this.move = move;
        this.before = before;
        this.after = after;
        this.events = events;
    }

    /** Returns the round's cards in the order dealt, with these for the cards that are still face down. */
    List<Card> cards(List<Card> holeCards) {
        List<Card> cards = new ArrayList<>();
        Deque<Integer> facingDown = new ArrayDeque<>();
        for (RoundLog entry : entries()) {
            for (Event event : entry.events) {
                switch (event.kind()) {
                    case CARD_DEALT -> cards.add(event.card().get());
                    case HOLE_CARD_DEALT -> facingDown.add(cards.size() + facingDown.size());
                    case HOLE_CARD_TURNED ->
                        cards.add(facingDown.remove(), event.card().get());
                    default -> {}
                }
            }
        }
        holeCards.forEach(card -> cards.add(facingDown.remove(), card));
        return cards;
    }

    /** Returns all that it takes to play the round again. */
    SavedRound toSaved(DealtShoe atTheDeal, List<Seat> seatsNow) {
        List<RoundLog> entries = entries();
        List<Step> steps = new ArrayList<>();
        for (int index = 1; index < entries.size(); index++) {
            RoundLog entry = entries.get(index);
            List<Holding> changed = changed(dealtIn(entries.get(index - 1).after), dealtIn(entry.before));
            if (!changed.isEmpty()) {
                steps.add(Step.changing(changed));
            }
            if (entry.move != null) {
                steps.add(stepOf(entry.move));
            }
        }
        return new SavedRound(atTheDeal, entries.get(0).stakes(seatsNow), steps);
    }

    private List<RoundLog> entries() {
        List<RoundLog> entries = new ArrayList<>();
        for (RoundLog entry = this; entry != null; entry = entry.earlier) {
            entries.add(entry);
        }
        Collections.reverse(entries);
        return entries;
    }

    /** Returns the stakes of this entry, which is the deal. Nobody comes or goes in that. */
    private List<Stake> stakes(List<Seat> seatsNow) {
        List<String> stillSeated = Lists.map(dealtIn(seatsNow), Seat::player);
        List<Stake> stakes = new ArrayList<>();
        for (int index = 0; index < after.size(); index++) {
            Seat seat = after.get(index);
            if (seat.isDealtIn()) {
                String player = stillSeated.contains(seat.player()) ? seat.player() : Stake.GONE;
                stakes.add(new Stake(player, before.get(index).funds(), seat.lastBets()));
            }
        }
        return stakes;
    }

    /** These stay seated until the round is settled, so their order tells them apart. */
    private static List<Seat> dealtIn(List<Seat> seats) {
        return seats.stream().filter(Seat::isDealtIn).collect(Lists.toList());
    }

    private static List<Holding> changed(List<Seat> asLeft, List<Seat> asFound) {
        List<Holding> changed = new ArrayList<>();
        for (int stake = 0; stake < asFound.size(); stake++) {
            Seat seat = asFound.get(stake);
            if (!seat.funds().equals(asLeft.get(stake).funds())
                    || seat.leaving() != asLeft.get(stake).leaving()) {
                changed.add(new Holding(stake, seat.funds(), seat.leaving()));
            }
        }
        return changed;
    }

    private static Step stepOf(Move move) {
        return move.action().map(Step::playing).orElse(move.kind() == Move.Kind.TIMEOUT ? Step.TIMEOUT : Step.VOID);
    }
}
