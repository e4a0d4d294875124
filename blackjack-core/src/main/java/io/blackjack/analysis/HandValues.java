package io.blackjack.analysis;

import io.blackjack.cards.Card;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.engine.Kinds;
import io.blackjack.engine.Payouts;
import io.blackjack.engine.Spot;
import io.blackjack.rules.Action;
import io.blackjack.rules.Reason;
import io.blackjack.rules.Rules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What hands are worth against one up card, drawing from one pool. It remembers what it works out, for one thread.
 *
 * <p>The hole card is as unknown as any other, so it is drawn after the player's cards. Where the dealer peeks, a value
 * counts the rounds with a dealer's blackjack as 0; dividing by {@link #chanceOfPlay} conditions it on the peek, and
 * the player's draws with it. Values of one holding share that divisor, so they compare as they are.
 */
final class HandValues {
    final Rules rules;
    final Pool pool;
    final Card upCard;

    private final DealerHands dealer;
    private final Map<Long, Holding> holdings = new HashMap<>();
    private final Map<Long, double[]> dealerChances = new HashMap<>();

    /** The value of a holding once one more card has come, with so much drawn from the pool in all. */
    @FunctionalInterface
    interface Then {
        double value(Holding holding, long drawn);
    }

    HandValues(Rules rules, DealerHands dealer, Pool pool) {
        this.rules = rules;
        this.dealer = dealer;
        this.pool = pool;
        this.upCard = dealer.upCard();
    }

    Holding holding(List<Card> cards) {
        long drawn = cards.stream()
                .mapToLong(card -> Pool.one(Kinds.of(card.rank())))
                .sum();
        return holdings.computeIfAbsent(Pool.key(drawn), key -> make(drawn, Hand.of(rules, cards, false)));
    }

    /** The holding after one more card. A bust one stands for all that bust, so its own draw set means nothing. */
    Holding plus(Holding from, int kind) {
        Holding next = from.next[kind];
        if (next == null) {
            Holding lower = kind == 0 ? null : from.next[kind - 1];
            long drawn = from.drawn + Pool.one(kind);
            next = lower != null && lower.hand.score().isBust() ? lower : holdings.get(Pool.key(drawn));
            if (next == null) {
                next = make(drawn, from.hand.plus(rules, Kinds.card(kind)));
                holdings.put(Pool.key(drawn), next);
            }
            from.next[kind] = next;
        }
        return next;
    }

    Set<Action> actions(Holding holding) {
        return Spot.free(rules, holding.hand, upCard, 1).actions();
    }

    /** The chance that the peek lets the round go on. */
    double chanceOfPlay(long drawn) {
        double blackjack = dealer.chanceOfBlackjack(pool, drawn);
        return rules.hasHoleCard() ? 1 - blackjack : 1;
    }

    /** What the rounds that end at the peek add to a dealt hand's value. */
    double endedByPeek(Holding holding) {
        double chance = 1 - chanceOfPlay(holding.drawn);
        return chance == 0 ? 0 : chance * rate(holding.hand, dealer.blackjack());
    }

    /** The value of an action and the best play after it, for a seat with so many hands. */
    double value(Holding holding, Action action, int hands) {
        return switch (action) {
            case STAND -> stand(holding);
            case HIT -> hit(holding);
            case DOUBLE -> doubled(holding, holding.drawn);
            case SPLIT -> new Split(this, holding, hands).value();
            case SURRENDER -> Payouts.rate(rules, Reason.SURRENDER) * chanceOfPlay(holding.drawn);
            case INSURE, DECLINE -> throw new IllegalArgumentException("Insurance is a bet beside the hand");
        };
    }

    /** Whether the better of hitting and standing is to hit. */
    boolean hits(Holding holding) {
        return !holding.over && hit(holding) > stand(holding);
    }

    double stand(Holding holding) {
        if (Double.isNaN(holding.stand)) {
            holding.stand = settled(holding.hand, holding.drawn);
        }
        return holding.stand;
    }

    double hit(Holding holding) {
        if (Double.isNaN(holding.hit)) {
            holding.hit = afterCard(holding, holding.drawn, (next, drawn) -> hits(next) ? hit(next) : stand(next));
        }
        return holding.hit;
    }

    double doubled(Holding holding, long drawn) {
        return 2 * afterCard(holding, drawn, (next, more) -> settled(next.hand, more));
    }

    /** The mean over the next card. A bust is valued here, and never passed on. */
    double afterCard(Holding holding, long drawn, Then then) {
        double value = 0;
        for (int kind = 0; kind < Kinds.COUNT; kind++) {
            double chance = pool.chance(drawn, kind);
            if (chance > 0) {
                Holding next = plus(holding, kind);
                long more = drawn + Pool.one(kind);
                value += chance * (next.hand.score().isBust() ? -chanceOfPlay(more) : then.value(next, more));
            }
        }
        return value;
    }

    /** The value of a hand that takes no more cards. */
    double settled(Hand hand, long drawn) {
        if (!Dealer.mustPlayAgainst(rules, hand)) {
            // Only a blackjack matters, so any other ending will do for the rest.
            double blackjack = dealer.chanceOfBlackjack(pool, drawn);
            double unpeeked = blackjack == 0 || rules.hasHoleCard() ? 0 : blackjack * rate(hand, dealer.blackjack());
            return unpeeked + (1 - blackjack) * rate(hand, DealerHands.BUST);
        }
        double[] chances = dealerChances.computeIfAbsent(Pool.key(drawn), key -> dealer.chances(pool, drawn));
        double value = 0;
        for (int ending = 0; ending < chances.length; ending++) {
            if (ending != dealer.blackjack() || !rules.hasHoleCard()) {
                value += chances[ending] * rate(hand, ending);
            }
        }
        return value;
    }

    private double rate(Hand hand, int ending) {
        return Payouts.rate(rules, Payouts.reason(rules, hand, dealer.endings().get(ending)));
    }

    private Holding make(long drawn, Hand hand) {
        return new Holding(drawn, hand, Spot.free(rules, hand, upCard, 1).isOver());
    }
}
