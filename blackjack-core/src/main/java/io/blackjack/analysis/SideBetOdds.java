package io.blackjack.analysis;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.engine.Hand;
import io.blackjack.engine.OwnRuleCalls;
import io.blackjack.engine.Payouts;
import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Rules;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/** The exact value of a side bet: every three cards that can be dealt, with and without a dealer's blackjack. */
final class SideBetOdds {
    private final Rules rules;
    private final String name;

    private SideBetOdds(Rules rules, String name) {
        this.rules = rules;
        this.name = name;
    }

    static double of(Rules rules, String name, Pile shoe) {
        if (shoe.total() < 4) {
            throw Pool.tooShort();
        }
        SideBetOdds bet = new SideBetOdds(rules, name);
        return mean(shoe, (upCard, rest) -> {
            List<Card> blackjacks = Cards.deck().stream()
                    .filter(hole -> Hand.of(rules, List.of(upCard, hole), false).isBlackjack(rules))
                    .collect(ImmutableList.toList());
            return mean(
                    rest,
                    (first, others) -> mean(
                            others, (second, left) -> bet.value(List.of(first, second), upCard, blackjacks, left)));
        });
    }

    private double value(List<Card> cards, Card upCard, List<Card> blackjacks, Pile left) {
        int making = 0;
        for (Card hole : blackjacks) {
            making += left.count(hole);
        }
        double chance = making == 0 ? 0 : (double) making / left.total();
        return (chance == 0 ? 0 : chance * paid(cards, upCard, true))
                + (chance == 1 ? 0 : (1 - chance) * paid(cards, upCard, false));
    }

    private double paid(List<Card> cards, Card upCard, boolean dealerBlackjack) {
        return Payouts.sideBet(OwnRuleCalls.settle(rules, name, cards, upCard, dealerBlackjack))
                .toDouble();
    }

    /** Over the next card, of a function of it and the rest. */
    private static double mean(Pile pile, ToDoubleBiFunction<Card, Pile> value) {
        double sum = 0;
        for (Card card : Cards.deck()) {
            sum += pile.count(card) == 0 ? 0 : pile.count(card) * value.applyAsDouble(card, pile.minus(card));
        }
        return sum / pile.total();
    }
}
