package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Hand;
import io.blackjack.engine.Hand.Status;
import io.blackjack.engine.HandOptions;
import io.blackjack.engine.PlayKey;
import io.blackjack.engine.SettlementKey;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Hands that the rules treat alike: they have the same legal actions and are paid the same, now and after any further
 * cards. At most tables, every hard 16 of three or more cards is in one class. There are thousands of compositions but
 * few classes, so the engine is asked once for each class, and its answers are kept here.
 */
final class HandClass {
    private static final int STATUSES = Status.values().length;

    /**
     * This is the first hand of the class that was met. Two cards have a class to themselves, so their example has the
     * right kinds of card. The example of a longer hand may hold quite different cards.
     */
    final Hand example;

    /** These are the legal actions if the hand did not come from a split. There are none if it is over. */
    final Set<Action> actions;

    final boolean isOver;

    /** Says whether a player who doubled and drew to this hand may then choose to rescue it. */
    final boolean mayRescue;

    /** These are the legal actions if the hand has doubled, and has taken the card for that. */
    final Set<Action> actionsWhenDoubled;

    /** Says whether the house would pay for a double. */
    final boolean doublesForFree;

    /** {@link HandCompositions} remembers here, by kind, the class that one more card leads to. */
    final @Nullable HandClass[] afterDrawing;

    /** {@link HandCompositions} remembers here the one composition that all bust hands of this class share. */
    @Nullable
    HandComposition whenBust;

    private final @Nullable Payoffs[] payoffs = new Payoffs[Stake.COUNT * STATUSES];

    /**
     * Two hands are in the same class if their keys are equal.
     *
     * @param startingCards the hand's cards if it has only two; otherwise none
     * @param play empty for a bust hand, which only remains to be settled
     */
    record Key(List<Card> startingCards, Optional<PlayKey> play, SettlementKey settlement) {
        static Key of(Rules rules, CardKinds kinds, Hand hand) {
            return new Key(
                    hand.size() > 2 ? List.of() : hand.cards(),
                    hand.score().isBust() ? Optional.empty() : Optional.of(PlayKey.of(rules, kinds, hand)),
                    SettlementKey.of(rules, kinds, hand));
        }
    }

    HandClass(Rules rules, int kinds, Hand example, List<Card> upCards) {
        afterDrawing = new HandClass[kinds];
        this.example = example;
        actions = HandOptions.ignoringChips(rules, example, upCards, 1).actions();
        isOver = actions.isEmpty();
        doublesForFree = example.doublesForFree(rules);
        actionsWhenDoubled = HandOptions.ignoringChips(rules, example.doubled(rules), upCards, 1)
                .actions();
        mayRescue = actionsWhenDoubled.contains(Action.SURRENDER);
    }

    /** Returns the legal actions if the hand began with a card that was split off, and cannot be split again. */
    Set<Action> actionsAfterSplit(Rules rules, Card splitCard, List<Card> upCards) {
        // The engine knows a split ace by the hand's first card, so the split card goes to the front.
        List<Card> cards = new ArrayList<>(example.cards());
        Card displaced = cards.set(0, splitCard);
        if (cards.get(1).rank() == splitCard.rank()) {
            cards.set(1, displaced);
        }
        Hand splitHand = new Hand(cards, example.score(), true, Status.OPEN);
        return HandOptions.ignoringChips(rules, splitHand, upCards, rules.maxHands())
                .actions();
    }

    /** Returns the payoffs that were remembered for a hand that finished in this way, or null if there are none yet. */
    @Nullable
    Payoffs knownPayoffs(Status finish, Stake stake) {
        return payoffs[payoffsIndex(finish, stake)];
    }

    void rememberPayoffs(Status finish, Stake stake, Payoffs known) {
        payoffs[payoffsIndex(finish, stake)] = known;
    }

    private static int payoffsIndex(Status finish, Stake stake) {
        return finish.ordinal() + stake.index() * STATUSES;
    }
}
