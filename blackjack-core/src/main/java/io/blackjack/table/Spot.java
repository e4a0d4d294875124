package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.engine.Hand;
import io.blackjack.engine.Payouts;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.seats.Insurance;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One bet on the table and all that grows from it in a round.
 *
 * @param bet the first bet, which is also the stake of a double or a split
 * @param sideBets in the order in which the rules name them
 * @param dealtCards the first two cards, which side bets are settled by, wherever a split has moved them since
 * @param hands in the order of play
 * @param decisions in the order in which they were taken
 */
record Spot(
        Chips bet,
        Insurance insurance,
        List<SideStake> sideBets,
        List<Card> dealtCards,
        List<StakedHand> hands,
        List<TakenDecision> decisions) {

    static final int NO_HAND = -1;

    /** Returns a spot that waits for its first card. */
    static Spot of(Chips bet, List<SideStake> sideBets) {
        List<StakedHand> hands = List.of(StakedHand.unsettled(Hand.EMPTY, bet));
        return new Spot(bet, Insurance.NONE, sideBets, Hand.EMPTY.cards(), hands, List.of());
    }

    Hand hand(int index) {
        return hands.get(index).hand();
    }

    /** Returns the stake of each side bet by its name. */
    Map<String, Chips> sideBetAmounts() {
        Map<String, Chips> amounts = new LinkedHashMap<>();
        sideBets.forEach(sideBet -> amounts.put(sideBet.name(), sideBet.stake()));
        return amounts;
    }

    /** Returns the profit or loss on all the spot's stakes. The spot must be settled. */
    Chips net(DealerState dealer) {
        Chips sum = dealer.insuranceNet(insurance.stake());
        for (StakedHand hand : hands) {
            sum = sum.plus(hand.net(dealer.rules()).get());
        }
        for (SideStake sideBet : sideBets) {
            sum = sum.plus(sideBet.net().get());
        }
        return sum;
    }

    /** Returns the index of the first hand that waits for a decision in this phase, or {@link #NO_HAND}. */
    int waitingHand(Phase phase) {
        if (phase == Phase.INSURANCE) {
            return insurance.isOffered() ? 0 : NO_HAND;
        }
        for (int index = 0; index < hands.size(); index++) {
            if (hand(index).isOpen()) {
                return index;
            }
        }
        return NO_HAND;
    }

    Spot plusCard(Rules rules, int index, Card card) {
        Hand longer = hand(index).plus(rules, card);
        List<Card> dealt = dealtCards.size() < 2 ? longer.cards() : dealtCards;
        return new Spot(bet, insurance, sideBets, dealt, handsWith(index, longer), decisions);
    }

    /** Returns the spot with a decision carried out and noted. Any card that the action draws has still to be dealt. */
    Spot after(Rules rules, int index, TakenDecision decision) {
        Hand hand = hand(index);

        Insurance insuranceAfter = switch (decision.action()) {
            case INSURE -> Insurance.taken(Payouts.insuranceStake(rules, bet));
            case DECLINE -> Insurance.NONE;
            case HIT, STAND, DOUBLE, SPLIT, SURRENDER -> insurance;
        };
        List<StakedHand> handsAfter = switch (decision.action()) {
            case HIT, INSURE, DECLINE -> hands;
            case STAND -> handsWith(index, hand.ended());
            case SURRENDER -> handsWith(index, hand.surrendered());
            case DOUBLE -> Lists.with(hands, index, StakedHand.unsettled(hand.doubled(rules), bet));
            case SPLIT -> handsAfterSplit(rules, index);
        };
        return new Spot(bet, insuranceAfter, sideBets, dealtCards, handsAfter, Lists.plus(decisions, decision));
    }

    /** Returns the spot with a hand ended that had no decision left, as after a bust. */
    Spot withHandEnded(int index) {
        return new Spot(
                bet,
                insurance,
                sideBets,
                dealtCards,
                handsWith(index, hand(index).ended()),
                decisions);
    }

    Spot withInsurance(Insurance changed) {
        return new Spot(bet, changed, sideBets, dealtCards, hands, decisions);
    }

    private List<StakedHand> handsWith(int index, Hand changed) {
        return Lists.with(hands, index, hands.get(index).withHand(changed));
    }

    /** The second card goes to a new hand directly after the first. */
    private List<StakedHand> handsAfterSplit(Rules rules, int index) {
        List<StakedHand> more = new ArrayList<>(handsWith(index, hand(index).keptInSplit(rules)));
        more.add(index + 1, StakedHand.unsettled(hand(index).madeBySplit(rules), bet));
        return List.copyOf(more);
    }

    /** The decisions are left out, since they do not bear on how the table plays on. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Spot spot
                && bet.equals(spot.bet)
                && insurance.equals(spot.insurance)
                && sideBets.equals(spot.sideBets)
                && dealtCards.equals(spot.dealtCards)
                && hands.equals(spot.hands);
    }

    @Override
    public int hashCode() {
        return Objects.hash(bet, insurance, sideBets, dealtCards, hands);
    }
}
