package io.blackjack.rules;

/** When the dealer draws: the key {@code dealer}. Later releases may add members. */
public enum DealerRule {
    /** With {@code s17}, the dealer draws below the total of {@code dealer-stands}, usually 17. */
    STANDS_ON_SOFT_17,
    /** With {@code h17}, the dealer draws on a soft hand of that total too. */
    HITS_SOFT_17,
    /** With {@code no-draw}, the dealer keeps the first two cards. */
    NEVER_DRAWS
}
