package io.blackjack.analysis;

import io.blackjack.cards.Card;
import io.blackjack.engine.Hand;
import io.blackjack.engine.Kinds;
import io.blackjack.engine.Spot;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

/**
 * The exact value of splitting a pair, when each hand is then played as its cards would best be played unsplit, and a
 * pair is split again whenever it may be (the convention CDZ-).
 *
 * <p>Under that fixed play, cards are exchangeable: a hand is worth the same as if it were played first. All that the
 * other hands tell it is whether their second cards were pair cards, since that decides how many hands there are. And
 * "not a pair card" is "any card", which tells nothing, less "a pair card". So every case comes down to one hand with a
 * known number of further pair cards gone.
 */
final class Split {
    private final HandValues values;
    private final Rules rules;
    private final Holding pair;
    private final Card card;
    private final int kind;
    private final int mostHands;
    private final Map<Integer, OneHand> byExtra = new HashMap<>();

    /** One split hand's value, in two parts: where its second card is another pair card, and where it is not. */
    private record OneHand(double paired, double unpaired) {}

    /** The seat has so many hands before this split. */
    Split(HandValues values, Holding pair, int hands) {
        this.values = values;
        this.rules = values.rules;
        this.pair = pair;
        this.card = pair.hand.first();
        this.kind = Kinds.of(card.rank());
        boolean again =
                Spot.free(rules, splitHand(kind), values.upCard, hands + 1).allows(Action.SPLIT);
        this.mostHands = again ? rules.maxHands() - hands + 1 : 2;
    }

    double value() {
        return value(0, 0);
    }

    /** Sums over the second cards still to come, after so many that were pair cards and so many that were not. */
    private double value(int pairCards, int others) {
        int hands = 2 + pairCards;
        int waiting = hands - others;
        if (waiting > 0 && hands < mostHands) {
            return value(pairCards + 1, others) + value(pairCards, others + 1);
        }
        double value = 0;
        if (others > 0) {
            value += others * given(pairCards, others - 1, extra -> oneHand(extra).unpaired);
        }
        if (waiting > 0) {
            value += waiting * given(pairCards, others, extra -> oneHand(extra).unpaired + oneHand(extra).paired);
        }
        return value;
    }

    /** A hand's value, times the chance that other hands drew so many pair cards and so many others. */
    private double given(int pairCards, int others, IntToDoubleFunction hand) {
        if (others > 0) {
            return given(pairCards, others - 1, hand) - given(pairCards + 1, others - 1, hand);
        }
        double chance = 1;
        for (int extra = 0; extra < pairCards && chance > 0; extra++) {
            chance *= values.pool.chance(gone(extra), kind);
        }
        return chance == 0 ? 0 : chance * hand.applyAsDouble(pairCards);
    }

    private OneHand oneHand(int extra) {
        return byExtra.computeIfAbsent(extra, this::playOneHand);
    }

    private OneHand playOneHand(int extra) {
        Map<Holding, Double> known = new HashMap<>();
        double paired = 0;
        double unpaired = 0;
        for (int second = 0; second < Kinds.COUNT; second++) {
            double chance = values.pool.chance(gone(extra), second);
            double value = chance == 0 ? 0 : chance * twoCards(second, gone(extra) + Pool.one(second), known);
            if (second == kind) {
                paired = value;
            } else {
                unpaired += value;
            }
        }
        return new OneHand(paired, unpaired);
    }

    private double twoCards(int second, long drawn, Map<Holding, Double> known) {
        Hand hand = splitHand(second);
        Holding unsplit = values.holding(hand.cards());
        Action best = Action.STAND;
        for (Action action :
                Spot.free(rules, hand, values.upCard, rules.maxHands()).actions()) {
            best = values.value(unsplit, action, 1) > values.value(unsplit, best, 1) ? action : best;
        }
        return switch (best) {
            case HIT -> hit(unsplit, drawn, known);
            case DOUBLE -> values.doubled(unsplit, drawn);
            default -> values.settled(hand, drawn);
        };
    }

    private double hit(Holding holding, long drawn, Map<Holding, Double> known) {
        return values.afterCard(holding, drawn, (next, more) -> {
            Double value = known.get(next);
            if (value == null) {
                value = values.hits(next) ? hit(next, more, known) : values.settled(next.hand, more);
                known.put(next, value);
            }
            return value;
        });
    }

    private Hand splitHand(int second) {
        return Hand.of(rules, List.of(card, Kinds.card(second)), true);
    }

    private long gone(int extra) {
        return pair.drawn + extra * Pool.one(kind);
    }
}
