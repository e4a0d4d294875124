package io.blackjack.concentration;

import io.blackjack.BlackjackException;
import io.blackjack.BlackjackException.Code;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;

/** What the player sees of a game of {@link Concentration}. It is immutable, and holds no face-down card's number. */
public final class Board {
    private static final int FACE_DOWN = 0;

    /** The number that each card shows, or {@link #FACE_DOWN}. */
    private final List<Integer> faces;

    /** The positions of the cards that are up without being matched: none, the first of a move, or a miss. */
    private final List<Integer> unmatchedUp;

    private final int moves;

    private Board(List<Integer> faces, List<Integer> unmatchedUp, int moves) {
        this.faces = faces;
        this.unmatchedUp = unmatchedUp;
        this.moves = moves;
    }

    static Board faceDown(int cards) {
        return new Board(Collections.nCopies(cards, FACE_DOWN), List.of(), 0);
    }

    /** Turns up the first or the second card of a move. Any miss must have been turned back before. */
    Board withCardUp(int position, int number) {
        List<Integer> turned = new ArrayList<>(faces);
        turned.set(position, number);
        if (unmatchedUp.isEmpty()) {
            return new Board(turned, List.of(position), moves);
        }
        int first = unmatchedUp.get(0);
        boolean isPair = faces.get(first) == number;
        return new Board(turned, isPair ? List.of() : List.of(first, position), moves + 1);
    }

    Board withoutMiss() {
        if (!showsMiss()) {
            return this;
        }
        List<Integer> turned = new ArrayList<>(faces);
        for (int position : unmatchedUp) {
            turned.set(position, FACE_DOWN);
        }
        return new Board(turned, List.of(), moves);
    }

    /** {@return how many cards there are, face up or face down} */
    public int size() {
        return faces.size();
    }

    /**
     * {@return the number on a card, or nothing while it is face down}
     *
     * @param position the card, counted from 0
     * @throws BlackjackException {@code INVALID} if there is no such card
     */
    public OptionalInt number(int position) {
        if (position < 0 || position >= size()) {
            throw new BlackjackException(
                    Code.INVALID, "There is no card " + position + ". Choose from 0 to " + (size() - 1) + ".");
        }
        int face = faces.get(position);
        return face == FACE_DOWN ? OptionalInt.empty() : OptionalInt.of(face);
    }

    /**
     * {@return whether a card is up for good, as half of a pair}
     *
     * @param position the card, counted from 0
     * @throws BlackjackException {@code INVALID} if there is no such card
     */
    public boolean isMatched(int position) {
        return number(position).isPresent() && !unmatchedUp.contains(position);
    }

    /** {@return whether the two cards of the last move differ and are still face up} */
    public boolean showsMiss() {
        return unmatchedUp.size() == 2;
    }

    /** {@return how many times two cards have been turned} */
    public int moves() {
        return moves;
    }

    /** {@return how many pairs the game has} */
    public int pairs() {
        return size() / 2;
    }

    /** {@return how many pairs have been matched} */
    public int matches() {
        return (size() - Collections.frequency(faces, FACE_DOWN) - unmatchedUp.size()) / 2;
    }

    /** {@return the percentage of moves that matched a pair, with halves rounded up, or 0 before the first move} */
    public int score() {
        return moves == 0 ? 0 : (int) Math.round(100.0 * matches() / moves);
    }

    /** {@return whether every pair is matched} */
    public boolean isWon() {
        return matches() == pairs();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Board board
                && faces.equals(board.faces)
                && unmatchedUp.equals(board.unmatchedUp)
                && moves == board.moves;
    }

    @Override
    public int hashCode() {
        return Objects.hash(faces, unmatchedUp, moves);
    }

    /** {@return a description for debugging, in no fixed form} */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int face : faces) {
            text.append(face == FACE_DOWN ? "?" : String.valueOf(face)).append(' ');
        }
        return text + "(moves: " + moves + ")";
    }
}
