package io.blackjack.engine;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.CardCounts;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Suit;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.ScoringStrategy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The ten kinds of card that the built-in scorings tell apart, numbered from 0 for an ace to 9 for any ten. */
public final class Kinds {
    public static final int COUNT = 10;
    public static final int ACE = 0;
    public static final int TEN = 9;

    private static final List<Rank> WORTH_TEN = List.of(Rank.TEN, Rank.JACK, Rank.QUEEN, Rank.KING);

    private Kinds() {}

    /** Whether the scoring is a built-in one. */
    public static boolean suffice(Rules rules) {
        return rules.scoring() == ScoringStrategy.standard() || rules.scoring() == ScoringStrategy.acesLow();
    }

    public static int of(Rank rank) {
        return Math.min(rank.ordinal(), TEN);
    }

    public static int[] of(CardCounts cards) {
        int[] counts = new int[COUNT];
        for (Rank rank : Rank.values()) {
            counts[of(rank)] += cards.count(rank);
        }
        return counts;
    }

    /** A card to stand for all of its kind. */
    public static Card card(int kind) {
        return Cards.deck().get(kind);
    }

    /** Cards that the pile has go first, and tens last, so that no stand-in takes a card that was named itself. */
    public static Pile without(Rules rules, Pile pile, List<Card> cards) {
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
            left = left.minus(nearest(rules, left, card));
        }
        return left;
    }

    /** The card if the pile has it; or else one of its rank; or else, for a ten, any that counts the same. */
    public static Card nearest(Rules rules, Pile pile, Card card) {
        if (pile.count(card) > 0) {
            return card;
        }
        List<Rank> ranks = card.rank() == Rank.TEN && suffice(rules) ? WORTH_TEN : List.of(card.rank());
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

    /** The same decisions, from a shoe that has any sample hand. */
    public static Rules withEveryCard(Rules rules) {
        return rules.with("decks=8,without=none");
    }

    /** As a chart writes it: A, or 2 to 10. */
    public static String label(int kind) {
        return kind == ACE ? "A" : Integer.toString(kind + 1);
    }
}
