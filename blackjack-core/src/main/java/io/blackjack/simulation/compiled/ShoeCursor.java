package io.blackjack.simulation.compiled;

import io.blackjack.simulation.run.Tally;

/**
 * Runs a {@link RoundAutomaton} through one of the shoes of a {@link TwoShoePlayer}.
 *
 * <p>The cursor reads ahead of the cards that the shoe has dealt, and only notes where each round ended. When the
 * automaton hands a round over, or the cursor nears the cut card or its last round, it records the noted rounds and
 * deals their cards. The {@link CompiledPlayer} then plays the unfinished round from its first card, and the cursor
 * reads on after it.
 */
final class ShoeCursor {
    private final RoundAutomaton automaton;
    private final CompiledPlayer player;
    private final LazyShoe shoe;

    /** A {@link #note} for each round that has been read but not recorded. There are {@link #noted} of them. */
    private final long[] notes;

    private int noted;

    /** The automaton's state. */
    private int state;

    /** The index of the next card to read. */
    private int position;

    /** The index of the first card that must not be read. */
    private int limit;

    /** The rounds that have still to be recorded, the noted ones included. */
    private int roundsLeft;

    ShoeCursor(RoundAutomaton automaton, CompiledPlayer player) {
        this.automaton = automaton;
        this.player = player;
        shoe = player.shoe();
        notes = new long[shoe.cutCard()];
    }

    /**
     * Reads a card of each shoe in turn until either cursor must stop. The simulator spends most of its time here or
     * shuffling, so the loop works on local variables and has no branch but its condition.
     */
    static void readSideBySide(ShoeCursor left, ShoeCursor right) {
        RoundAutomaton automaton = left.automaton;
        int[] leftCards = left.shoe.cards();
        int[] rightCards = right.shoe.cards();
        int leftState = left.state;
        int rightState = right.state;
        int leftNoted = left.noted;
        int rightNoted = right.noted;
        int position = left.position;
        int rightOffset = right.position - position;
        int limit = Math.min(left.limit, right.limit - rightOffset);
        while (position < limit && RoundAutomaton.bothTakeCards(leftState, rightState)) {
            leftState = automaton.next(leftState, leftCards[position]);
            rightState = automaton.next(rightState, rightCards[position + rightOffset]);
            position++;
            // Every card writes a note, and the next card overwrites it unless the round has ended.
            left.notes[leftNoted] = note(leftState, position);
            right.notes[rightNoted] = note(rightState, position + rightOffset);
            leftNoted += RoundAutomaton.roundsEnded(leftState);
            rightNoted += RoundAutomaton.roundsEnded(rightState);
        }
        left.moveTo(leftState, position, leftNoted);
        right.moveTo(rightState, position + rightOffset, rightNoted);
    }

    /** Starts on so many rounds, with the cards of one random stream. */
    void reset(long seed, long stream, int rounds) {
        shoe.reset(seed, stream);
        roundsLeft = rounds;
        startAtNextRound();
    }

    /** Does whatever keeps the automaton from reading another card, and returns whether any round is left. */
    boolean prepareToRead() {
        if (RoundAutomaton.needsChart(state)) {
            int roundStart = noted == 0 ? shoe.dealt() : positionOf(notes[noted - 1]);
            state = automaton.underChart(state, player.chartAt(roundStart, position));
            notes[noted] = note(state, position);
            noted += RoundAutomaton.roundsEnded(state);
        }
        while ((!RoundAutomaton.takesCard(state) || position >= limit) && roundsLeft > 0) {
            recordNotedRounds();
            player.playAndRecord(1);
            roundsLeft--;
            startAtNextRound();
        }
        return roundsLeft > 0;
    }

    /** Plays the remaining rounds without the automaton, and adds all of this shoe's rounds to the total. */
    void finish(Tally total) {
        recordNotedRounds();
        player.playAndRecord(roundsLeft);
        player.tally().moveTo(total);
    }

    private void startAtNextRound() {
        shoe.startRound();
        moveTo(automaton.start(), shoe.dealt(), 0);
        // Stopping here leaves a round for the player, and one that begins before the cut card.
        int beforeLastRound = position + automaton.shortestRound() * (roundsLeft - 1);
        limit = Math.min(shoe.cutCard() - 1, beforeLastRound);
    }

    private void recordNotedRounds() {
        int roundStart = shoe.dealt();
        for (int round = 0; round < noted; round++) {
            player.tally().record(player.countAt(roundStart), automaton.result(stateOf(notes[round])));
            roundStart = positionOf(notes[round]);
        }
        shoe.advance(roundStart - shoe.dealt());
        roundsLeft -= noted;
    }

    private void moveTo(int newState, int newPosition, int newNoted) {
        state = newState;
        position = newPosition;
        noted = newNoted;
    }

    /** Packs a round's last state into the high half of a long, and the position after the round into the low half. */
    private static long note(int state, int position) {
        return (long) state << Integer.SIZE | position;
    }

    private static int stateOf(long note) {
        return (int) (note >> Integer.SIZE);
    }

    private static int positionOf(long note) {
        return (int) note;
    }
}
