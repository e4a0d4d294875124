package io.blackjack.simulation.compiled;

import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.engine.SettlementKey;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import java.util.List;

/** The dealer's part of the {@link CompiledRules}: a {@link HandAutomaton}, and the states from which it starts. */
final class CompiledDealer {
    /** Stands for the state of a blackjack where the rules have none. It equals no state of the dealer's. */
    private static final int NO_STATE = Integer.MIN_VALUE;

    private final Rules rules;
    private final CardClasses classes;
    private final HandAutomaton.Builder<Key> states;
    private final HandAutomaton automaton;

    /** The state of each up card alone. */
    private final int[] upCardStates;

    /** For the state of an up card alone, the state that takes a second card and then stops. */
    private final int[] secondCardOnly;

    private final int blackjack;

    /** Stands for every hand but a blackjack when no result depends on the dealer's total. */
    private final int anyOtherHand;

    /**
     * Holds all that the future of the dealer's drawing hand depends on.
     *
     * @param oneCard whether the next card could make a blackjack
     * @param stopsAtTwoCards whether the next card is the last, whatever the total
     */
    private record Key(Score score, boolean oneCard, boolean stopsAtTwoCards) {}

    CompiledDealer(Rules rules, CardClasses classes) {
        this.rules = rules;
        this.classes = classes;
        states = new HandAutomaton.Builder<>(hand -> SettlementKey.ofDealer(rules, hand), classes.count(), 1);
        Hand aceAndTen = plus(handOf(CardKinds.ACE), CardKinds.TEN);
        blackjack = aceAndTen.isBlackjack(rules) ? states.finished(aceAndTen) : NO_STATE;
        anyOtherHand = states.finished(plus(handOf(CardKinds.TEN), CardKinds.TEN));

        upCardStates = new int[classes.count()];
        int[] stopping = new int[classes.count()];
        for (int upCard = 0; upCard < classes.count(); upCard++) {
            upCardStates[upCard] = playingOut(handOf(upCard));
            stopping[upCard] = stoppingAtTwoCards(handOf(upCard));
        }
        secondCardOnly = new int[states.length()];
        for (int upCard = 0; upCard < classes.count(); upCard++) {
            secondCardOnly[upCardStates[upCard]] = stopping[upCard];
        }
        automaton = states.build();
    }

    HandAutomaton automaton() {
        return automaton;
    }

    /** Returns a sample hand for each ending, in the order of their numbers. */
    List<Hand> endings() {
        return states.endings();
    }

    int withUpCard(int upCard) {
        return upCardStates[upCard];
    }

    int withHoleCard(int upCard, int holeCard) {
        return automaton.next(upCardStates[upCard], holeCard, HandAutomaton.ONLY_CHART);
    }

    boolean hasBlackjack(int state) {
        return state == blackjack;
    }

    /** Returns the state in which a hand of two cards takes no more. */
    int standingPat(int state) {
        return hasBlackjack(state) ? blackjack : anyOtherHand;
    }

    /** Returns the state in which an up card takes only a second card, which may still make a blackjack. */
    int takingSecondCardOnly(int state) {
        return secondCardOnly[state];
    }

    private int playingOut(Hand hand) {
        if (!Dealer.draws(rules, hand)) {
            return states.finished(hand);
        }
        Key key = new Key(hand.score(), hand.size() == 1, false);
        return states.drawing(key, card -> new int[] {playingOut(plus(hand, card))});
    }

    private int stoppingAtTwoCards(Hand upCard) {
        Key key = new Key(upCard.score(), true, true);
        return states.drawing(key, card -> new int[] {standingPat(playingOut(plus(upCard, card)))});
    }

    private Hand handOf(int card) {
        return plus(Hand.EMPTY, card);
    }

    private Hand plus(Hand hand, int card) {
        return hand.plus(rules, classes.sample(card));
    }
}
