package io.blackjack.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.engine.Hand;
import io.blackjack.internal.Hex;
import io.blackjack.internal.Nullable;
import io.blackjack.internal.Sha256;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * All that a table is, secrets included. Whose turn it is and how the hands came out follow from the rest, and are not
 * kept.
 *
 * @param turnId the version at which the pending decision arose; 0 between rounds
 * @param hole the dealer's card while it lies face down
 * @param dealt how many cards have left the shoe
 * @param unseen the rest of the shoe and the hole card
 * @param placed whether anybody has chosen a place, after which places stay
 * @param seats in the order of their places
 */
record State(
        long version,
        long round,
        long turnId,
        Scene scene,
        @Nullable Card hole,
        Shoe shoe,
        int dealt,
        Pile unseen,
        boolean placed,
        List<Seat> seats) {

    static State opening(Rules rules, Shoe shoe) {
        return new State(0, 0, 0, Scene.empty(rules, Phase.BETTING), null, shoe, 0, rules.shoe(), false, List.of());
    }

    Rules rules() {
        return scene.rules();
    }

    Phase phase() {
        return scene.phase();
    }

    State withTurnId(long id) {
        return new State(version, round, id, scene, hole, shoe, dealt, unseen, placed, seats);
    }

    State withSeats(List<Seat> others) {
        return new State(version, round, turnId, scene, hole, shoe, dealt, unseen, placed, others);
    }

    /** A hash of the seed and the turn, whose input is of another length than any shuffle's. */
    Optional<String> turnToken() {
        if (!phase().isInRound()) {
            return Optional.empty();
        }
        String turn = "turn " + turnId + " of " + shoe.seed().toHex();
        return Optional.of(Hex.of(Sha256.create().digest(turn.getBytes(UTF_8))).substring(0, 12));
    }

    /** The index of the seat that is to act, or -1. */
    int turn() {
        return turn(phase(), seats);
    }

    static int turn(Phase phase, List<Seat> seats) {
        for (int index = 0; index < seats.size(); index++) {
            Seat seat = seats.get(index);
            if (phase == Phase.INSURANCE ? seat.insurance() == Seat.Insurance.OFFERED : seat.openHand() >= 0) {
                return index;
            }
        }
        return -1;
    }

    boolean awaitsSameDecisionAs(State before) {
        if (!phase().isInRound() || phase() != before.phase()) {
            return false;
        }
        Seat now = seats.get(turn());
        Seat then = before.seats.get(before.turn());
        return now.player().equals(then.player()) && now.openHand() == then.openHand();
    }

    /** The dealer's hand with the hole card. */
    Hand dealer() {
        return hole == null ? scene.dealer() : scene.dealer().plus(rules(), hole);
    }

    List<Card> cardsOnTable() {
        List<Card> cards = new ArrayList<>(dealer().cards());
        seats.forEach(seat -> seat.hands().forEach(hand -> cards.addAll(hand.cards())));
        return cards;
    }
}
