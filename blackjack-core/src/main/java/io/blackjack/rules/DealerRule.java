package io.blackjack.rules;

/** When the dealer draws: the key {@code dealer}. Later releases may add members. */
public enum DealerRule {
    /** {@code s17}: draws below the total of {@code dealer-stands}, usually 17. */
    STANDS_ON_SOFT_17,
    /** {@code h17}: draws on a soft hand of that total too. */
    HITS_SOFT_17,
    /** {@code no-draw}: keeps the first two cards. */
    NEVER_DRAWS
}
