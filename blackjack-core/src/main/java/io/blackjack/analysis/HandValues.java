package io.blackjack.analysis;

import io.blackjack.analysis.Outlook.Stake;
import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.engine.Hand.Status;
import io.blackjack.engine.Payouts;
import io.blackjack.engine.SettlementKey;
import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Rules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What finished hands are worth against one up card, drawing from one pool. It remembers what it works out, for one
 * thread.
 *
 * <p>The hole card is as unknown as any other, so it is drawn after the player's cards. Where the dealer peeks, a value
 * counts the rounds with a dealer's blackjack as 0; dividing by {@link #chanceOfPlay} conditions it on the peek, and
 * the player's draws with it. Values of one holding share that divisor, so they compare as they are.
 */
final class HandValues {
    final Rules rules;
    final Pool pool;
    final Card upCard;
    final Suits suits;
    final Holdings holdings;

    private final DealerHands dealer;
    private final double[] scratch;

    private final DrawMap<double[]> dealerChances = new DrawMap<>();
    private final Map<SettlementKey, Stake> stakes = new HashMap<>();
    private final Map<List<Object>, Stake> stakesBySuit = new HashMap<>();

    HandValues(Rules rules, DealerHands dealer, Pool pool) {
        this.rules = rules;
        this.dealer = dealer;
        this.pool = pool;
        this.scratch = dealer.scratch();
        this.upCard = dealer.upCard();
        this.suits = new Suits(rules);
        this.holdings = new Holdings(rules, upCard);
    }

    /** The chance that the peek lets the round go on. */
    double chanceOfPlay(long drawn) {
        double blackjack = dealer.chanceOfBlackjack(pool, drawn);
        return rules.hasHoleCard() ? 1 - blackjack : 1;
    }

    /** What the rounds that end at the peek add to a dealt hand's value. */
    double endedByPeek(Holding holding) {
        double chance = 1 - chanceOfPlay(holding.drawn);
        return chance == 0 ? 0 : chance * perBet(holding.hand(), true, dealer.blackjack());
    }

    /** What a split hand's value gains by being the seat's first, which alone may lose to a blackjack. */
    double forBeingFirst(Holding holding) {
        if (rules.hasHoleCard() || dealer.blackjack() < 0) {
            return 0;
        }
        Hand hand = Hand.of(rules, holding.hand().cards(), true);
        return dealer.chanceOfBlackjack(pool, holding.drawn)
                * (perBet(hand, true, dealer.blackjack()) - perBet(hand, false, dealer.blackjack()));
    }

    /** The value of a hand that takes no more cards, with so much drawn from the pool in all. */
    double settled(Holding holding, Status finish, boolean split, long drawn) {
        int index = finish.ordinal() + (split ? Outlook.STATUSES : 0);
        Stake stake = holding.outlook.stakes[index];
        if (stake == null) {
            stake = stake(new Hand(holding.hand().cards(), holding.hand().score(), split, finish));
            holding.outlook.stakes[index] = stake;
        }
        return settled(stake, drawn);
    }

    /**
     * What a hit on two cards is worth beyond that of their holding, whose suits are arbitrary. Only a third card can
     * make a bonus by suit, and the dealer's chances go by rank.
     *
     * @param rest gives the shares of the suits within each rank
     */
    double suitGain(List<Card> cards, boolean split, long drawn, Pile rest) {
        if (!suits.matter(cards)) {
            return 0;
        }
        double gain = 0;
        for (int kind = 0; kind < CardKinds.COUNT; kind++) {
            double chance = suits.matter(kind) ? pool.chance(drawn, kind) : 0;
            if (chance > 0) {
                long more = drawn + Pool.one(kind);
                double mean = suits.mean(rest, kind, third -> settled(stake(cards, third, split), more));
                gain += chance * (mean - settled(holdings.plus(holdings.of(cards), kind), Status.ENDED, split, more));
            }
        }
        return gain;
    }

    private double settled(Stake stake, long drawn) {
        double[] perBet = stake.perBet;
        if (!stake.contested) {
            // Only a blackjack matters, so any other ending will do for the rest.
            double blackjack = dealer.chanceOfBlackjack(pool, drawn);
            double unpeeked = blackjack == 0 || rules.hasHoleCard() ? 0 : blackjack * perBet[dealer.blackjack()];
            return unpeeked + (1 - blackjack) * perBet[DealerHands.BUST];
        }
        double[] chances = dealerChances.get(drawn);
        if (chances == null) {
            chances = dealer.chances(pool, drawn, scratch);
            dealerChances.put(drawn, chances);
        }
        double value = 0;
        for (int ending = 0; ending < chances.length; ending++) {
            if (ending != dealer.blackjack() || !rules.hasHoleCard()) {
                value += chances[ending] * perBet[ending];
            }
        }
        return value;
    }

    private Stake stake(List<Card> cards, Card third, boolean split) {
        return stakesBySuit.computeIfAbsent(
                List.of(cards.get(0), cards.get(1), third, split),
                key -> stake(Hand.of(rules, ImmutableList.plus(cards, third), split)));
    }

    private Stake stake(Hand hand) {
        return stakes.computeIfAbsent(
                SettlementKey.of(rules, hand),
                key -> new Stake(
                        Dealer.mustPlayAgainst(rules, hand),
                        IntStream.range(0, dealer.endings().size())
                                .mapToDouble(ending -> perBet(hand, !hand.split(), ending))
                                .toArray()));
    }

    private double perBet(Hand hand, boolean first, int ending) {
        return Payouts.settle(rules, hand, first, dealer.endings().get(ending))
                .perBet(hand)
                .toDouble();
    }
}
