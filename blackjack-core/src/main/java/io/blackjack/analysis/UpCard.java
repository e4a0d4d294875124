package io.blackjack.analysis;

import io.blackjack.cards.Pile;
import io.blackjack.engine.CardKinds;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** The rounds in which the dealer shows one kind of card, off the top of a shoe. */
final class UpCard {
    final HandValues values;
    final BestPlay best;
    final List<Opening> openings;

    /** That of the up card itself. It is 0 for a kind that the shoe lacks, whose rounds a chart has a column for. */
    final double chance;

    private final Map<Holding, Split> splits = new HashMap<>();

    UpCard(Rules rules, DealerHands dealer, Pile shoe) {
        this(rules, dealer, new Pool(shoe.byRank()), shoe);
    }

    /** Draws from a pool, with the suits of each kind in the shares that a shoe has. */
    UpCard(Rules rules, DealerHands dealer, Pool whole, Pile shoe) {
        int kind = CardKinds.of(dealer.upCard().rank());
        chance = whole.chance(0, kind);
        values = new HandValues(rules, dealer, chance == 0 ? whole : whole.without(kind));
        best = new BestPlay(values);
        openings = Opening.all(values, shoe);
    }

    /** What these rounds add to the value of a round under best play. */
    double bestValue() {
        return sum(opening -> opening.mean((cards, rest) -> {
            Holding holding = opening.holding;
            double gain = holding.isOver() ? 0 : values.suitGain(cards, false, holding.drawn, rest);
            Action action = best.choose(holding, holding.actions(), gain);
            double value = best.value(holding, action) + (action == Action.HIT ? gain : 0);
            return opening.allows(Action.SPLIT) ? Math.max(value, split(holding).value(cards, rest)) : value;
        }));
    }

    /** The same under a policy that does not look at suits. */
    double value(Policy policy) {
        Playout playout = Playout.unsplit(values, policy);
        return sum(opening -> {
            Holding holding = opening.holding;
            Action action = holding.isOver() ? Action.STAND : policy.choose(holding, holding.actions(), 0);
            return action == Action.SPLIT
                    ? opening.mean(new Split(values, policy, holding, 1)::value)
                    : opening.mean((cards, rest) -> playout.value(cards, action, rest));
        });
    }

    /** Under best play, in the mean over suits; minus infinity for an action that is not allowed. */
    double value(Opening opening, Action action) {
        if (!opening.allows(action)) {
            return Double.NEGATIVE_INFINITY;
        }
        return action == Action.SPLIT
                ? opening.mean(split(opening.holding)::value)
                : best.value(opening.holding, action) + (action == Action.HIT ? opening.suitGain() : 0);
    }

    Optional<Opening> opening(Holding holding) {
        return holding.hand().size() > 2
                ? Optional.empty()
                : openings.stream()
                        .filter(opening -> opening.holding == holding)
                        .findFirst();
    }

    private Split split(Holding pair) {
        return splits.computeIfAbsent(pair, key -> new Split(values, best, pair, 1));
    }

    private double sum(ToDoubleFunction<Opening> value) {
        double sum = 0;
        for (Opening opening : chance == 0 ? List.<Opening>of() : openings) {
            sum += chance * opening.chance * (value.applyAsDouble(opening) + values.endedByPeek(opening.holding));
        }
        return sum;
    }
}
