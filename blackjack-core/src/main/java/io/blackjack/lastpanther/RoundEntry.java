package io.blackjack.lastpanther;

import io.blackjack.BlackjackException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A round's scores as typed so far, which may be unfinished or wrong. It is immutable. Players are counted from 0.
 *
 * <p>A score is a whole number from -9999 to 9999. It may have a plus sign, any of the usual minus signs and dashes,
 * and spaces around it or after its sign.
 *
 * @see ScoreSheet#entry(List)
 */
public final class RoundEntry {
    private final List<String> players;
    private final List<String> typed;
    private final int roundSum;

    RoundEntry(List<String> players, List<String> typed, int roundSum) {
        this.players = players;
        this.typed = List.copyOf(typed);
        this.roundSum = roundSum;
    }

    /**
     * {@return every player's score, whatever they add up to}
     *
     * @throws BlackjackException {@code INVALID}, naming the first player whose score cannot be read
     */
    public List<Integer> scores() {
        List<Integer> scores = new ArrayList<>();
        for (int player = 0; player < players.size(); player++) {
            scores.add(read(player));
        }
        return List.copyOf(scores);
    }

    /**
     * {@return one player's score, or nothing if it is blank or cannot be read}
     *
     * @param player the player, counted from 0
     * @throws IndexOutOfBoundsException if there is no such player
     */
    public OptionalInt score(int player) {
        return problem(player).isPresent() ? OptionalInt.empty() : OptionalInt.of(read(player));
    }

    /**
     * {@return why one player's score cannot be read, in a sentence that names the player, or nothing if it can}
     *
     * @param player the player, counted from 0
     * @throws IndexOutOfBoundsException if there is no such player
     */
    public Optional<String> problem(int player) {
        try {
            read(player);
            return Optional.empty();
        } catch (BlackjackException refusal) {
            return Optional.ofNullable(refusal.getMessage());
        }
    }

    /** {@return what must be added to the readable scores to reach the round's sum} */
    public int remaining() {
        int remaining = roundSum;
        for (int player = 0; player < players.size(); player++) {
            remaining -= score(player).orElse(0);
        }
        return remaining;
    }

    /**
     * {@return the score that completes the round, if this player's is blank and all the others can be read}
     *
     * @param player the player, counted from 0
     * @throws IndexOutOfBoundsException if there is no such player
     */
    public OptionalInt offer(int player) {
        boolean isOnlyBlank = TypedScores.isBlank(typed.get(player));
        for (int other = 0; other < players.size(); other++) {
            if (other != player && !score(other).isPresent()) {
                isOnlyBlank = false;
            }
        }
        return isOnlyBlank && TypedScores.isInRange(remaining()) ? OptionalInt.of(remaining()) : OptionalInt.empty();
    }

    private int read(int player) {
        return TypedScores.read(players.get(player), typed.get(player));
    }
}
