package io.blackjack.engine;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.internal.Lists;
import io.blackjack.rules.DoubleRule;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.scoring.ScoringStrategy;
import java.util.List;

/**
 * A player's or the dealer's cards, scored by the table's rules.
 *
 * @param split whether the hand came from a split
 * @param freeSplit whether it is the new hand of a free split, so that its first stake is the house's
 * @param freeDouble whether it was doubled for free, so that its second stake is the house's
 */
public record Hand(List<Card> cards, Score score, boolean split, Status status, boolean freeSplit, boolean freeDouble) {
    public static final Hand EMPTY = new Hand(List.of(), Score.hard(0), false, Status.OPEN);

    /** How far the hand has been played. Saves hold these by name, so none may be renamed. */
    public enum Status {
        OPEN,
        /** The player stood, or the hand ended by itself, as at a bust. */
        ENDED,
        DOUBLED,
        SURRENDERED,
        /** The hand was doubled, and may still be rescued or take another card. Older saves hold this name. */
        RESCUABLE,
        /** The hand was surrendered after doubling. */
        RESCUED
    }

    /** Makes a hand on which the house has no stake. */
    public Hand(List<Card> cards, Score score, boolean split, Status status) {
        this(List.copyOf(cards), score, split, status, false, false);
    }

    public static Hand of(Rules rules, List<Card> cards, boolean split) {
        List<Card> copy = List.copyOf(cards);
        return new Hand(copy, copy.isEmpty() ? EMPTY.score : OwnRuleCalls.score(rules, copy), split, Status.OPEN);
    }

    /**
     * Makes a hand whose score decides nothing, as in a void round. Where a program's own scoring fails on it, it takes
     * the standard score, so that the round can still be called off.
     */
    public static Hand forShow(Rules rules, List<Card> cards) {
        try {
            return of(rules, cards, false);
        } catch (BlackjackException scoringFailed) {
            return new Hand(List.copyOf(cards), ScoringStrategy.standard().score(cards), false, Status.OPEN);
        }
    }

    public Hand plus(Rules rules, Card card) {
        List<Card> longer = Lists.plus(cards, card);
        return new Hand(longer, OwnRuleCalls.score(rules, longer), split, status, freeSplit, freeDouble);
    }

    public Hand with(Status changed) {
        return new Hand(cards, score, split, changed, freeSplit, freeDouble);
    }

    public Hand withFreeStakes(boolean ofSplit, boolean ofDouble) {
        return new Hand(cards, score, split, status, ofSplit, ofDouble);
    }

    public int size() {
        return cards.size();
    }

    public Card first() {
        return cards.get(0);
    }

    public boolean isOpen() {
        return status == Status.OPEN || status == Status.RESCUABLE;
    }

    public boolean isDoubled() {
        return status == Status.DOUBLED || status == Status.RESCUABLE || status == Status.RESCUED;
    }

    public boolean isSurrendered() {
        return status == Status.SURRENDERED || status == Status.RESCUED;
    }

    /** Returns this open hand with no decision left. */
    public Hand ended() {
        return with(isDoubled() ? Status.DOUBLED : Status.ENDED);
    }

    /** Returns this hand marked as doubled. The caller then deals it its one card. */
    public Hand doubled(Rules rules) {
        Status doubled = rules.allowsRescue() || rules.allowsHitAfterDouble() ? Status.RESCUABLE : Status.DOUBLED;
        return new Hand(cards, score, split, doubled, freeSplit, doublesForFree(rules));
    }

    /** Returns what this pair's first card becomes in a split. It keeps the pair's stake, whoever paid that. */
    public Hand keptInSplit(Rules rules) {
        return of(rules, cards.subList(0, 1), true).withFreeStakes(freeSplit, false);
    }

    /** Returns the new hand that a split makes of this pair's second card. */
    public Hand madeBySplit(Rules rules) {
        return of(rules, cards.subList(1, 2), true).withFreeStakes(splitsForFree(rules), false);
    }

    /** Returns whether the house would pay for a double now. That does not say whether one is allowed. */
    public boolean doublesForFree(Rules rules) {
        return size() == 2 && isWithin(rules.freeDoubling());
    }

    /** Returns whether the house would pay for a split now. That does not say whether one is allowed. */
    public boolean splitsForFree(Rules rules) {
        return rules.hasFreeSplits() && isPair(rules) && points(rules, first()) != 10;
    }

    /** Returns whether the hand's total is one of those that a rule of doubling names. */
    public boolean isWithin(DoubleRule totals) {
        int hard = score.isSoft() ? 0 : score.total();
        return switch (totals) {
            case ANY_TWO_CARDS -> true;
            case HARD_8_TO_11 -> hard >= 8 && hard <= 11;
            case HARD_9_TO_11 -> hard >= 9 && hard <= 11;
            case HARD_10_TO_11 -> hard >= 10 && hard <= 11;
            case NONE -> false;
        };
    }

    public Hand surrendered() {
        return with(isDoubled() ? Status.RESCUED : Status.SURRENDERED);
    }

    /** Returns how many times the first bet rides on the hand. */
    public int bets() {
        return isDoubled() ? 2 : 1;
    }

    /** Returns how many of those bets the house has put up. */
    public int freeBets() {
        return (freeSplit ? 1 : 0) + (freeDouble ? 1 : 0);
    }

    /** Returns how many of those bets the player has paid, and so can lose. */
    public int paidBets() {
        return bets() - freeBets();
    }

    public boolean isSplitAce() {
        return split && first().rank() == Rank.ACE;
    }

    public boolean isPair(Rules rules) {
        return size() == 2 && points(rules, first()) == points(rules, cards.get(1));
    }

    /** Returns whether the cards leave a player no decision, whatever has been done with them. */
    public boolean endsByItself(Rules rules) {
        // Where a charlie has a prize, a soft 21 may be worth drawing to.
        boolean endsAt21 =
                score.total() == 21 && (!score.isSoft() || !rules.charliePays().isPresent() || isBlackjack(rules));
        return score.isBust() || endsAt21 || isCharlie(rules);
    }

    /** Returns the same cards as a hand that was paid for and has finished in this way. */
    Hand finishedAs(Status finish, boolean isSplit) {
        return new Hand(cards, score, isSplit, finish, false, false);
    }

    public boolean isBlackjack(Rules rules) {
        return size() == 2
                && score.total() == 21
                && (!split || rules.allowsSplitBlackjack())
                && rules.blackjackPays().isPresent();
    }

    public boolean isCharlie(Rules rules) {
        return size() >= rules.charlie().orElse(Integer.MAX_VALUE) && !score.isBust();
    }

    public boolean isWinningTwentyOne(Rules rules) {
        return score.total() == 21 && rules.twentyOneWins();
    }

    private static int points(Rules rules, Card card) {
        return OwnRuleCalls.score(rules, List.of(card)).total();
    }
}
