package io.blackjack.table.save.older;

import io.blackjack.cards.Card;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.engine.HandOptions;
import io.blackjack.engine.Payouts;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.save.Step;
import io.blackjack.table.seats.Insurance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Works out from how the cards lie in which order they were dealt, and which decisions were taken between them. */
final class InferredPlay {
    private final Rules rules;
    private final Layout layout;
    private final List<Card> upCards;
    private final List<Card> cards = new ArrayList<>();
    private final List<Step> steps = new ArrayList<>();

    /** What each player has not staked, at the point that the inference has reached. */
    private final Map<String, Chips> chips = new HashMap<>();

    /** How many of the steps have left a trace. In a void round, the stands and declines after those are guesses. */
    private int provenSteps;

    /** Whether a hand was reached that has not had its turn, so that nothing more can have happened. */
    private boolean hasStopped;

    /** Takes the seats in the order of play, and what each had before the deal. */
    InferredPlay(Rules rules, Layout layout, List<OlderSeat> seats, Function<OlderSeat, Chips> chipsBefore) {
        this.rules = rules;
        this.layout = layout;
        upCards = layout.dealerCards().subList(0, 1);
        List<SpotPlay> spots = new ArrayList<>();
        for (OlderSeat seat : seats) {
            chips.put(seat.player(), chipsBefore.apply(seat).minus(seat.bets().total()));
            seat.spots().forEach(spot -> spots.add(new SpotPlay(seat.player(), spot)));
        }
        play(spots);
    }

    List<Card> cards() {
        return cards;
    }

    List<Step> steps() {
        return steps;
    }

    Chips chipsLeft(String player) {
        return Objects.requireNonNull(chips.get(player));
    }

    private void play(List<SpotPlay> spots) {
        List<Card> dealerCards = layout.dealerCards();
        int atTheDeal = Math.min(dealerCards.size(), Dealer.cardsOfTheDeal(rules, 0));
        spots.forEach(each -> deal(each.spot.dealtCard(0)));
        deal(upCards.get(0));
        spots.forEach(each -> deal(each.spot.dealtCard(1)));
        dealerCards.subList(1, atTheDeal).forEach(this::deal);
        if (Dealer.offersInsurance(rules, upCards)) {
            spots.forEach(SpotPlay::answerInsurance);
        }
        hasStopped = layout.isAtInsurance()
                || (rules.hasHoleCard() && Hand.forShow(rules, dealerCards).isBlackjack(rules));
        spots.forEach(SpotPlay::playHands);
        dealerCards.subList(atTheDeal, dealerCards.size()).forEach(this::deal);
        // With no step to spare, a void round is one that ran out of cards, as its replay will.
        if (layout.isVoid() && provenSteps < steps.size()) {
            steps.subList(provenSteps, steps.size()).clear();
            steps.add(Step.VOID);
        }
    }

    private void deal(Card card) {
        cards.add(card);
        provenSteps = steps.size();
    }

    /** The play of one spot, which pays from its seat's chips. */
    private final class SpotPlay {
        private final String player;
        private final OlderSpot spot;
        private int splitsSoFar;

        SpotPlay(String player, OlderSpot spot) {
            this.player = player;
            this.spot = spot;
        }

        void answerInsurance() {
            Hand dealt = Hand.of(rules, List.of(spot.dealtCard(0), spot.dealtCard(1)), false);
            Insurance.Status answer = spot.layout().insurance();
            if (answer == Insurance.Status.TAKEN) {
                decide(dealt, Action.INSURE);
            } else if (answer == Insurance.Status.NONE
                    && Payouts.canInsure(rules, spot.layout().bet(), chipsLeft(player))) {
                decide(dealt, Action.DECLINE);
            }
        }

        void playHands() {
            for (int index = 0; index < spot.hands().size() && !hasStopped; index++) {
                Hand hand = spot.hands().get(index);
                for (int left = Collections.frequency(spot.splits(), index); left > 0; left--) {
                    Card moved = spot.movedCard(splitsSoFar);
                    dealSecond(moved);
                    decide(earlier(hand, List.of(hand.first(), moved)), Action.SPLIT);
                    splitsSoFar++;
                }
                hasStopped = hand.size() == 1;
                if (!hasStopped) {
                    dealSecond(hand.cards().get(1));
                    playOut(hand);
                }
            }
        }

        /** Only a hand that comes from a split gets its second card at its turn. */
        private void dealSecond(Card card) {
            if (splitsSoFar > 0) {
                deal(card);
            }
        }

        private void playOut(Hand hand) {
            boolean lacksItsCard = hand.isDoubled() && layout.isVoid() && !couldDoubleForItsLastCard(hand);
            for (int size = 2; size < hand.size(); size++) {
                boolean doubles = hand.isDoubled() && !lacksItsCard && size == hand.size() - 1;
                decide(earlier(hand, hand.cards().subList(0, size)), doubles ? Action.DOUBLE : Action.HIT);
                deal(hand.cards().get(size));
            }
            Hand whole = earlier(hand, hand.cards());
            Hand last = hand.isDoubled() ? whole.doubled(rules) : whole;
            hasStopped = lacksItsCard || hand.isOpen();
            if (lacksItsCard) {
                decide(whole, Action.DOUBLE);
            } else if (hand.isSurrendered()) {
                decide(last, Action.SURRENDER);
            } else if (!hand.isOpen() && !optionsOf(last).isOver()) {
                decide(last, Action.STAND);
            }
        }

        private boolean couldDoubleForItsLastCard(Hand hand) {
            if (hand.size() == 2) {
                return false;
            }
            Hand before = earlier(hand, hand.cards().subList(0, hand.size() - 1));
            return before.doublesForFree(rules) == hand.freeDouble()
                    && optionsOf(before).allows(Action.DOUBLE);
        }

        private void decide(Hand hand, Action action) {
            chips.put(player, chipsLeft(player).minus(optionsOf(hand).cost(action)));
            steps.add(Step.playing(action));
            if (action != Action.STAND && action != Action.DECLINE) {
                provenSteps = steps.size();
            }
        }

        /** Returns a hand as it was when it had these cards, and was still open. */
        private Hand earlier(Hand hand, List<Card> itsCards) {
            return Hand.of(rules, itsCards, splitsSoFar > 0).withFreeStakes(hand.freeSplit(), false);
        }

        private HandOptions optionsOf(Hand hand) {
            return new HandOptions(
                    rules, hand, upCards, splitsSoFar + 1, spot.layout().bet(), chipsLeft(player));
        }
    }
}
