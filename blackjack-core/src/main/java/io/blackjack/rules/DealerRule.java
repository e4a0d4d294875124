package io.blackjack.rules;

/** When the dealer draws: the key {@code dealer}. Later releases may add members. */
public enum DealerRule {
    /** {@code s17}: draws below 17. */
    STANDS_ON_SOFT_17,
    /** {@code h17}: draws below 17 and on soft 17. */
    HITS_SOFT_17,
    /** {@code no-draw}: keeps the first two cards. */
    NEVER_DRAWS
}
