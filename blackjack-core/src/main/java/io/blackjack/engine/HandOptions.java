package io.blackjack.engine;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.DoubleRule;
import io.blackjack.rules.Rules;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Decides what a hand of two or more cards may do at its turn. The table, the analysis and the simulator all ask here.
 *
 * @param upCards the dealer's face-up cards
 * @param hands how many hands the spot has, this one included
 * @param bet the spot's first bet, which is the price of a double or a split that is not free
 * @param chips what the seat has not staked
 */
public record HandOptions(Rules rules, Hand hand, List<Card> upCards, int hands, Chips bet, Chips chips) {
    /** What keeps an action from being legal. */
    public enum Obstacle {
        NONE,
        NOT_NOW,
        NOT_AT_THIS_TABLE,
        ONLY_TWO_CARDS,
        NOT_AFTER_SPLIT,
        DOUBLED,
        SPLIT_ACE,
        WRONG_TOTAL,
        NO_PAIR,
        NO_MORE_HANDS,
        NOT_AGAINST_ACE,
        TOO_LOW,
        /** Half of the bet rounds down to nothing, so surrendering would give nothing back. */
        NO_REFUND,
        TOO_FEW_CHIPS;

        /** Returns the stable name that a refusal gives as its {@code why}, and that its message has in its key. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Returns the options of a player who can pay for anything. */
    public static HandOptions ignoringChips(Rules rules, Hand hand, List<Card> upCards, int hands) {
        return new HandOptions(rules, hand, upCards, hands, Chips.ZERO, Chips.ZERO);
    }

    /** Returns the legal actions, which are none once the hand is over. */
    public Set<Action> actions() {
        if (isOver()) {
            return ActionSets.of(0);
        }
        return ActionSets.of(bitUnless(obstacleToStand(), Action.STAND)
                | bitUnless(obstacleToHit(), Action.HIT)
                | bitUnless(obstacleToDouble(), Action.DOUBLE)
                | bitUnless(obstacleToSplit(), Action.SPLIT)
                | bitUnless(obstacleToSurrender(), Action.SURRENDER));
    }

    /** Returns the chips that an action would stake, whether or not it is allowed. */
    public Chips cost(Action action) {
        return switch (action) {
            case DOUBLE, SPLIT -> isFree(action) ? Chips.ZERO : bet;
            case INSURE -> Payouts.insuranceStake(rules, bet);
            case HIT, STAND, SURRENDER, DECLINE -> Chips.ZERO;
        };
    }

    /** Returns whether the house would put up the stake for an action, whether or not it is allowed. */
    public boolean isFree(Action action) {
        return (action == Action.DOUBLE && hand.doublesForFree(rules))
                || (action == Action.SPLIT && hand.splitsForFree(rules));
    }

    public boolean allows(Action action) {
        return obstacle(action) == Obstacle.NONE;
    }

    /** Returns whether the hand has no decision left. */
    public boolean isOver() {
        return !hand.isOpen() || hand.endsByItself(rules) || (takesOneCardOnly() && obstacleToSplit() != Obstacle.NONE);
    }

    public Obstacle obstacle(Action action) {
        if (isOver()) {
            return Obstacle.NOT_NOW;
        }

        return switch (action) {
            case HIT -> obstacleToHit();
            case STAND -> obstacleToStand();
            case DOUBLE -> obstacleToDouble();
            case SPLIT -> obstacleToSplit();
            case SURRENDER -> obstacleToSurrender();
            case INSURE, DECLINE -> hand.isDoubled() ? Obstacle.DOUBLED : Obstacle.NOT_NOW;
        };
    }

    private static int bitUnless(Obstacle obstacle, Action action) {
        return obstacle == Obstacle.NONE ? ActionSets.bit(action) : 0;
    }

    private boolean takesOneCardOnly() {
        return hand.isSplitAce() && !rules.allowsHitSplitAces();
    }

    private Obstacle obstacleToStand() {
        return hand.score().total() < rules.standFrom().orElse(0) && obstacleToHit() == Obstacle.NONE
                ? Obstacle.TOO_LOW
                : Obstacle.NONE;
    }

    private Obstacle obstacleToHit() {
        if (hand.isDoubled()) {
            return rules.allowsHitAfterDouble() ? Obstacle.NONE : Obstacle.DOUBLED;
        }
        return takesOneCardOnly() ? Obstacle.SPLIT_ACE : Obstacle.NONE;
    }

    private Obstacle obstacleToDouble() {
        if (hand.isDoubled()) {
            return Obstacle.DOUBLED;
        }
        if (!hand.isWithin(rules.doubling())) {
            return rules.doubling() == DoubleRule.NONE ? Obstacle.NOT_AT_THIS_TABLE : Obstacle.WRONG_TOTAL;
        }
        if (hand.size() != 2 && !rules.allowsDoubleAfterHit()) {
            return Obstacle.ONLY_TWO_CARDS;
        }
        if (hand.isSplitAce() && !rules.allowsDoubleSplitAces()) {
            return Obstacle.SPLIT_ACE;
        }
        return hand.split() && !rules.allowsDoubleAfterSplit()
                ? Obstacle.NOT_AFTER_SPLIT
                : obstacleToPaying(Action.DOUBLE);
    }

    private Obstacle obstacleToSplit() {
        if (hand.isDoubled()) {
            return Obstacle.DOUBLED;
        }
        if (hands >= rules.maxHands()) {
            return hands == 1 ? Obstacle.NOT_AT_THIS_TABLE : Obstacle.NO_MORE_HANDS;
        }
        if (hand.size() != 2) {
            return Obstacle.ONLY_TWO_CARDS;
        }
        if (!hand.isPair(rules)) {
            return Obstacle.NO_PAIR;
        }
        return hand.isSplitAce() && !rules.allowsResplitAces() ? Obstacle.SPLIT_ACE : obstacleToPaying(Action.SPLIT);
    }

    private Obstacle obstacleToPaying(Action action) {
        return chips.isLessThan(bet) && !isFree(action) ? Obstacle.TOO_FEW_CHIPS : Obstacle.NONE;
    }

    private Obstacle obstacleToSurrender() {
        if (hand.isDoubled()) {
            return rules.allowsRescue() ? Obstacle.NONE : Obstacle.DOUBLED;
        }
        Obstacle byRule = switch (rules.surrender()) {
            case LATE, EARLY -> Obstacle.NONE;
            case EARLY_EXCEPT_ACE -> upCards.get(0).rank() == Rank.ACE ? Obstacle.NOT_AGAINST_ACE : Obstacle.NONE;
            case NONE -> Obstacle.NOT_AT_THIS_TABLE;
        };
        if (byRule != Obstacle.NONE) {
            return byRule;
        }
        if (hand.split()) {
            return Obstacle.NOT_AFTER_SPLIT;
        }
        if (hand.size() != 2) {
            return Obstacle.ONLY_TWO_CARDS;
        }
        return bet.isPositive() && Payouts.refund(rules, bet).isZero() ? Obstacle.NO_REFUND : Obstacle.NONE;
    }
}
