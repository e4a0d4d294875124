package io.blackjack.table.seats;

import io.blackjack.rules.Chips;

/** Where a spot stands with insurance, and what it has staked on it. */
public record Insurance(Status status, Chips stake) {
    public static final Insurance NONE = new Insurance(Status.NONE, Chips.ZERO);
    public static final Insurance OFFERED = new Insurance(Status.OFFERED, Chips.ZERO);

    /** Saves hold these by name, so none may be renamed. */
    public enum Status {
        /** Insurance was declined, or never offered. */
        NONE,
        /** The player has still to answer. */
        OFFERED,
        TAKEN
    }

    public static Insurance taken(Chips stake) {
        return new Insurance(Status.TAKEN, stake);
    }

    public boolean isOffered() {
        return status == Status.OFFERED;
    }

    public boolean isTaken() {
        return status == Status.TAKEN;
    }
}
