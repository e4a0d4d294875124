package io.blackjack.cards;

/**
 * The rank of a card. What a whole hand is worth is for a scoring strategy to say. The members and their order are
 * fixed.
 */
public enum Rank {
    /** Written {@code A}. */
    ACE,
    /** Written {@code 2}. */
    TWO,
    /** Written {@code 3}. */
    THREE,
    /** Written {@code 4}. */
    FOUR,
    /** Written {@code 5}. */
    FIVE,
    /** Written {@code 6}. */
    SIX,
    /** Written {@code 7}. */
    SEVEN,
    /** Written {@code 8}. */
    EIGHT,
    /** Written {@code 9}. */
    NINE,
    /** Written {@code T}; {@code 10} is read too. */
    TEN,
    /** Written {@code J}. */
    JACK,
    /** Written {@code Q}. */
    QUEEN,
    /** Written {@code K}. */
    KING;

    static final String LETTERS = "A23456789TJQK";

    /**
     * Gives the usual value of this rank. Whether an ace counts 11 depends on the rest of its hand, so score a hand
     * with a {@code ScoringStrategy}.
     *
     * @return 1 for the ace, the face value from 2 to 10, and 10 for a picture
     */
    public int points() {
        return Math.min(ordinal() + 1, 10);
    }

    /** {@return the character that stands for this rank in a card's notation} */
    public char letter() {
        return LETTERS.charAt(ordinal());
    }
}
