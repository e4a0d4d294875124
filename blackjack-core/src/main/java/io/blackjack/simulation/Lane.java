package io.blackjack.simulation;

import java.util.function.Supplier;

/**
 * One shoe of a lone seat. A {@link RoundMachine} plays its rounds as far as it can, and a {@link Kernel} plays the
 * rare ones and the one that reaches the cut card.
 */
final class Lane {
    /** The fewest cards that a round takes. */
    private static final int SHORTEST = 4;

    private final RoundMachine machine;
    private final Kernel kernel;
    private final FastShoe shoe;

    /** For each round that is played and not yet recorded: its last state above, and the place after it below. */
    private final long[] ends;

    private int played;
    private int state;
    private int place;
    private int limit;
    private int roundsLeft;

    private Lane(RoundMachine machine, Kernel kernel) {
        this.machine = machine;
        this.kernel = kernel;
        shoe = kernel.shoe;
        ends = new long[shoe.cut];
    }

    /** Deals each half of a chunk from a shoe of its own, since a processor can wait for two lookups at once. */
    static ChunkPlayer pair(RoundMachine machine, Supplier<Kernel> kernels) {
        Lane left = new Lane(machine, kernels.get());
        Lane right = new Lane(machine, kernels.get());
        return (seed, chunk, rounds, tally) -> {
            left.start(seed, 2 * chunk, rounds / 2);
            right.start(seed, 2 * chunk + 1, rounds - rounds / 2);
            while (left.getReady() && right.getReady()) {
                runAbreast(machine.next(), left, right);
            }
            left.finish(tally);
            right.finish(tally);
        };
    }

    /** For a shoe that is shuffled before every round, and so has no run of rounds to look through. */
    static ChunkPlayer roundByRound(RoundMachine machine, Kernel kernel) {
        return (seed, chunk, rounds, tally) -> {
            kernel.shoe.start(seed, chunk);
            for (int round = 0; round < rounds; round++) {
                int count = kernel.startRound();
                kernel.ledger.record(count, playOne(machine, kernel));
            }
            kernel.ledger.moveTo(tally);
        };
    }

    private static int playOne(RoundMachine machine, Kernel kernel) {
        int state = machine.start;
        for (int place = 0; state >= 0 && kernel.shoe.hasReady(place + 1); place++) {
            if ((state & 1) == 1) {
                kernel.shoe.skip(place);
                return machine.net(state);
            }
            state = machine.next()[state + kernel.shoe.faceAt(place)];
        }
        return kernel.playRound();
    }

    /** One lookup a card, and no branch on what it is, until either lane needs help. */
    private static void runAbreast(int[] next, Lane left, Lane right) {
        int[] leftCards = left.shoe.cards;
        int[] rightCards = right.shoe.cards;
        int leftState = left.state;
        int rightState = right.state;
        int leftPlayed = left.played;
        int rightPlayed = right.played;
        int place = left.place;
        int lead = right.place - place;
        for (int end = Math.min(left.limit, right.limit - lead); place < end && (leftState | rightState) >= 0; ) {
            leftState = next[leftState + leftCards[place]];
            rightState = next[rightState + rightCards[place + lead]];
            place++;
            // Written over with each card, until the round has really ended.
            left.ends[leftPlayed] = end(leftState, place);
            right.ends[rightPlayed] = end(rightState, place + lead);
            leftPlayed += leftState & 1;
            rightPlayed += rightState & 1;
        }
        left.moveTo(leftState, place, leftPlayed);
        right.moveTo(rightState, place + lead, rightPlayed);
    }

    private static long end(int state, int place) {
        return (long) state << Integer.SIZE | place;
    }

    private void moveTo(int newState, int newPlace, int rounds) {
        state = newState;
        place = newPlace;
        played = rounds;
    }

    private void start(long seed, long stream, int rounds) {
        shoe.start(seed, stream);
        roundsLeft = rounds;
        resume();
    }

    private void resume() {
        shoe.startRound();
        moveTo(machine.start, shoe.dealt(), 0);
        limit = Math.min(shoe.cut - 1, place + SHORTEST * (roundsLeft - 1));
    }

    /** Does what the machine cannot, and returns whether there are rounds left for it. */
    private boolean getReady() {
        if (state < 0 && state != RoundMachine.RARE) {
            int roundStart = played == 0 ? shoe.dealt() : (int) ends[played - 1];
            state = machine.inZone(state, kernel.zoneInRound(roundStart, place));
            ends[played] = end(state, place);
            played += state & 1;
        }
        while ((state < 0 || place >= limit) && roundsLeft > 0) {
            record();
            kernel.play(1);
            roundsLeft--;
            resume();
        }
        return roundsLeft > 0;
    }

    private void record() {
        int start = shoe.dealt();
        for (int round = 0; round < played; round++) {
            kernel.ledger.record(kernel.countAt(start), machine.net((int) (ends[round] >> Integer.SIZE)));
            start = (int) ends[round];
        }
        shoe.skip(start - shoe.dealt());
        roundsLeft -= played;
    }

    private void finish(Tally tally) {
        record();
        kernel.play(roundsLeft);
        kernel.ledger.moveTo(tally);
    }
}
