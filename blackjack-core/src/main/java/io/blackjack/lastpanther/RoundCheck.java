package io.blackjack.lastpanther;

import io.blackjack.BlackjackException;
import io.blackjack.BlackjackException.Code;
import java.util.ArrayList;
import java.util.List;

/** Checks the scores of rounds: each player has one, each is in range, and together they make the round's sum. */
final class RoundCheck {
    private final List<String> players;

    RoundCheck(List<String> players) {
        this.players = players;
    }

    int roundSum() {
        return switch (players.size()) {
            case 3 -> -95;
            case 4, 5, 6 -> -110;
            default -> -100;
        };
    }

    /** Returns an unmodifiable copy of a round's scores, or refuses them. */
    List<Integer> checked(List<Integer> scores) {
        List<Integer> round = List.copyOf(scores);
        requireOneForEachPlayer(round.size());
        int sum = 0;
        for (int player = 0; player < players.size(); player++) {
            sum += TypedScores.requireInRange(players.get(player), round.get(player));
        }
        if (sum != roundSum()) {
            throw invalid("The scores add up to " + sum + ", but must add up to " + roundSum() + ". That is "
                    + Math.abs(sum - roundSum()) + (sum > roundSum() ? " too high." : " too low."));
        }
        return round;
    }

    /**
     * Returns the rounds of a saved sheet, or refuses them. The game may seem to have ended before the last of them,
     * since correcting an early round leaves the later ones in place.
     */
    List<List<Integer>> checkedSavedRounds(List<List<Integer>> saved) {
        // Every round lowers the sum of the totals, so after this many somebody must have reached the final total.
        int lowestSumOfAnOpenGame = (ScoreSheet.FINAL_TOTAL + 1) * players.size();
        int mostRounds = lowestSumOfAnOpenGame / roundSum() + 1;
        if (saved.size() > mostRounds) {
            throw invalid("It has " + saved.size() + " rounds, but " + players.size() + " players finish within "
                    + mostRounds + ".");
        }
        List<List<Integer>> accepted = new ArrayList<>();
        for (List<Integer> scores : saved) {
            try {
                accepted.add(checked(scores));
            } catch (BlackjackException refusal) {
                throw invalid("Round " + (accepted.size() + 1) + ": " + refusal.getMessage());
            }
        }
        return accepted;
    }

    void requireOneForEachPlayer(int scores) {
        if (scores < players.size()) {
            throw invalid(players.get(scores) + " has no score. A round needs " + players.size() + " scores, not "
                    + scores + ".");
        }
        if (scores > players.size()) {
            throw invalid("A round needs " + players.size() + " scores, one for each player, not " + scores + ".");
        }
    }

    private static BlackjackException invalid(String message) {
        return new BlackjackException(Code.INVALID, message);
    }
}
