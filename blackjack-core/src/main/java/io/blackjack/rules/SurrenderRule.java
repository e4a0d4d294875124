package io.blackjack.rules;

/** When a hand may be given up: the key {@code surrender}. Later releases may add members. */
public enum SurrenderRule {
    /** With {@code late}, a hand may surrender after the dealer has peeked for a blackjack. */
    LATE,
    /** With {@code early}, a hand may surrender before the dealer has a second card. */
    EARLY,
    /** With {@code es10}, a hand may surrender early against every up card but an ace. */
    EARLY_EXCEPT_ACE,
    /** With {@code none}, there is no surrender. */
    NONE
}
