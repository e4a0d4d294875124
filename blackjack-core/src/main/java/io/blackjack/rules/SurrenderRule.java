package io.blackjack.rules;

/** When a hand may be given up: the key {@code surrender}. Later releases may add members. */
public enum SurrenderRule {
    /** {@code late}: after the dealer has peeked for a blackjack. */
    LATE,
    /** {@code early}: before the dealer has a second card. */
    EARLY,
    /** {@code es10}: early, against every up card but an ace. */
    EARLY_EXCEPT_ACE,
    /** {@code none}. */
    NONE
}
