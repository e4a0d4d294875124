package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Hand;
import io.blackjack.internal.Lists;
import io.blackjack.internal.LongMap;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes the player's hand compositions against one up card, and their classes, each when it is first needed. */
final class HandCompositions {
    private final Rules rules;
    private final CardKinds kinds;
    private final List<Card> upCards;
    private final List<HandComposition> all = new ArrayList<>();
    private final LongMap<HandComposition> byCards = new LongMap<>();
    private final Map<HandClass.Key, HandClass> classes = new HashMap<>();

    private final Map<HandComposition, HandComposition> splitTwentyOnes = new HashMap<>();

    HandCompositions(Rules rules, CardKinds kinds, List<Card> upCards) {
        this.kinds = kinds;
        this.rules = rules;
        this.upCards = upCards;
    }

    HandComposition of(List<Card> cards) {
        long packed = PackedCards.of(kinds, cards);
        HandComposition known = byCards.get(packed);
        return known != null ? known : create(packed, classOf(Hand.of(rules, cards, false)));
    }

    /** Returns the cards of a split hand. Two that would be a blackjack as dealt may be a soft 21 that plays on. */
    HandComposition ofSplitHand(List<Card> cards) {
        HandComposition unsplit = of(cards);
        if (!unsplit.isOver() || Hand.of(rules, cards, true).endsByItself(rules)) {
            return unsplit;
        }
        return splitTwentyOnes.computeIfAbsent(
                unsplit,
                key -> new HandComposition(
                        unsplit.cards, new HandClass(rules, kinds.count(), Hand.of(rules, cards, true), upCards)));
    }

    /**
     * Returns a hand after it has drawn one card of a kind. The bust hands of a class share one composition, so the
     * {@code cards} of a bust result mean nothing, and the caller must keep track of what was drawn.
     */
    HandComposition afterDrawing(HandComposition hand, int kind) {
        HandComposition next = hand.afterDrawing[kind];
        if (next == null) {
            next = findOrCreate(hand.cards + PackedCards.one(kind), classAfterDrawing(hand.handClass, kind));
            hand.afterDrawing[kind] = next;
        }
        return next;
    }

    List<HandComposition> createdSoFar() {
        return all;
    }

    private HandComposition findOrCreate(long cards, HandClass handClass) {
        if (handClass.example.score().isBust()) {
            if (handClass.whenBust == null) {
                handClass.whenBust = new HandComposition(cards, handClass);
            }
            return handClass.whenBust;
        }
        HandComposition known = byCards.get(cards);
        return known != null ? known : create(cards, handClass);
    }

    private HandComposition create(long cards, HandClass handClass) {
        HandComposition hand = new HandComposition(cards, handClass);
        all.add(hand);
        byCards.putNew(cards, hand);
        return hand;
    }

    private HandClass classAfterDrawing(HandClass handClass, int kind) {
        HandClass next = handClass.afterDrawing[kind];
        if (next == null) {
            next = classOf(Hand.of(rules, Lists.plus(handClass.example.cards(), kinds.card(kind)), false));
            handClass.afterDrawing[kind] = next;
        }
        return next;
    }

    private HandClass classOf(Hand hand) {
        return classes.computeIfAbsent(
                HandClass.Key.of(rules, kinds, hand), key -> new HandClass(rules, kinds.count(), hand, upCards));
    }
}
