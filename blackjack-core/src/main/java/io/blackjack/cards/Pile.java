package io.blackjack.cards;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Nullable;
import java.util.ArrayList;
import java.util.List;

/** Holds cards in no order, with up to 15 copies of each: all that a card counter can know of a shoe. */
public final class Pile {
    private static final Pile EMPTY = new Pile(0, 0, 0, 0);
    private static final int BITS_PER_RANK = 4;
    private static final int MOST_COPIES = (1 << BITS_PER_RANK) - 1;

    // Each suit packs its 13 counts into one long, since a table makes a new pile for every card that it shows.
    private final long spades;
    private final long hearts;
    private final long diamonds;
    private final long clubs;

    /** The result of {@link #toList}, kept because every shuffle starts from it. A race only makes it twice. */
    private @Nullable List<Card> cachedList;

    private Pile(long spades, long hearts, long diamonds, long clubs) {
        this.spades = spades;
        this.hearts = hearts;
        this.diamonds = diamonds;
        this.clubs = clubs;
    }

    /**
     * Makes a pile of some cards.
     *
     * @param cards any cards
     * @return their pile
     * @throws BlackjackException {@code INVALID} for more than 15 copies of a card
     */
    public static Pile of(List<Card> cards) {
        Pile pile = EMPTY;
        for (Card card : cards) {
            pile = pile.plus(card);
        }
        return pile;
    }

    /**
     * Returns the count of one card.
     *
     * @param card any card
     * @return how many copies of it there are
     */
    public int count(Card card) {
        Suit suit = card.suit();
        long countsOfSuit = (spades & maskIf(suit, Suit.SPADES))
                | (hearts & maskIf(suit, Suit.HEARTS))
                | (diamonds & maskIf(suit, Suit.DIAMONDS))
                | (clubs & maskIf(suit, Suit.CLUBS));
        return count(countsOfSuit, card.rank().ordinal());
    }

    /**
     * Returns the count of one rank.
     *
     * @param rank any rank
     * @return how many cards have it, whatever their suits
     */
    public int count(Rank rank) {
        int index = rank.ordinal();
        return count(spades, index) + count(hearts, index) + count(diamonds, index) + count(clubs, index);
    }

    /** {@return how many cards there are in all} */
    public int total() {
        int total = 0;
        for (int index = 0; index < Rank.LETTERS.length(); index++) {
            total += count(spades, index) + count(hearts, index) + count(diamonds, index) + count(clubs, index);
        }
        return total;
    }

    /**
     * Adds a card.
     *
     * @param card any card
     * @return the pile with it
     * @throws BlackjackException {@code INVALID} if there are 15 of it already
     */
    public Pile plus(Card card) {
        if (count(card) == MOST_COPIES) {
            throw new BlackjackException(INVALID, "A pile holds at most {most} of {card}.", MOST_COPIES, card);
        }
        return changed(card, 1);
    }

    /**
     * Takes a card away.
     *
     * @param card a card of the pile
     * @return the pile without it
     * @throws BlackjackException {@code INVALID} if there is none of it
     */
    public Pile minus(Card card) {
        if (count(card) == 0) {
            throw new BlackjackException(
                    INVALID, "The shoe has no {card} left to take. Name fewer of them, or use more decks.", card);
        }
        return changed(card, -1);
    }

    /** {@return the cards as decks laid one after another, each in the order of {@link Cards#deck()}} */
    public List<Card> toList() {
        List<Card> known = cachedList;
        if (known == null) {
            known = deckByDeck();
            cachedList = known;
        }
        return known;
    }

    private List<Card> deckByDeck() {
        List<Card> cards = new ArrayList<>();
        int total = total();
        for (int copy = 0; cards.size() < total; copy++) {
            for (Card card : Cards.deck()) {
                if (count(card) > copy) {
                    cards.add(card);
                }
            }
        }
        return List.copyOf(cards);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pile pile
                && spades == pile.spades
                && hearts == pile.hearts
                && diamonds == pile.diamonds
                && clubs == pile.clubs;
    }

    @Override
    public int hashCode() {
        // The last factor spreads the bits, so that folding the long into an int does not cancel counts.
        return Long.hashCode((((spades * 31 + hearts) * 31 + diamonds) * 31 + clubs) * 0x9E3779B97F4A7C15L);
    }

    /** {@return the cards as text, which {@link Cards#parse} reads} */
    @Override
    public String toString() {
        return Cards.format(toList());
    }

    private Pile changed(Card card, long copies) {
        long change = copies << (BITS_PER_RANK * card.rank().ordinal());
        Suit suit = card.suit();
        return new Pile(
                spades + (change & maskIf(suit, Suit.SPADES)),
                hearts + (change & maskIf(suit, Suit.HEARTS)),
                diamonds + (change & maskIf(suit, Suit.DIAMONDS)),
                clubs + (change & maskIf(suit, Suit.CLUBS)));
    }

    /** Returns all bits set if the suits are the same, or else 0. A branch on a random suit would be mispredicted. */
    private static long maskIf(Suit suit, Suit wanted) {
        return -((1L << suit.ordinal() >> wanted.ordinal()) & 1);
    }

    private static int count(long countsOfSuit, int rank) {
        return (int) (countsOfSuit >>> (BITS_PER_RANK * rank)) & MOST_COPIES;
    }
}
