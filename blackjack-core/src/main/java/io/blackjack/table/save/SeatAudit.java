package io.blackjack.table.save;

import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.engine.HandOptions;
import io.blackjack.engine.Payouts;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Phase;
import io.blackjack.table.game.BetLimits;
import io.blackjack.table.game.DealerState;
import io.blackjack.table.game.Insurance;
import io.blackjack.table.game.NextBets;
import io.blackjack.table.game.Seating;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The part of the {@link Audit} that looks at one seat: its chips and stakes, and how its hands were played. */
final class SeatAudit {
    /** No round wins more than this many times the table's maximum bet, whatever its bonuses and side bets pay. */
    private static final double MOST_BETS_WON = 200_000;

    private final SavedSeat seat;
    private final DealerState dealer;
    private final Rules rules;

    SeatAudit(SavedSeat seat, DealerState dealer) {
        this.seat = seat;
        this.dealer = dealer;
        this.rules = dealer.rules();
    }

    boolean moneyFollowsTheRules() {
        if (!chipsArePossible() || !nextBetIsPossible() || !sideBetsArePossible()) {
            return false;
        }
        if (!seat.isDealtIn()) {
            return seat.bet().isZero() && seat.insurance() == Insurance.Status.NONE && !seat.leaving();
        }
        return BetLimits.isBet(rules, seat.bet())
                && insuranceIsPossible()
                && (dealer.phase().isInRound() || !seat.leaving());
    }

    boolean handsFollowTheRules() {
        return seat.hands().stream().allMatch(this::wasPlayedByTheRules) && splitsAreInOrder() && splitsWereAllowed();
    }

    /** A seat may have had the most chips when it bet, bought as many again once they were staked, and then won. */
    private boolean chipsArePossible() {
        double most = 2.0 * Seating.MOST_CHIPS.toHundredths()
                + MOST_BETS_WON * rules.maxBet().toHundredths();
        return seat.chips().toHundredths() <= (rules.hasBets() ? most : 0);
    }

    private boolean nextBetIsPossible() {
        NextBets next = seat.nextBets();
        return next.withdrawn()
                ? next.main().isZero() && seat.bet().isPositive()
                : next.main().isZero() || BetLimits.isBet(rules, next.main());
    }

    private boolean sideBetsArePossible() {
        return tableTakes(seat.nextBets().sideBets())
                && tableTakes(seat.sideBets())
                && !seat.sideBets().containsValue(Chips.ZERO)
                && (seat.sideBets().isEmpty() || seat.isDealtIn());
    }

    private boolean tableTakes(Map<String, Chips> sideBets) {
        return rules.sideBets().keySet().containsAll(sideBets.keySet())
                && sideBets.values().stream().allMatch(amount -> BetLimits.isSideBet(rules, amount));
    }

    private boolean insuranceIsPossible() {
        boolean offered = Dealer.offersInsurance(rules, dealer.upCard());
        return switch (seat.insurance()) {
            case NONE -> true;
            case OFFERED -> offered && dealer.phase() == Phase.INSURANCE;
            case TAKEN ->
                offered && Payouts.cost(rules, Action.INSURE, seat.bet()).isPositive();
        };
    }

    /** Hands are played in order, so none is split before it exists, before its turn or after it. */
    private boolean splitsAreInOrder() {
        List<Hand> hands = seat.hands();
        int firstOpen = IntStream.range(0, hands.size())
                .filter(index -> hands.get(index).isOpen())
                .findFirst()
                .orElse(hands.size());
        int lastSplit = 0;
        for (int splitsSoFar = 0; splitsSoFar < seat.splits().size(); splitsSoFar++) {
            int hand = seat.splits().get(splitsSoFar);
            if (hand > splitsSoFar || hand < lastSplit || hand > firstOpen) {
                return false;
            }
            lastSplit = hand;
        }
        return seat.splits().size() == Math.max(0, hands.size() - 1);
    }

    private boolean splitsWereAllowed() {
        List<Hand> hands = seat.hands();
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
