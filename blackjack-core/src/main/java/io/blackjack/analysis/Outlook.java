package io.blackjack.analysis;

import io.blackjack.cards.Card;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Hand;
import io.blackjack.engine.HandOptions;
import io.blackjack.engine.PlayKey;
import io.blackjack.engine.SettlementKey;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What the engine says of a hand. The many holdings that play and settle alike share one, so it is asked once. */
final class Outlook {
    static final int STATUSES = Hand.Status.values().length;

    /** The very cards if they are two; of more, a sample. */
    final Hand hand;

    /** What the cards may do unsplit; nothing if they end the hand by themselves. */
    final Set<Action> actions;

    final boolean isOver;

    /** Whether a double that comes to this hand leaves a choice. */
    final boolean mayRescue;

    final @Nullable Outlook[] next = new Outlook[CardKinds.COUNT];

    /** By how the hand is finished: unsplit, and then split. */
    final @Nullable Stake[] stakes = new Stake[2 * STATUSES];

    /** What a finished hand wins. */
    static final class Stake {
        /** Whether it makes the dealer draw. */
        final boolean contested;

        /** By each of the dealer's endings. */
        final double[] perBet;

        Stake(boolean contested, double[] perBet) {
            this.contested = contested;
            this.perBet = perBet;
        }
    }

    Outlook(Rules rules, Hand hand, Card upCard) {
        this.hand = hand;
        actions = HandOptions.ignoringChips(rules, hand, upCard, 1).actions();
        isOver = actions.isEmpty();
        mayRescue = !HandOptions.ignoringChips(rules, hand.doubled(rules), upCard, 1)
                .isOver();
    }

    /** Equal for the hands that share an outlook. */
    static List<Object> key(Rules rules, Hand hand) {
        return List.of(hand.size() > 2 ? PlayKey.of(rules, hand) : hand.cards(), SettlementKey.of(rules, hand));
    }

    /** What the cards may do if one of them was split off, and they cannot be split again. */
    Set<Action> actionsAfterSplit(Rules rules, Card splitCard, Card upCard) {
        List<Card> cards = new ArrayList<>(hand.cards());
        Card first = cards.set(0, splitCard);
        if (CardKinds.of(first.rank()) != CardKinds.of(splitCard.rank())) {
            cards.set(1, first);
        }
        return HandOptions.ignoringChips(
                        rules, new Hand(cards, hand.score(), true, Hand.Status.OPEN), upCard, rules.maxHands())
                .actions();
    }
}
