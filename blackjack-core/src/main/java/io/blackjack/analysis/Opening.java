package io.blackjack.analysis;

import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.engine.CardKinds;
import io.blackjack.rules.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/** Two cards that a player may be dealt against one up card, in any suits. */
final class Opening {
    final Holding holding;
    final double chance;

    private final HandValues values;
    private final Pile shoe;
    private final int low;
    private final int high;

    private Opening(HandValues values, Pile shoe, int low, int high, double chance) {
        this.values = values;
        this.shoe = shoe;
        this.low = low;
        this.high = high;
        this.chance = chance;
        holding = values.holdings.of(List.of(CardKinds.card(low), CardKinds.card(high)));
    }

    /** The shoe still holds the up card, whose suit nobody goes by. */
    static List<Opening> all(HandValues values, Pile shoe) {
        List<Opening> openings = new ArrayList<>();
        for (int low = 0; low < CardKinds.COUNT; low++) {
            for (int high = low; high < CardKinds.COUNT; high++) {
                double inOrder = values.pool.chance(0, low) * values.pool.chance(Pool.one(low), high);
                if (inOrder > 0) {
                    openings.add(new Opening(values, shoe, low, high, low == high ? inOrder : 2 * inOrder));
                }
            }
        }
        return openings;
    }

    boolean allows(Action action) {
        return holding.actions().contains(action);
    }

    /** The mean over the two cards' suits, of a function of those cards and the rest of the shoe. */
    double mean(ToDoubleBiFunction<List<Card>, Pile> value) {
        Suits suits = values.suits;
        if (!suits.matter(holding.hand().cards())) {
            return value.applyAsDouble(holding.hand().cards(), shoe);
        }
        return suits.mean(shoe, low, first -> {
            Pile left = shoe.minus(first);
            return suits.mean(left, high, second -> value.applyAsDouble(List.of(first, second), left.minus(second)));
        });
    }

    double suitGain() {
        return holding.isOver() ? 0 : mean((cards, rest) -> values.suitGain(cards, false, holding.drawn, rest));
    }
}
