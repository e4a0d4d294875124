package io.blackjack.simulation.compiled;

import io.blackjack.engine.Dealer;
import io.blackjack.engine.DealerKey;
import io.blackjack.engine.Hand;
import io.blackjack.rules.Rules;
import java.util.Arrays;
import java.util.List;

/** The dealer's part of the {@link CompiledRules}: a {@link HandAutomaton}, and the states from which it starts. */
final class CompiledDealer {
    private final Rules rules;
    private final CardClasses classes;

    /**
     * The automaton takes this after all real cards. It stands for being told that no hand needs the dealer to draw.
     */
    private final int notNeeded;

    private final HandAutomaton.Builder<Key> states;
    private final HandAutomaton automaton;

    /** The state of each up card alone. */
    private final int[] upCardStates;

    /** So many of the endings, from the first, are blackjacks. */
    private final int blackjacks;

    /** The next card is the last, whatever the total, if the hand stops at two cards. */
    private record Key(DealerKey.Drawing hand, boolean stopsAtTwoCards) {}

    CompiledDealer(Rules rules, CardClasses classes) {
        this.rules = rules;
        this.classes = classes;
        notNeeded = classes.count();
        states = new HandAutomaton.Builder<>(hand -> DealerKey.of(rules, classes.kinds, hand), notNeeded + 1, 1);
        for (int upCard = 0; upCard < classes.count(); upCard++) {
            for (int second = 0; second < classes.count(); second++) {
                Hand hand = plus(plus(Hand.EMPTY, upCard), second);
                if (hand.isBlackjack(rules)) {
                    states.finished(hand);
                }
            }
        }
        blackjacks = states.endings().size();
        upCardStates = new int[classes.count()];
        Arrays.setAll(upCardStates, upCard -> playingOut(plus(Hand.EMPTY, upCard)));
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
        // The ending of a state that draws is negative, and so is too high without its sign.
        return Integer.compareUnsigned(HandAutomaton.ending(state), blackjacks) < 0;
    }

    /** Returns the state in which a hand as it was dealt completes two cards, and takes no more. */
    int stoppingAtTwoCards(int state) {
        return automaton.nextIfDrawing(state, notNeeded, HandAutomaton.ONLY_CHART);
    }

    private int playingOut(Hand hand) {
        if (!Dealer.draws(rules, hand)) {
            return states.finished(hand);
        }
        return states.drawing(new Key(DealerKey.Drawing.of(rules, classes.kinds, hand), false), card -> new int[] {
            card == notNeeded || !classes.canDraw(hand, card) ? stopping(hand) : playingOut(plus(hand, card))
        });
    }

    private int stopping(Hand hand) {
        if (hand.size() > 1) {
            return states.finished(hand);
        }
        return states.drawing(new Key(DealerKey.Drawing.of(rules, classes.kinds, hand), true), card ->
                new int[] {states.finished(plus(hand, card % notNeeded))});
    }

    private Hand plus(Hand hand, int card) {
        return hand.plus(rules, classes.sample(card));
    }
}
