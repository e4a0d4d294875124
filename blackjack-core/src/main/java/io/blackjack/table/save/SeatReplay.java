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
import io.blackjack.table.game.Spot;
import io.blackjack.table.game.TakenDecision;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Works out the decisions that a save leaves out, by playing a seat's hands through again.
 *
 * <p>Two things cannot be known. What the player could afford is judged by the chips in the save, as though none had
 * been bought or taken out since the deal. And in a void round nothing tells a hand that stood from one that was called
 * off, so records show no decisions for such a round.
 */
final class SeatReplay {
    private final DealerState dealer;
    private final Rules rules;

    /** What the seat had at the point that the replay has reached. */
    private Chips chips;

    private SeatReplay(DealerState dealer, Chips chips) {
        this.dealer = dealer;
        this.rules = dealer.rules();
        this.chips = chips;
    }

    /** As in play, every spot answers the offer of insurance before any is played. */
    static List<Spot> spotsOf(SavedSeat seat, DealerState dealer) {
        List<Spot> spots = ImmutableList.map(seat.spots(), spot -> spot.restored(dealer));
        SeatReplay replay = new SeatReplay(dealer, chipsAfterTheDeal(seat.chips(), spots, dealer));
        List<SpotReplay> replays = ImmutableList.generate(
                spots.size(),
                index -> replay.new SpotReplay(spots.get(index), seat.spots().get(index)));
        replays.forEach(SpotReplay::replayInsurance);
        replays.forEach(SpotReplay::replayHands);
        return ImmutableList.map(replays, each -> each.spot.withDecisions(ImmutableList.copyOf(each.decisions)));
    }

    private static Chips chipsAfterTheDeal(Chips now, List<Spot> spots, DealerState dealer) {
        Chips chips = now;
        for (Spot spot : spots) {
            Chips beforeTheDeal =
                    dealer.phase() == Phase.FINISHED ? chips.minus(spot.net(dealer)) : chips.plus(spot.staked());
            chips = spot.sideBetAmounts().values().stream().reduce(beforeTheDeal.minus(spot.bet()), Chips::minus);
        }
        return chips;
    }

    /** The replay of one spot, which pays from the seat's chips. */
    private final class SpotReplay {
        private final Spot spot;
        private final SavedSpot saved;
        private final List<TakenDecision> decisions = new ArrayList<>();

        /** How many hands the spot had at the point that the replay has reached. */
        private int handCount = 1;

        SpotReplay(Spot spot, SavedSpot saved) {
            this.spot = spot;
            this.saved = saved;
        }

        void replayInsurance() {
            boolean couldInsure =
                    Dealer.offersInsurance(rules, dealer.upCard()) && Payouts.canInsure(rules, spot.bet(), chips);
            Hand dealt = Hand.of(rules, spot.dealtCards(), false);
            if (spot.insurance().isTaken()) {
                decide(0, dealt, Action.INSURE);
            } else if (couldInsure && !spot.insurance().isOffered()) {
                decide(0, dealt, Action.DECLINE);
            }
        }

        void replayHands() {
            for (int index = 0; index < saved.hands().size(); index++) {
                replayHand(index, saved.hands().get(index));
            }
        }

        private void replayHand(int index, Hand hand) {
            for (int left = Collections.frequency(saved.splits(), index); left > 0; left--) {
                decide(
                        index,
                        earlier(hand, List.of(hand.first(), saved.movedCards().get(handCount - 1))),
                        Action.SPLIT);
                handCount++;
            }
            for (int size = 2; size < hand.size(); size++) {
                boolean doubles = hand.isDoubled() && size == hand.size() - 1;
                decide(index, earlier(hand, hand.cards().subList(0, size)), doubles ? Action.DOUBLE : Action.HIT);
            }
            Hand whole = earlier(hand, hand.cards());
            Hand last = hand.isDoubled() ? whole.doubled(rules) : whole;
            boolean endedByThePeek = rules.hasHoleCard() && dealer.showsBlackjack();
            if (hand.isSurrendered()) {
                decide(index, last, Action.SURRENDER);
            } else if (!hand.isOpen() && !endedByThePeek && !optionsOf(last).isOver()) {
                decide(index, last, Action.STAND);
            }
        }

        private void decide(int index, Hand hand, Action action) {
            TakenDecision decision = new TakenDecision(index, optionsOf(hand), action, null, null);
            decisions.add(decision);
            chips = chips.minus(decision.cost());
        }

        /** Returns a hand as it was when it had these cards, and was still open. */
        private Hand earlier(Hand hand, List<Card> cards) {
            return Hand.of(rules, cards, handCount > 1).withFreeStakes(hand.freeSplit(), false);
        }

        private HandOptions optionsOf(Hand hand) {
            return new HandOptions(rules, hand, dealer.upCard(), handCount, spot.bet(), chips);
        }
    }
}
