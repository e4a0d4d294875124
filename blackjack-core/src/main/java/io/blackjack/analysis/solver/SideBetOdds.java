package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.engine.Hand;
import io.blackjack.engine.OwnRuleCalls;
import io.blackjack.engine.Payouts;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Rules;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/**
 * Finds the exact value of a side bet. It averages over every up card and every two cards that the player can be dealt,
 * with and without a dealer's blackjack. A side bet may look at any rank or suit, so this goes by cards and not kinds.
 */
public final class SideBetOdds {
    /** These are the player's two cards and the dealer's two. */
    private static final int CARDS_DEALT = 4;

    private final Rules rules;
    private final String name;
    private final Card upCard;
    private final List<Card> holeCardsForBlackjack;

    private SideBetOdds(Rules rules, String name, Card upCard) {
        this.rules = rules;
        this.name = name;
        this.upCard = upCard;
        holeCardsForBlackjack = Cards.deck().stream()
                .filter(hole -> Hand.of(rules, List.of(upCard, hole), false).isBlackjack(rules))
                .collect(Lists.toList());
    }

    /** Returns the expected profit, per unit staked, of the side bet with this name. */
    public static double expectedValue(Rules rules, String name, Pile shoe) {
        if (shoe.total() < (rules.isInfinite() ? 1 : CARDS_DEALT)) {
            throw ShoeComposition.tooShort();
        }
        return meanOverNextCard(
                rules, shoe, (upCard, rest) -> new SideBetOdds(rules, name, upCard).meanOverHands(rest));
    }

    private double meanOverHands(Pile shoe) {
        return meanOverNextCard(
                rules,
                shoe,
                (first, afterFirst) -> meanOverNextCard(
                        rules, afterFirst, (second, rest) -> meanOverHoleCard(List.of(first, second), rest)));
    }

    /** A case that cannot happen is not settled, so that a program's own side bet is never asked about it. */
    private double meanOverHoleCard(List<Card> hand, Pile rest) {
        int blackjackCards = 0;
        for (Card hole : holeCardsForBlackjack) {
            blackjackCards += rest.count(hole);
        }
        double blackjack = (double) blackjackCards / rest.total();
        double withBlackjack = blackjack == 0 ? 0 : blackjack * profit(hand, true);
        double withoutBlackjack = blackjack == 1 ? 0 : (1 - blackjack) * profit(hand, false);
        return withBlackjack + withoutBlackjack;
    }

    private double profit(List<Card> hand, boolean dealerBlackjack) {
        return Payouts.sideBet(OwnRuleCalls.settle(rules, name, hand, upCard, dealerBlackjack))
                .toDouble();
    }

    /** Averages a function of the next card and the rest of the pile over every card that can come next. */
    private static double meanOverNextCard(Rules rules, Pile pile, ToDoubleBiFunction<Card, Pile> value) {
        double sum = 0;
        for (Card card : Cards.deck()) {
            int copies = pile.count(card);
            if (copies > 0) {
                sum += copies * value.applyAsDouble(card, rules.isInfinite() ? pile : pile.minus(card));
            }
        }
        return sum / pile.total();
    }
}
