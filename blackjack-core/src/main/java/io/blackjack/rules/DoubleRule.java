package io.blackjack.rules;

/** Which hands may double: the key {@code double}. Later releases may add members. */
public enum DoubleRule {
    /** With {@code any}, a hand of any total may double. */
    ANY_TWO_CARDS,
    /** With {@code 9-11}, only hard 9, 10 and 11 may double. */
    HARD_9_TO_11,
    /** With {@code 10-11}, only hard 10 and 11 may double. */
    HARD_10_TO_11,
    /** With {@code none}, no hand may double. */
    NONE,
    /** With {@code 8-11}, only hard 8 to 11 may double. */
    HARD_8_TO_11
}
