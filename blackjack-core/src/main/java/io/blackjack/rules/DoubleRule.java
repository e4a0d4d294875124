package io.blackjack.rules;

/** Which hands may double: the key {@code double}. Later releases may add members. */
public enum DoubleRule {
    /** {@code any}. */
    ANY_TWO_CARDS,
    /** {@code 9-11}. */
    HARD_9_TO_11,
    /** {@code 10-11}. */
    HARD_10_TO_11,
    /** {@code none}. */
    NONE,
    /** {@code 8-11}. */
    HARD_8_TO_11
}
