package io.blackjack.engine;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Suit;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.ScoringStrategy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The ten kinds of card that the built-in scorings tell apart. A kind is an array index: 0 is the ace, 1 to 8 are the 2
 * to the 9, and 9 is any card that counts ten.
 */
public final class CardKinds {
    public static final int COUNT = 10;
    public static final int ACE = 0;
    public static final int TEN = 9;

    private static final List<Rank> WORTH_TEN = List.of(Rank.TEN, Rank.JACK, Rank.QUEEN, Rank.KING);

    private CardKinds() {}

    /** Returns whether the rules score by kind alone. A program's own scoring may look at any rank or suit. */
    public static boolean hasBuiltInScoring(Rules rules) {
        return rules.scoring() == ScoringStrategy.standard() || rules.scoring() == ScoringStrategy.acesLow();
    }

    public static int of(Rank rank) {
        return Math.min(rank.ordinal(), TEN);
    }

    /** Returns how many of the cards are of each kind. */
    public static int[] of(Pile cards) {
        int[] counts = new int[COUNT];
        for (Rank rank : Rank.values()) {
            counts[of(rank)] += cards.count(rank);
        }
        return counts;
    }

    /** Returns a card that stands for all of its kind. */
    public static Card card(int kind) {
        return Cards.deck().get(kind);
    }

    /**
     * Takes cards that a user named out of a pile, with a {@link #standIn} for each that it lacks. The cards that it
     * has are taken first and missing tens last, so that no stand-in uses up a card that was itself named.
     * An infinite deck stays whole, but must have such cards.
     */
    public static Pile without(Rules rules, Pile pile, List<Card> cards) {
        if (rules.isInfinite()) {
            cards.forEach(card -> standIn(rules, pile, card));
            return pile;
        }
        Pile left = pile;
        List<Card> lacking = new ArrayList<>();
        for (Card card : cards) {
            if (left.count(card) > 0) {
                left = left.minus(card);
            } else {
                lacking.add(card);
            }
        }
        lacking.sort(Comparator.comparing(card -> card.rank() == Rank.TEN));
        for (Card card : lacking) {
            left = left.minus(standIn(rules, left, card));
        }
        return left;
    }

    /**
     * Finds the pile's best match for a card that a user named, perhaps without its suit: that very card, or else
     * another of its rank, or else, for a ten, any card that counts ten.
     */
    public static Card standIn(Rules rules, Pile pile, Card card) {
        if (pile.count(card) > 0) {
            return card;
        }
        List<Rank> ranks = card.rank() == Rank.TEN && hasBuiltInScoring(rules) ? WORTH_TEN : List.of(card.rank());
        for (Rank rank : ranks) {
            for (int step = 0; step < Suit.values().length; step++) {
                Card other = new Card(rank, Suit.values()[(card.suit().ordinal() + step) % Suit.values().length]);
                if (pile.count(other) > 0) {
                    return other;
                }
            }
        }
        throw new BlackjackException(
                INVALID,
                "The shoe has no {rank} left to take. Name fewer of them, or use more decks.",
                String.valueOf(card.rank().letter()));
    }

    /** Returns rules that allow and pay the same, with a shoe from which any example hand can be dealt. */
    public static Rules withEveryCard(Rules rules) {
        return rules.with("decks=8,without=none");
    }
}
