package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.rules.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/** Two kinds of card that a player may be dealt against one up card, in either order and in any suits. */
final class StartingHand {
    final HandComposition hand;

    /** This is the chance of being dealt the two cards, given the up card. */
    final double chance;

    private final HandValues values;
    private final Pile suitShares;
    private final int lowKind;
    private final int highKind;

    private StartingHand(HandValues values, Pile suitShares, int lowKind, int highKind, double chance) {
        this.values = values;
        this.suitShares = suitShares;
        this.lowKind = lowKind;
        this.highKind = highKind;
        this.chance = chance;
        hand = values.hands.of(List.of(values.kinds.card(lowKind), values.kinds.card(highKind)));
    }

    /**
     * Lists the starting hands that can be dealt.
     *
     * @param suitShares gives the share of each suit within a kind; it still holds the up card, whose suit is ignored
     */
    static List<StartingHand> all(HandValues values, Pile suitShares) {
        ShoeComposition shoe = values.shoe;
        List<StartingHand> all = new ArrayList<>();
        for (int low = 0; low < values.kinds.count(); low++) {
            for (int high = low; high < values.kinds.count(); high++) {
                double lowThenHigh =
                        shoe.chanceOfNext(PackedCards.NONE, low) * shoe.chanceOfNext(PackedCards.one(low), high);
                if (lowThenHigh > 0) {
                    int orders = low == high ? 1 : 2;
                    all.add(new StartingHand(values, suitShares, low, high, orders * lowThenHigh));
                }
            }
        }
        return all;
    }

    boolean allows(Action action) {
        return hand.allows(action);
    }

    /** Averages a function of the two cards and the rest of the shoe over the suits and any order that matter. */
    double meanOverSuits(ToDoubleBiFunction<List<Card>, Pile> value) {
        if (lowKind == highKind || !allows(Action.SPLIT)) {
            return meanOverSuits(lowKind, highKind, value);
        }
        // The first card of a pair keeps its stake in a split.
        return (meanOverSuits(lowKind, highKind, value) + meanOverSuits(highKind, lowKind, value)) / 2;
    }

    private double meanOverSuits(int firstKind, int secondKind, ToDoubleBiFunction<List<Card>, Pile> value) {
        SuitAverager suits = values.suits;
        List<Card> cards = List.of(values.kinds.card(firstKind), values.kinds.card(secondKind));
        if (!suits.matterFor(cards)) {
            return value.applyAsDouble(cards, suitShares);
        }
        return suits.mean(suitShares, firstKind, first -> {
            Pile rest = suits.afterDrawing(suitShares, first);
            return suits.mean(
                    rest,
                    secondKind,
                    second -> value.applyAsDouble(List.of(first, second), suits.afterDrawing(rest, second)));
        });
    }

    /** Returns the mean {@link HandValues#suitGain} of a hit on this hand, if it is paid for or if it is free. */
    double meanSuitGain(boolean free) {
        return hand.isOver()
                ? 0
                : meanOverSuits((cards, rest) -> values.suitGain(cards, Stake.unsplit(free), hand.cards, rest));
    }
}
