package io.blackjack.analysis;

import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Hand.Status;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Action;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one hand is worth when a policy plays it on, with some other cards gone from the pool. */
final class Playout {

    private final HandValues values;
    private final Policy policy;
    private final @Nullable Card splitCard;
    private final long others;
    private final Map<Outlook, Set<Action>> legalAfterSplit = new HashMap<>();

    private Playout(HandValues values, Policy policy, @Nullable Card splitCard, long others) {
        this.values = values;
        this.policy = policy;
        this.splitCard = splitCard;
        this.others = others;
    }

    static Playout unsplit(HandValues values, Policy policy) {
        return new Playout(values, policy, null, 0);
    }

    /** A hand that began with a split card, is not its seat's first, and cannot be split again. */
    static Playout split(HandValues values, Policy policy, Card splitCard, long others) {
        return new Playout(values, policy, splitCard, others);
    }

    /** Under the policy's own choice. */
    double value(Holding holding) {
        if (holding.isOver()) {
            return settled(holding, Status.ENDED, holding.drawn);
        }
        if (holding.valuedBy != this) {
            Set<Action> legal = legal(holding);
            holding.value = value(holding, legal.isEmpty() ? Action.STAND : policy.choose(holding, legal, 0));
            holding.valuedBy = this;
        }
        return holding.value;
    }

    /** Of an action that leaves one hand. */
    double value(Holding holding, Action action) {
        if (action == Action.HIT || action == Action.DOUBLE) {
            return afterCard(holding, action == Action.DOUBLE);
        }
        return settled(holding, action == Action.SURRENDER ? Status.SURRENDERED : Status.ENDED, holding.drawn);
    }

    /** Of two cards whose suits matter, under the policy's own choice. The pile is without them. */
    double value(List<Card> cards, Pile rest, Pile restForThePolicy) {
        Holding holding = values.holdings.of(cards);
        double gainSeen = values.suitGain(cards, false, holding.drawn, restForThePolicy);
        return value(cards, policy.choose(holding, legal(holding), gainSeen), rest);
    }

    double value(List<Card> cards, Action action, Pile rest) {
        Holding holding = values.holdings.of(cards);
        return value(holding, action)
                + (action == Action.HIT ? values.suitGain(cards, splitCard != null, holding.drawn + others, rest) : 0);
    }

    private Set<Action> legal(Holding holding) {
        if (splitCard == null
                || (holding.hand().size() > 2 && !holding.actions().contains(Action.DOUBLE))) {
            return holding.actions();
        }
        Card card = splitCard;
        return legalAfterSplit.computeIfAbsent(
                holding.outlook, outlook -> outlook.actionsAfterSplit(values.rules, card, values.upCard));
    }

    private double afterCard(Holding holding, boolean doubled) {
        double value = 0;
        for (int kind = 0; kind < CardKinds.COUNT; kind++) {
            double chance = values.pool.chance(holding.drawn + others, kind);
            if (chance > 0) {
                Holding next = values.holdings.plus(holding, kind);
                if (doubled) {
                    boolean rescued = next.outlook.mayRescue && policy.rescues(next);
                    value += chance
                            * settled(next, rescued ? Status.RESCUED : Status.DOUBLED, holding.drawn + Pool.one(kind));
                } else {
                    value += chance
                            * (next.isOver()
                                    ? settled(next, Status.ENDED, holding.drawn + Pool.one(kind))
                                    : value(next));
                }
            }
        }
        return value;
    }

    private double settled(Holding holding, Status finish, long drawn) {
        return values.settled(holding, finish, splitCard != null, drawn + others);
    }
}
