package io.blackjack.engine;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import java.util.List;

/**
 * A player's or the dealer's cards, scored by the table's rules.
 *
 * @param split whether the hand came from a split
 */
public record Hand(List<Card> cards, Score score, boolean split, Status status) {
    public static final Hand EMPTY = new Hand(ImmutableList.empty(), Score.hard(0), false, Status.OPEN);

    /** How far the hand has been played. Saves hold these by name, so none may be renamed. */
    public enum Status {
        OPEN,
        /** The player stood, or the hand ended by itself, as at a bust. */
        ENDED,
        DOUBLED,
        SURRENDERED,
        /** The hand was doubled, and the player has still to choose between standing and rescue. */
        RESCUABLE,
        /** The hand was surrendered after doubling. */
        RESCUED
    }

    public static Hand of(Rules rules, List<Card> cards, boolean split) {
        List<Card> copy = ImmutableList.copyOf(cards);
        return new Hand(copy, copy.isEmpty() ? EMPTY.score : rules.scoring().score(copy), split, Status.OPEN);
    }

    public Hand plus(Rules rules, Card card) {
        List<Card> longer = ImmutableList.plus(cards, card);
        return new Hand(longer, rules.scoring().score(longer), split, status);
    }

    public Hand with(Status changed) {
        return new Hand(cards, score, split, changed);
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
        return with(rules.allowsRescue() ? Status.RESCUABLE : Status.DOUBLED);
    }

    public Hand surrendered() {
        return with(isDoubled() ? Status.RESCUED : Status.SURRENDERED);
    }

    /** Returns how many times the first bet rides on the hand. */
    public int bets() {
        return isDoubled() ? 2 : 1;
    }

    public boolean isSplitAce() {
        return split && first().rank() == Rank.ACE;
    }

    public boolean isPair(Rules rules) {
        if (size() != 2) {
            return false;
        }
        return CardKinds.hasBuiltInScoring(rules)
                ? CardKinds.of(first().rank()) == CardKinds.of(cards.get(1).rank())
                : points(rules, first()) == points(rules, cards.get(1));
    }

    public boolean isBlackjack(Rules rules) {
        return size() == 2
                && score.total() == 21
                && !split
                && rules.blackjackPays().isPresent();
    }

    public boolean isCharlie(Rules rules) {
        return size() >= rules.charlie().orElse(Integer.MAX_VALUE) && !score.isBust();
    }

    public boolean isWinningTwentyOne(Rules rules) {
        return score.total() == 21 && rules.twentyOneWins();
    }

    private static int points(Rules rules, Card card) {
        return rules.scoring().score(ImmutableList.of(card)).total();
    }
}
