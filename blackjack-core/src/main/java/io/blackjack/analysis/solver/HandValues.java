package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Hand.Status;
import io.blackjack.engine.ValuedBet;
import io.blackjack.rules.Rules;
import java.util.List;

/**
 * Values the player's finished hands against one up card and one shoe. It also holds what every other calculation for
 * that up card and shoe shares, such as the hand compositions.
 *
 * <p>The hole card is as unknown as any other card, so it is treated as drawn after the player's cards. Where the
 * dealer peeks, a value counts the rounds in which the dealer has a blackjack as 0. Dividing it by {@link
 * #chanceOfPassingPeek} gives the value for a player who knows that the peek found nothing. All the actions on one hand
 * share that divisor, so they can be compared without it.
 */
final class HandValues {
    final Rules rules;
    final CardKinds kinds;
    final ValuedBet bet;

    /** The shoe lacks the up cards, but still holds the player's cards. */
    final ShoeComposition shoe;

    final List<Card> upCards;
    final SuitAverager suits;
    final HandCompositions hands;

    private final DealerEndings dealer;
    private final PayoffTable payoffTable;
    private final DealerChancesCache dealerChances;

    HandValues(Rules rules, ValuedBet bet, DealerEndings dealer, ShoeComposition shoe) {
        this.kinds = dealer.kinds;
        this.bet = bet;
        this.rules = rules;
        this.shoe = shoe;
        this.upCards = dealer.upCards();
        this.suits = new SuitAverager(rules, kinds);
        this.hands = new HandCompositions(rules, kinds, upCards);
        this.dealer = dealer;
        this.payoffTable = new PayoffTable(rules, bet, dealer);
        this.dealerChances = new DealerChancesCache(dealer, shoe);
    }

    private HandValues(HandValues shared, ShoeComposition shoe, DealerChancesCache dealerChances) {
        this.rules = shared.rules;
        this.kinds = shared.kinds;
        this.bet = shared.bet;
        this.shoe = shoe;
        this.upCards = shared.upCards;
        this.suits = shared.suits;
        this.hands = shared.hands;
        this.dealer = shared.dealer;
        this.payoffTable = shared.payoffTable;
        this.dealerChances = dealerChances;
    }

    /** Returns the values of the same {@link #hands} in another shoe. */
    HandValues inShoe(ShoeComposition other) {
        return new HandValues(this, other, dealerChances.inShoe(other));
    }

    /** Returns the chance that no peek ends the round, given the player's cards. It is 1 if there is no hole card. */
    double chanceOfPassingPeek(HandComposition hand) {
        double blackjack = dealer.chanceOfBlackjack(shoe, hand.cards);
        return rules.hasHoleCard() ? 1 - blackjack : 1;
    }

    /** Returns the part of a starting hand's value that comes from the rounds which the other values count as 0. */
    double valueOfRoundsEndedByPeek(HandComposition hand) {
        if (chanceOfPassingPeek(hand) == 1) {
            return 0;
        }
        double[] profits = dealer.secondCards.examples.stream()
                .mapToDouble(two -> two.isBlackjack(rules) ? payoffTable.profit(hand.example(), false, two) : 0)
                .toArray();
        return dealer.secondCards.mean(shoe, hand.cards, profits);
    }

    /**
     * Returns the value of a hand that takes no more cards.
     *
     * @param finish how the hand was finished
     * @param removed every card that has left the shoe, the hand's own among them
     */
    double finishedValue(HandComposition hand, Status finish, Stake stake, long removed) {
        return expectedPayoff(payoffTable.of(hand.handClass, finish, stake), removed);
    }

    /**
     * Returns the suit gain: how much more a hit on these very cards is worth than a hit on their composition, whose
     * suits are arbitrary. It may be negative. This is the only correction that suits need, because only a third card
     * can complete a bonus by suit, and the dealer's chances depend on kinds alone.
     *
     * @param removed every card that has left the shoe, the hand's own among them
     * @param suitShares gives the share of each suit within the kind of the third card
     */
    double suitGain(List<Card> cards, Stake stake, long removed, Pile suitShares) {
        if (!suits.matterFor(cards)) {
            return 0;
        }
        double gain = 0;
        for (int kind = 0; kind < kinds.count(); kind++) {
            double chance = suits.matterFor(kind) ? shoe.chanceOfNext(removed, kind) : 0;
            if (chance > 0) {
                long removedAfter = removed + PackedCards.one(kind);
                double withSuits = suits.mean(
                        suitShares,
                        kind,
                        third -> expectedPayoff(payoffTable.inSuits(cards, third, stake), removedAfter));
                HandComposition threeCards = hands.afterDrawing(hands.of(cards), kind);
                gain += chance * (withSuits - finishedValue(threeCards, Status.ENDED, stake, removedAfter));
            }
        }
        return gain;
    }

    private double expectedPayoff(Payoffs payoffs, long removed) {
        if (!payoffs.dealerMustPlay) {
            return dealer.secondCards.mean(shoe, removed, payoffs.byDealer);
        }
        double[] chances = dealerChances.after(removed);
        double value = 0;
        for (int ending = 0; ending < chances.length; ending++) {
            value += chances[ending] * payoffs.byDealer[ending];
        }
        return value;
    }
}
