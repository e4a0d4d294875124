package io.blackjack.cards;

import io.blackjack.BlackjackException;
import java.io.Serializable;
import java.util.Objects;

/**
 * A playing card. Equal cards from different decks cannot be told apart.
 *
 * @param rank its rank
 * @param suit its suit
 * @serial exclude
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know "@serial exclude".
public record Card(Rank rank, Suit suit) implements Serializable {
    /**
     * The serialized form. Streams name it, so it must not be renamed.
     *
     * @param card such as AS
     */
    private record Text(String card) implements Serializable {
        private Object readResolve() {
            return parse(card);
        }
    }

    /**
     * Makes a card.
     *
     * @param rank its rank
     * @param suit its suit
     */
    public Card {
        Objects.requireNonNull(rank, "rank");
        Objects.requireNonNull(suit, "suit");
    }

    /**
     * Reads one card, as {@link Cards#parse} does.
     *
     * @param text a card such as {@code AS}, {@code 10h} or {@code K}
     * @return the card
     * @throws BlackjackException {@code INVALID} unless the text is exactly one card
     */
    public static Card parse(String text) {
        return CardNotation.readOne(text);
    }

    /** {@return the rank's letter and then the suit's, such as {@code AS} or {@code TH}} */
    @Override
    public String toString() {
        return "" + rank.letter() + suit.letter();
    }

    private Object writeReplace() {
        return new Text(toString());
    }
}
