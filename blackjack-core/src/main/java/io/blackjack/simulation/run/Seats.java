package io.blackjack.simulation.run;

/**
 * Says who is dealt in at a simulated table.
 *
 * @param others how many seats play before the measured one, each on one spot
 * @param spots how many spots the measured seat plays, each with the round's bet
 */
public record Seats(int others, int spots) {
    public static final int MAX_OTHERS = 6;
    public static final int MAX_SPOTS = 3;

    /** The measured seat plays alone, on one spot. */
    public static final Seats ONE_SPOT_ALONE = new Seats(0, 1);
}
