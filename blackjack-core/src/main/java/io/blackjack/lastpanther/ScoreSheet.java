package io.blackjack.lastpanther;

import io.blackjack.BlackjackException;
import io.blackjack.BlackjackException.Code;
import io.blackjack.internal.Spaces;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The scores of one game of Last Panther. It is immutable: each change returns a new sheet.
 *
 * <p>Every list of scores is in the order of {@link #players()}. Players and rounds are counted from 0, and from 1 in
 * messages.
 */
public final class ScoreSheet {
    /** The fewest players in a game. */
    public static final int MIN_PLAYERS = 3;
    /** The most players in a game. */
    public static final int MAX_PLAYERS = 8;
    /** The game is over when a total is this or lower after the last round. */
    public static final int FINAL_TOTAL = -200;

    private final List<String> players;
    private final List<List<Integer>> rounds;
    private final RoundCheck roundCheck;

    private ScoreSheet(List<String> players, List<List<Integer>> rounds) {
        this.players = List.copyOf(players);
        this.rounds = List.copyOf(rounds);
        roundCheck = new RoundCheck(this.players);
    }

    /**
     * Starts a game.
     *
     * @param names 3 to 8 names, which are trimmed
     * @return a sheet with no rounds
     * @throws BlackjackException {@code INVALID} for too few or too many, or if one has a {@linkplain #nameProblem
     *     problem}
     */
    public static ScoreSheet of(List<String> names) {
        return new ScoreSheet(checkedNames(names, NameCheck.NEW), List.of());
    }

    /** Returns the names trimmed, or refuses them. */
    private static List<String> checkedNames(List<String> names, NameCheck check) {
        if (names.size() < MIN_PLAYERS || names.size() > MAX_PLAYERS) {
            throw invalid("A game has " + MIN_PLAYERS + " to " + MAX_PLAYERS + " players, not " + names.size() + ".");
        }
        List<String> players = new ArrayList<>();
        for (int player = 0; player < names.size(); player++) {
            Optional<String> problem = check.problemAfterEarlier(names, player);
            if (problem.isPresent()) {
                throw invalid(problem.get());
            }
            players.add(Spaces.trim(names.get(player)));
        }
        return players;
    }

    /**
     * Checks one name, for a form that marks each field. Once trimmed, a name has 1 to 64 characters, none of them a
     * control character. What can be seen of it is not empty, and differs from those before it in any letter case.
     *
     * @param names the names as typed, any number of them
     * @param player the position of the name to check
     * @return why {@link #of} would refuse that name, or nothing
     * @throws IndexOutOfBoundsException if there is no such name
     */
    public static Optional<String> nameProblem(List<String> names, int player) {
        return NameCheck.NEW.problemAfterEarlier(names, player);
    }

    /**
     * Reads what {@link #save()} wrote. A byte order mark, other spacing and another order of the keys are accepted.
     *
     * @param json the saved sheet
     * @return the sheet
     * @throws BlackjackException {@code DAMAGED_SAVE} if the text has another form, or names or rounds that no game has
     */
    public static ScoreSheet restore(String json) {
        try {
            SheetJson saved = SheetJson.read(json);
            List<String> players = checkedNames(saved.players(), NameCheck.STORED);
            return new ScoreSheet(players, new RoundCheck(players).checkedSavedRounds(saved.rounds()));
        } catch (BlackjackException refusal) {
            throw new BlackjackException(
                    Code.DAMAGED_SAVE,
                    SheetJson.startsLikeSheet(json)
                            ? "The score sheet is damaged. " + refusal.getMessage()
                            : "This is not a Black 7 score sheet.");
        }
    }

    /** {@return the sheet as one line of JSON: <code>{"players": [...], "rounds": [[...]]}</code>} */
    public String save() {
        return SheetJson.write(players, rounds);
    }

    /**
     * {@return whether a score is probably mistyped} Every real score is a multiple of 5, but any other is accepted all
     * the same.
     *
     * @param score one player's score in a round
     */
    public static boolean isLikelySlip(int score) {
        return score % 5 != 0;
    }

    /** {@return the players' names} */
    public List<String> players() {
        return players;
    }

    /** {@return the scores of each round} */
    public List<List<Integer>> rounds() {
        return rounds;
    }

    /** {@return what a round must add up to: -95 with 3 players, -110 with 4 to 6, and -100 with 7 or 8} */
    public int roundSum() {
        return roundCheck.roundSum();
    }

    /** {@return the totals after each round} */
    public List<List<Integer>> runningTotals() {
        List<List<Integer>> running = new ArrayList<>();
        List<Integer> totals = new ArrayList<>(Collections.nCopies(players.size(), 0));
        for (List<Integer> round : rounds) {
            for (int player = 0; player < players.size(); player++) {
                totals.set(player, totals.get(player) + round.get(player));
            }
            running.add(List.copyOf(totals));
        }
        return List.copyOf(running);
    }

    /** {@return the totals after the last round, all 0 before the first} */
    public List<Integer> totals() {
        return rounds.isEmpty()
                ? Collections.nCopies(players.size(), 0)
                : runningTotals().get(rounds.size() - 1);
    }

    /** {@return whether any total is {@link #FINAL_TOTAL} or lower after the last round} */
    public boolean isOver() {
        return Collections.min(totals()) <= FINAL_TOTAL;
    }

    /** {@return the players who share the highest total, or nobody until the game is over} */
    public List<String> winners() {
        List<Integer> totals = totals();
        int highest = Collections.max(totals);
        List<String> leaders = new ArrayList<>();
        for (int player = 0; player < players.size(); player++) {
            if (totals.get(player) == highest) {
                leaders.add(players.get(player));
            }
        }
        return isOver() ? List.copyOf(leaders) : List.of();
    }

    /**
     * Reads the fields of a form.
     *
     * @param typed what has been typed for each player, blank or not
     * @return the entry
     * @throws BlackjackException {@code INVALID} unless there is one field for each player
     */
    public RoundEntry entry(List<String> typed) {
        roundCheck.requireOneForEachPlayer(typed.size());
        return new RoundEntry(players, typed, roundSum());
    }

    /**
     * Reads a round from one line.
     *
     * @param line the scores, separated by spaces or commas
     * @return the entry
     * @throws BlackjackException {@code INVALID} unless there is one score for each player
     */
    public RoundEntry entry(String line) {
        return entry(TypedScores.split(line));
    }

    /**
     * Adds a round.
     *
     * @param scores a score from -9999 to 9999 for each player
     * @return the sheet with that round last
     * @throws BlackjackException {@code ILLEGAL_ACTION} if the game is over; {@code INVALID} if a score is missing or
     *     out of range, or they do not add up to {@link #roundSum()}
     */
    public ScoreSheet addRound(List<Integer> scores) {
        if (isOver()) {
            throw new BlackjackException(
                    Code.ILLEGAL_ACTION, "The game is over. Correct a round, take back the last one or start again.");
        }
        List<List<Integer>> longer = new ArrayList<>(rounds);
        longer.add(roundCheck.checked(scores));
        return new ScoreSheet(players, longer);
    }

    /**
     * Replaces a past round, which may end the game or open it again. Later rounds stay.
     *
     * @param round which round, counted from 0
     * @param scores the right scores
     * @return the corrected sheet
     * @throws BlackjackException {@code INVALID} if there is no such round, or as {@link #addRound} does for the scores
     */
    public ScoreSheet correctRound(int round, List<Integer> scores) {
        if (round < 0 || round >= rounds.size()) {
            throw invalid("There is no round " + (round + 1L) + ". "
                    + (rounds.isEmpty() ? "None has been scored." : "The last is round " + rounds.size() + "."));
        }
        List<List<Integer>> corrected = new ArrayList<>(rounds);
        corrected.set(round, roundCheck.checked(scores));
        return new ScoreSheet(players, corrected);
    }

    /**
     * {@return the sheet without its last round}
     *
     * @throws BlackjackException {@code ILLEGAL_ACTION} if it has no rounds
     */
    public ScoreSheet takeBack() {
        if (rounds.isEmpty()) {
            throw new BlackjackException(Code.ILLEGAL_ACTION, "There is no round to take back. Score one first.");
        }
        return new ScoreSheet(players, rounds.subList(0, rounds.size() - 1));
    }

    /**
     * Changes a name, at any time. The scores stay.
     *
     * @param player the player, counted from 0
     * @param name the new name, which is trimmed
     * @return the sheet with that name
     * @throws BlackjackException {@code INVALID} if there is no such player, or the name has a {@linkplain #nameProblem
     *     problem} or is another player's
     */
    public ScoreSheet rename(int player, String name) {
        if (player < 0 || player >= players.size()) {
            throw invalid(
                    "There is no player " + (player + 1L) + ". They are numbered from 1 to " + players.size() + ".");
        }
        List<String> names = new ArrayList<>(players);
        names.set(player, Spaces.trim(name));
        Optional<String> problem = NameCheck.NEW.problemAmongAll(names, player);
        if (problem.isPresent()) {
            throw invalid(problem.get());
        }
        return new ScoreSheet(names, rounds);
    }

    /** {@return a sheet with the same players and no rounds} */
    public ScoreSheet rematch() {
        return new ScoreSheet(players, List.of());
    }

    private static BlackjackException invalid(String message) {
        return new BlackjackException(Code.INVALID, message);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ScoreSheet sheet && players.equals(sheet.players) && rounds.equals(sheet.rounds);
    }

    @Override
    public int hashCode() {
        return Objects.hash(players, rounds);
    }

    /** {@return the same as {@link #save()}} */
    @Override
    public String toString() {
        return save();
    }
}
