package io.blackjack.cards;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Nullable;
import io.blackjack.internal.Refusal;
import java.util.ArrayList;
import java.util.List;

/** Cards in no order, with up to 15 copies of each. Unlike {@link CardCounts}, it tells the suits apart. */
public final class Pile {
    private static final Pile EMPTY = new Pile(0, 0, 0, 0);
    private static final int BITS = 4;
    private static final int MOST = (1 << BITS) - 1;

    // Four bits to count each rank, since a table makes a new pile for every card that it shows.
    private final long spades;
    private final long hearts;
    private final long diamonds;
    private final long clubs;

    // Made on first use, since every shuffle of a table's shoe starts from it. A race makes an equal list twice.
    private @Nullable List<Card> inOrder;

    private Pile(long spades, long hearts, long diamonds, long clubs) {
        this.spades = spades;
        this.hearts = hearts;
        this.diamonds = diamonds;
        this.clubs = clubs;
    }

    /**
     * Gathers cards.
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
     * Looks up one card.
     *
     * @param card any card
     * @return how many copies of it there are
     */
    public int count(Card card) {
        Suit suit = card.suit();
        long ranks = suit.isRed() ? (suit == Suit.HEARTS ? hearts : diamonds) : (suit == Suit.SPADES ? spades : clubs);
        return count(ranks, card.rank().ordinal());
    }

    /** {@return how many cards there are in all} */
    public int total() {
        return byRank().total();
    }

    /**
     * Adds a card.
     *
     * @param card any card
     * @return the pile with it
     * @throws BlackjackException {@code INVALID} if there are 15 of it already
     */
    public Pile plus(Card card) {
        if (count(card) == MOST) {
            throw Refusal.of(INVALID, "A pile holds at most {most} of {card}.", MOST, card);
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
            throw Refusal.of(
                    INVALID, "The shoe has no {card} left to take. Name fewer of them, or use more decks.", card);
        }
        return changed(card, -1);
    }

    /** {@return the same cards, whatever their suits} */
    public CardCounts byRank() {
        int[] counts = new int[Rank.LETTERS.length()];
        for (int rank = 0; rank < counts.length; rank++) {
            counts[rank] = count(spades, rank) + count(hearts, rank) + count(diamonds, rank) + count(clubs, rank);
        }
        return new CardCounts(counts);
    }

    /** {@return the cards as decks laid one after another, each in the order of {@link Cards#deck()}} */
    public List<Card> toList() {
        List<Card> known = inOrder;
        if (known == null) {
            known = deckByDeck();
            inOrder = known;
        }
        return known;
    }

    private List<Card> deckByDeck() {
        List<Card> cards = new ArrayList<>();
        for (int copy = 0, before = -1; cards.size() > before; copy++) {
            before = cards.size();
            for (Card card : Cards.deck()) {
                if (count(card) > copy) {
                    cards.add(card);
                }
            }
        }
        return ImmutableList.copyOf(cards);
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
        return Long.hashCode((((spades * 31 + hearts) * 31 + diamonds) * 31 + clubs) * 0x9E3779B97F4A7C15L);
    }

    /** {@return the cards, which {@link Cards#parse} reads} */
    @Override
    public String toString() {
        return Cards.format(toList());
    }

    private Pile changed(Card card, long copies) {
        long change = copies << (BITS * card.rank().ordinal());
        Suit suit = card.suit();
        return new Pile(
                spades + (suit == Suit.SPADES ? change : 0),
                hearts + (suit == Suit.HEARTS ? change : 0),
                diamonds + (suit == Suit.DIAMONDS ? change : 0),
                clubs + (suit == Suit.CLUBS ? change : 0));
    }

    private static int count(long suit, int rank) {
        return (int) (suit >>> (BITS * rank)) & MOST;
    }
}
