package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.engine.Hand.Status;
import io.blackjack.engine.Payouts;
import io.blackjack.engine.SettlementKey;
import io.blackjack.engine.ValuedBet;
import io.blackjack.internal.Lists;
import io.blackjack.internal.LongMap;
import io.blackjack.rules.Rules;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Asks the engine for the {@link Payoffs} of finished hands against one up card, once each. No shoe changes them. */
final class PayoffTable {
    private final Rules rules;
    private final ValuedBet bet;
    private final DealerEndings dealer;
    private final Map<Settlement, Payoffs> bySettlement = new HashMap<>();
    private final LongMap<Payoffs> byThreeCards = new LongMap<>();

    private record Settlement(SettlementKey hand, boolean later) {}

    PayoffTable(Rules rules, ValuedBet bet, DealerEndings dealer) {
        this.bet = bet;
        this.rules = rules;
        this.dealer = dealer;
    }

    /** Returns the payoffs of the hands of a class that were finished in this way. */
    Payoffs of(HandClass handClass, Status finish, Stake stake) {
        Payoffs payoffs = handClass.knownPayoffs(finish, stake);
        if (payoffs == null) {
            payoffs = of(stake.placedOn(handClass.example, finish), stake.later());
            handClass.rememberPayoffs(finish, stake, payoffs);
        }
        return payoffs;
    }

    /** Returns the payoffs of these very cards, in their suits, if the hand ends with the third. */
    Payoffs inSuits(List<Card> twoCards, Card third, Stake stake) {
        long key = withCard(withCard(withCard(stake.index(), twoCards.get(0)), twoCards.get(1)), third);
        Payoffs payoffs = byThreeCards.get(key);
        if (payoffs == null) {
            payoffs =
                    of(stake.placedOn(Hand.of(rules, Lists.plus(twoCards, third), false), Status.ENDED), stake.later());
            byThreeCards.putNew(key, payoffs);
        }
        return payoffs;
    }

    /** Adds a byte for a card's rank and one for its suit to a key. */
    private static long withCard(long key, Card card) {
        return (key << Byte.SIZE | card.rank().ordinal()) << Byte.SIZE
                | card.suit().ordinal();
    }

    /** Returns what a hand wins or loses against one of the dealer's, per unit of initial bet. */
    double profit(Hand hand, boolean later, Hand dealerHand) {
        return bet.profit(Payouts.settle(rules, hand, !later, dealerHand), hand).toDouble();
    }

    private Payoffs of(Hand finished, boolean later) {
        return bySettlement.computeIfAbsent(
                new Settlement(SettlementKey.of(rules, dealer.kinds, finished), later), key -> {
                    boolean dealerMustPlay = Dealer.mustPlayAgainst(rules, finished);
                    List<Hand> dealerHands = dealerMustPlay ? dealer.examples() : dealer.secondCards.examples;
                    double[] byDealer = new double[dealerHands.size()];
                    Arrays.setAll(
                            byDealer,
                            index -> rules.hasHoleCard()
                                            && dealerHands.get(index).isBlackjack(rules)
                                    ? 0
                                    : profit(finished, later, dealerHands.get(index)));
                    return new Payoffs(dealerMustPlay, byDealer);
                });
    }
}
