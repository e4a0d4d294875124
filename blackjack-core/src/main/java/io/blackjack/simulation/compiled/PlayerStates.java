package io.blackjack.simulation.compiled;

import io.blackjack.cards.Card;
import io.blackjack.engine.Hand;
import io.blackjack.engine.HandOptions;
import io.blackjack.engine.PlayKey;
import io.blackjack.engine.SettlementKey;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import java.util.Arrays;
import java.util.List;

/**
 * Works out the states of a player's {@link HandAutomaton}. It deals every card to a sample hand, asks the engine
 * whether the hand is over and each chart what it does, and goes on from there.
 */
final class PlayerStates {
    private final Rules rules;
    private final CardClasses classes;
    private final List<Chart> charts;
    private final HandAutomaton.Builder<Key> states;

    /** Holds all that the future of a drawing hand depends on. */
    private sealed interface Key permits OneCard, SeveralCards {}

    /** The second card may make a pair, and whether that can be split depends on how many hands the spot has. */
    private record OneCard(List<Card> upCards, Card card, boolean free, int hands) implements Key {}

    private record SeveralCards(List<Card> upCards, PlayKey hand) implements Key {}

    PlayerStates(Rules rules, CardClasses classes, List<Chart> charts) {
        this.rules = rules;
        this.classes = classes;
        this.charts = charts;
        states = new HandAutomaton.Builder<>(
                hand -> SettlementKey.of(rules, classes.kinds, hand), classes.count(), charts.size());
    }

    /** Returns the state of a hand of one card, on a spot that has so many hands. */
    int withOneCard(int card, boolean free, List<Card> upCards, int hands) {
        Hand hand = Hand.of(rules, List.of(classes.sample(card)), hands > 1).withFreeStakes(free, false);
        return drawing(hand, upCards, hands);
    }

    /** Returns the state of a hand that is settled as it was dealt, without a turn. */
    int unplayed(int firstCard, int secondCard) {
        return states.finished(asDealt(firstCard, secondCard));
    }

    /** Returns whether the house stakes the new hand when a pair of this card is split. */
    boolean splitsForFree(int card) {
        return asDealt(card, card).madeBySplit(rules).freeSplit();
    }

    /** Returns a sample hand for each ending that has been reached so far. */
    List<Hand> endings() {
        return states.endings();
    }

    HandAutomaton automaton() {
        return states.build();
    }

    private Hand asDealt(int firstCard, int secondCard) {
        return Hand.of(rules, List.of(classes.sample(firstCard), classes.sample(secondCard)), false);
    }

    private int drawing(Hand hand, List<Card> upCards, int hands) {
        Key key = hand.size() == 1
                ? new OneCard(upCards, hand.first(), hand.freeSplit(), hands)
                : new SeveralCards(upCards, PlayKey.of(rules, classes.kinds, hand));
        // A hand that holds every copy of a card never draws another, so any state will do for that.
        return states.drawing(
                key,
                card -> classes.canDraw(hand, card)
                        ? afterDecision(hand.plus(rules, classes.sample(card)), upCards, hands)
                        : new int[] {states.finished(hand)});
    }

    /** Returns the state that each chart leads to from a hand that has just taken a card. */
    private int[] afterDecision(Hand hand, List<Card> upCards, int hands) {
        int[] byChart = new int[charts.size()];
        if (HandOptions.ignoringChips(rules, hand, upCards, hands).isOver()) {
            Arrays.fill(byChart, states.finished(hand));
            return byChart;
        }
        Decision decision = decision(hand, upCards, hands);
        Action previous = null;
        for (int chart = 0; chart < byChart.length; chart++) {
            Action action = charts.get(chart).play(decision);
            // Neighbouring charts mostly agree, which saves working out the state again.
            byChart[chart] = action == previous ? byChart[chart - 1] : afterAction(action, hand, upCards, hands);
            previous = action;
        }
        return byChart;
    }

    private Decision decision(Hand hand, List<Card> upCards, int hands) {
        Decision decision = Decision.of(rules, hand.cards(), upCards);
        if (hand.split()) {
            decision = decision.afterSplit(hands);
        }
        if (hand.freeSplit()) {
            decision = decision.asFreeHand();
        }
        return hand.isDoubled() ? decision.afterDouble() : decision;
    }

    private int afterAction(Action action, Hand hand, List<Card> upCards, int hands) {
        return switch (action) {
            case HIT -> drawing(hand, upCards, hands);
            case DOUBLE -> drawing(hand.doubled(rules), upCards, hands);
            case SPLIT -> HandAutomaton.SPLIT;
            case SURRENDER -> states.finished(hand.surrendered());
            case STAND -> states.finished(hand);
            case INSURE, DECLINE -> throw new IllegalStateException("A hand is not played by insuring it");
        };
    }
}
