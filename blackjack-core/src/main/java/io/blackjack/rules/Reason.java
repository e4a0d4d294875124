package io.blackjack.rules;

import java.util.Locale;

/** Why a hand won, drew or lost. Later releases may add members; {@link #outcome()} classifies those too. */
public enum Reason {
    /** The player gave up the hand. */
    SURRENDER(Outcome.LOSE),
    /** The hand went above 21. */
    PLAYER_BUST(Outcome.LOSE),
    /** The player and the dealer each have a blackjack. */
    BOTH_BLACKJACK(Outcome.DRAW),
    /** Only the dealer has a blackjack. */
    DEALER_BLACKJACK(Outcome.LOSE),
    /** Only the player has a blackjack. */
    PLAYER_BLACKJACK(Outcome.WIN),
    /** The hand reached the number of cards that wins outright. */
    CHARLIE(Outcome.WIN),
    /** The dealer went above 21. */
    DEALER_BUST(Outcome.WIN),
    /** The hand's total is above the dealer's. */
    HIGHER_TOTAL(Outcome.WIN),
    /** The hand's total is below the dealer's. */
    LOWER_TOTAL(Outcome.LOSE),
    /** The totals are equal. */
    EQUAL_TOTAL(Outcome.DRAW),
    /** The round was called off, or ran out of cards. */
    VOID(Outcome.DRAW),
    /** Under {@code obo}, a dealer's blackjack took only the first bet, and this split hand's stake came back. */
    RETURNED(Outcome.DRAW),
    /** Both have a blackjack, and that goes to the dealer. */
    BLACKJACK_TIE_LOST(Outcome.LOSE),
    /** Both have a blackjack, and that goes to the player. */
    BLACKJACK_TIE_WON(Outcome.WIN),
    /** The hand is 21, which wins outright. */
    TWENTY_ONE(Outcome.WIN),
    /** The totals are equal, and that goes to the dealer. */
    TIE_LOST(Outcome.LOSE),
    /** The totals are equal, and that goes to the player. */
    TIE_WON(Outcome.WIN),
    /** A {@link PayoutRule} made the hand a win. */
    OWN_RULE_WON(Outcome.WIN),
    /** A {@link PayoutRule} made the hand a draw. */
    OWN_RULE_DRAWN(Outcome.DRAW),
    /** A {@link PayoutRule} made the hand a loss. */
    OWN_RULE_LOST(Outcome.LOSE),
    /** The dealer has 22, which under {@code dealer-22=push} is no bust. */
    DEALER_22(Outcome.DRAW),
    /** Under {@code dealer-charlie}, only the dealer reached the number of cards that wins. */
    DEALER_CHARLIE(Outcome.LOSE);

    private final Outcome outcome;

    Reason(Outcome outcome) {
        this.outcome = outcome;
    }

    /** {@return what this reason means for the player} */
    public Outcome outcome() {
        return outcome;
    }

    /** {@return the spelling in JSON, such as {@code player-bust}} */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
