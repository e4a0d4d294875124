package io.blackjack.analysis;

import io.blackjack.cards.Card;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Hand;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The player's holdings against one up card, each made when it is first met. */
final class Holdings {
    private final Rules rules;
    private final Card upCard;
    private final List<Holding> all = new ArrayList<>();
    private final DrawMap<Holding> byCards = new DrawMap<>();
    private final Map<List<Object>, Outlook> outlooks = new HashMap<>();
    private @Nullable Holding bust;

    Holdings(Rules rules, Card upCard) {
        this.rules = rules;
        this.upCard = upCard;
    }

    Holding of(List<Card> cards) {
        long drawn = 0;
        for (Card card : cards) {
            drawn += Pool.one(CardKinds.of(card.rank()));
        }
        Holding holding = byCards.get(drawn);
        return holding == null ? make(drawn, outlook(Hand.of(rules, cards, false))) : holding;
    }

    /** After one more card. The first that is bust stands for all that are, so its own draw set means nothing. */
    Holding plus(Holding from, int kind) {
        Holding next = from.next[kind];
        if (next == null) {
            Outlook outlook = plus(from.outlook, kind);
            long drawn = from.drawn + Pool.one(kind);
            if (outlook.hand.score().isBust()) {
                bust = bust == null ? make(drawn, outlook) : bust;
                next = bust;
            } else {
                next = byCards.get(drawn);
                next = next == null ? make(drawn, outlook) : next;
            }
            from.next[kind] = next;
        }
        return next;
    }

    List<Holding> metSoFar() {
        return all;
    }

    private Outlook plus(Outlook from, int kind) {
        Outlook next = from.next[kind];
        if (next == null) {
            next = outlook(from.hand.plus(rules, CardKinds.card(kind)));
            from.next[kind] = next;
        }
        return next;
    }

    private Outlook outlook(Hand hand) {
        return outlooks.computeIfAbsent(Outlook.key(rules, hand), key -> new Outlook(rules, hand, upCard));
    }

    private Holding make(long drawn, Outlook outlook) {
        Holding holding = new Holding(drawn, outlook);
        all.add(holding);
        byCards.put(drawn, holding);
        return holding;
    }
}
