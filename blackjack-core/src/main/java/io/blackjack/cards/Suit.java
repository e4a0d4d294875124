package io.blackjack.cards;

/** The suit of a card. The members and their order are fixed. */
public enum Suit {
    /** Written {@code S}. */
    SPADES,
    /** Written {@code H}. */
    HEARTS,
    /** Written {@code D}. */
    DIAMONDS,
    /** Written {@code C}. */
    CLUBS;

    static final String LETTERS = "SHDC";
    static final String SYMBOLS = "♠♥♦♣";

    /** {@return the letter that stands for this suit in a card's notation} */
    public char letter() {
        return LETTERS.charAt(ordinal());
    }

    /** {@return the suit's Unicode symbol} */
    public char symbol() {
        return SYMBOLS.charAt(ordinal());
    }

    /** {@return whether this is hearts or diamonds} */
    public boolean isRed() {
        return this == HEARTS || this == DIAMONDS;
    }
}
