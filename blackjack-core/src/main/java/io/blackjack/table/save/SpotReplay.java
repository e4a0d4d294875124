package io.blackjack.table.save;

import io.blackjack.cards.Card;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.engine.HandOptions;
import io.blackjack.engine.Payouts;
import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Phase;
import io.blackjack.table.game.DealerState;
import io.blackjack.table.game.Insurance;
import io.blackjack.table.game.Settlement;
import io.blackjack.table.game.SideStakes;
import io.blackjack.table.game.Spot;
import io.blackjack.table.game.StakedHand;
import io.blackjack.table.game.TakenDecision;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Works out what a save leaves out of a spot, by playing its hands through again.
 *
 * <p>Two things cannot be known. What the player could afford is judged by the chips in the save, as though none had
 * been bought or taken out since the deal. And in a void round nothing tells a hand that stood from one that was called
 * off, so records show no decisions for such a round.
 */
final class SpotReplay {
    private final SavedSeat seat;
    private final DealerState dealer;
    private final Rules rules;

    /** For each split in turn, the card that it moved to a new hand. */
    private final List<Card> movedCards;

    private final List<TakenDecision> decisions = new ArrayList<>();

    // What the seat had at the point that the replay has reached.
    private Chips chips = Chips.ZERO;
    private int handCount = 1;

    private SpotReplay(SavedSeat seat, DealerState dealer) {
        this.seat = seat;
        this.dealer = dealer;
        rules = dealer.rules();
        movedCards = movedCards(seat);
    }

    static Spot of(SavedSeat seat, DealerState dealer) {
        SpotReplay replay = new SpotReplay(seat, dealer);
        Spot spot = replay.spotWithoutDecisions();
        return spot.withDecisions(replay.decisionsBehind(spot));
    }

    /** Each split puts its new hand directly after the one that was split, and so pushes later hands along. */
    private static List<Card> movedCards(SavedSeat seat) {
        int notMadeBySplitting = -1;
        List<Integer> splitThatMade = new ArrayList<>(List.of(notMadeBySplitting));
        for (int split = 0; split < seat.splits().size(); split++) {
            splitThatMade.add(seat.splits().get(split) + 1, split);
        }
        return ImmutableList.generate(
                seat.splits().size(),
                split -> seat.hands().get(splitThatMade.indexOf(split)).first());
    }

    private Spot spotWithoutDecisions() {
        Hand first = seat.hands().get(0);
        List<Card> dealtCards =
                List.of(first.first(), movedCards.isEmpty() ? first.cards().get(1) : movedCards.get(0));
        Insurance insurance = switch (seat.insurance()) {
            case NONE -> Insurance.NONE;
            case OFFERED -> Insurance.OFFERED;
            case TAKEN -> Insurance.taken(Payouts.cost(rules, Action.INSURE, seat.bet()));
        };
        List<StakedHand> hands = ImmutableList.map(
                seat.hands(), hand -> StakedHand.unsettled(hand, seat.bet().times(hand.bets())));
        Spot spot =
                new Spot(seat.bet(), insurance, SideStakes.unsettled(seat.sideBets()), dealtCards, hands, List.of());
        return dealer.phase() == Phase.FINISHED ? Settlement.settled(dealer, spot) : spot;
    }

    private List<TakenDecision> decisionsBehind(Spot spot) {
        chips = chipsAfterTheDeal(spot);
        replayInsurance(spot);
        for (int index = 0; index < seat.hands().size(); index++) {
            replayHand(index);
        }
        return ImmutableList.copyOf(decisions);
    }

    private Chips chipsAfterTheDeal(Spot spot) {
        Chips beforeTheDeal = dealer.phase() == Phase.FINISHED
                ? seat.chips().minus(spot.net(dealer))
                : seat.chips().plus(spot.staked());
        return seat.sideBets().values().stream().reduce(beforeTheDeal.minus(seat.bet()), Chips::minus);
    }

    private void replayInsurance(Spot spot) {
        boolean couldInsure =
                Dealer.offersInsurance(rules, dealer.upCard()) && Payouts.canInsure(rules, seat.bet(), chips);
        if (spot.insurance().isTaken()) {
            decide(0, unplayed(spot.dealtCards()), Action.INSURE);
        } else if (couldInsure && !spot.insurance().isOffered()) {
            decide(0, unplayed(spot.dealtCards()), Action.DECLINE);
        }
    }

    private void replayHand(int index) {
        Hand hand = seat.hands().get(index);
        for (int left = Collections.frequency(seat.splits(), index); left > 0; left--) {
            decide(index, unplayed(List.of(hand.first(), movedCards.get(handCount - 1))), Action.SPLIT);
            handCount++;
        }
        for (int size = 2; size < hand.size(); size++) {
            boolean doubles = hand.isDoubled() && size == hand.size() - 1;
            decide(index, unplayed(hand.cards().subList(0, size)), doubles ? Action.DOUBLE : Action.HIT);
        }
        Hand last = hand.isDoubled() ? unplayed(hand.cards()).doubled(rules) : unplayed(hand.cards());
        boolean endedByThePeek = rules.hasHoleCard() && dealer.showsBlackjack();
        if (hand.isSurrendered()) {
            decide(index, last, Action.SURRENDER);
        } else if (!hand.isOpen() && !endedByThePeek && !optionsOf(last).isOver()) {
            decide(index, last, Action.STAND);
        }
    }

    private void decide(int index, Hand hand, Action action) {
        TakenDecision decision = new TakenDecision(index, optionsOf(hand), action);
        decisions.add(decision);
        chips = chips.minus(decision.cost());
    }

    private Hand unplayed(List<Card> cards) {
        return Hand.of(rules, cards, handCount > 1);
    }

    private HandOptions optionsOf(Hand hand) {
        return new HandOptions(rules, hand, dealer.upCard(), handCount, seat.bet(), chips);
    }
}
