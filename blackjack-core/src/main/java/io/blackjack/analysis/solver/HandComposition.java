package io.blackjack.analysis.solver;

import io.blackjack.engine.Hand;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Action;
import io.blackjack.scoring.Score;
import java.util.Arrays;
import java.util.Set;

/**
 * The cards that a player holds, without their order or suits: 2 4 T and K 2 4 are one composition. In a given shoe, a
 * hand's value depends only on its composition, so each is valued once, and remembers its values here. {@link
 * HandCompositions} makes one object for each, so they are compared by identity.
 */
final class HandComposition {
    /** The cards are {@link PackedCards}. */
    final long cards;

    final HandClass handClass;

    /** {@link HandCompositions} remembers here, by kind, what one more card makes of this hand. */
    final @Nullable HandComposition[] afterDrawing;

    private final double[] bestPlayValues = new double[BestPlay.VALUES_PER_HAND];
    private @Nullable ShoeComposition shoeOfBestPlayValues;

    /**
     * This evaluator was the last to value the hand, and found {@link #lastValue}. Evaluators work one after
     * another, so it is enough to remember the last.
     */
    @Nullable
    PolicyEvaluator lastEvaluator;

    double lastValue;

    HandComposition(long cards, HandClass handClass) {
        this.cards = cards;
        this.handClass = handClass;
        afterDrawing = new HandComposition[handClass.isOver ? 0 : handClass.afterDrawing.length];
    }

    /**
     * Returns the array in which {@link BestPlay} remembers the value of each action. A value is NaN until it is known.
     * Shoes are analysed one after another, so only the values for the last are kept.
     */
    double[] bestPlayValuesIn(ShoeComposition shoe) {
        if (shoe != shoeOfBestPlayValues) {
            Arrays.fill(bestPlayValues, Double.NaN);
            shoeOfBestPlayValues = shoe;
        }
        return bestPlayValues;
    }

    /** Returns a hand that the rules treat like this one; see {@link HandClass#example}. */
    Hand example() {
        return handClass.example;
    }

    Score score() {
        return handClass.example.score();
    }

    /** Returns the legal actions if the hand did not come from a split. */
    Set<Action> actions() {
        return handClass.actions;
    }

    boolean allows(Action action) {
        return handClass.actions.contains(action);
    }

    /** Returns whether the cards end the hand by themselves, as a bust does. */
    boolean isOver() {
        return handClass.isOver;
    }
}
