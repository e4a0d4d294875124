package io.blackjack.table.save;

import io.blackjack.engine.Hand;
import io.blackjack.engine.HandOptions;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.table.game.DealerState;
import java.util.List;
import java.util.stream.IntStream;

/** The part of the {@link Audit} that looks at how the hands of one spot were played. */
final class HandsAudit {
    private final SavedSpot spot;
    private final DealerState dealer;
    private final Rules rules;

    private HandsAudit(SavedSpot spot, DealerState dealer) {
        this.spot = spot;
        this.dealer = dealer;
        this.rules = dealer.rules();
    }

    static boolean passes(SavedSpot spot, DealerState dealer) {
        HandsAudit audit = new HandsAudit(spot, dealer);
        return spot.hands().stream().allMatch(audit::wasPlayedByTheRules)
                && audit.splitsAreInOrder()
                && audit.splitsWereAllowed()
                && IntStream.range(0, spot.hands().size()).allMatch(audit::hasTheFreeStakesThatItEarned);
    }

    /** In a void round, a doubled hand of three cards may have doubled on the third and not got its fourth. */
    private boolean hasTheFreeStakesThatItEarned(int index) {
        Hand hand = spot.hands().get(index);
        Hand pair = Hand.of(rules, List.of(hand.first(), spot.hands().get(0).first()), false);
        boolean mayBeFree =
                hand.isDoubled() && hand.size() <= 3 && firstCards(hand, 2).doublesForFree(rules);
        boolean mustBeFree = mayBeFree && !(dealer.voided() && hand.size() == 3);
        return hand.freeSplit() == (index > 0 && pair.splitsForFree(rules))
                && (hand.freeDouble() ? mayBeFree : !mustBeFree);
    }

    /** Hands are played in order, so none is split before it exists, before its turn or after it. */
    private boolean splitsAreInOrder() {
        List<Hand> hands = spot.hands();
        int firstOpen = IntStream.range(0, hands.size())
                .filter(index -> hands.get(index).isOpen())
                .findFirst()
                .orElse(hands.size());
        int lastSplit = 0;
        for (int splitsSoFar = 0; splitsSoFar < spot.splits().size(); splitsSoFar++) {
            int hand = spot.splits().get(splitsSoFar);
            if (hand > splitsSoFar || hand < lastSplit || hand > firstOpen) {
                return false;
            }
            lastSplit = hand;
        }
        return spot.splits().size() == Math.max(0, hands.size() - 1);
    }

    private boolean splitsWereAllowed() {
        List<Hand> hands = spot.hands();
        for (int index = 1; index < hands.size(); index++) {
            Hand pair = Hand.of(
                    rules, List.of(hands.get(0).first(), hands.get(index).first()), false);
            if (!pair.isPair(rules) || index >= rules.maxHands()) {
                return false;
            }
        }
        return hands.size() <= 2 || rules.allowsResplitAces() || !hands.stream().allMatch(Hand::isSplitAce);
    }

    /** A void round can end a split hand before its second card, and a doubled one before its last. */
    private boolean wasPlayedByTheRules(Hand hand) {
        if (hand.size() < 2) {
            boolean waits = hand.status() == Hand.Status.OPEN;
            boolean calledOff = dealer.voided() && hand.status() == Hand.Status.ENDED;
            return hand.size() == 1 && hand.split() && (waits || calledOff);
        }
        return switch (hand.status()) {
            case SURRENDERED -> hand.size() == 2 && wasAllowed(Action.SURRENDER, hand, 2);
            case DOUBLED -> couldDouble(hand, hand.size() - 1) || (dealer.voided() && couldDouble(hand, hand.size()));
            case RESCUABLE, RESCUED ->
                couldDouble(hand, hand.size() - 1)
                        && !optionsOf(firstCards(hand, hand.size()).doubled(rules))
                                .isOver();
            case OPEN, ENDED -> couldHitUpTo(hand, hand.size());
        };
    }

    private boolean couldDouble(Hand hand, int size) {
        return size >= 2 && couldHitUpTo(hand, size) && wasAllowed(Action.DOUBLE, hand, size);
    }

    private boolean couldHitUpTo(Hand hand, int finalSize) {
        return IntStream.range(2, finalSize).allMatch(size -> wasAllowed(Action.HIT, hand, size));
    }

    /** Returns whether the action was legal when the hand had so many cards. */
    private boolean wasAllowed(Action action, Hand hand, int size) {
        return optionsOf(firstCards(hand, size)).allows(action);
    }

    private HandOptions optionsOf(Hand hand) {
        return HandOptions.ignoringChips(rules, hand, dealer.upCard(), 1);
    }

    private Hand firstCards(Hand hand, int size) {
        return Hand.of(rules, hand.cards().subList(0, size), hand.split());
    }
}
