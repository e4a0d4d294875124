package io.blackjack.engine;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Suit;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.ScoringStrategy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds cards of a shoe for those that a user or an example has named. */
public final class StandIns {
    private static final List<Rank> WORTH_TEN = List.of(Rank.TEN, Rank.JACK, Rank.QUEEN, Rank.KING);

    private StandIns() {}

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
        List<Rank> ranks = card.rank() == Rank.TEN && areTensAlike(rules) ? WORTH_TEN : List.of(card.rank());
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

    /** Returns whether the ten and the pictures are known to play alike, without asking the rules about any hand. */
    public static boolean areTensAlike(Rules rules) {
        return (CardKinds.hasStandardValues(rules) || rules.scoring().equals(ScoringStrategy.acesLow()))
                && !rules.payoutRule().isPresent();
    }

    /** Returns rules that allow and pay the same, with a shoe from which a hand of any {@link CardKinds} can come. */
    public static Rules withEveryCard(Rules rules) {
        return rules.with(CardKinds.hasStandardValues(rules) ? "decks=8,without=none" : "decks=8");
    }
}
