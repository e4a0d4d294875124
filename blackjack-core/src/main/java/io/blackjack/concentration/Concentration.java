package io.blackjack.concentration;

import io.blackjack.BlackjackException;
import io.blackjack.BlackjackException.Code;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;

/**
 * A game of Concentration. It is immutable: each change returns a new game.
 *
 * <p>A move is turning two cards. A pair stays up. Any other two cards are a <em>miss</em>, and stay in view until
 * {@link #turnBack()} or until the next card is turned. Cards are named by their position, counted from 0.
 */
public final class Concentration {
    /** The number of pairs in the usual game. */
    public static final int DEFAULT_PAIRS = 8;

    private static final int MIN_PAIRS = 2;
    private static final int MAX_PAIRS = 32;

    /** The number on each card, face up or not. It is kept out of the board, so that a view cannot give it away. */
    private final List<Integer> numbers;

    private final Board board;

    private Concentration(List<Integer> numbers, Board board) {
        this.numbers = numbers;
        this.board = board;
    }

    /**
     * Shuffles pairs numbered from 1 and lays them face down.
     *
     * @param pairs how many pairs, from 2 to 32
     * @param random the source of the shuffle; the same seed gives the same layout in every release
     * @return the new game
     * @throws BlackjackException {@code INVALID} if {@code pairs} is out of range
     */
    public static Concentration deal(int pairs, Random random) {
        if (pairs < MIN_PAIRS || pairs > MAX_PAIRS) {
            throw new BlackjackException(
                    Code.INVALID, "A game has " + MIN_PAIRS + " to " + MAX_PAIRS + " pairs, not " + pairs + ".");
        }
        int cards = 2 * pairs;
        List<Integer> numbers = new ArrayList<>();
        for (int i = 0; i < cards; i++) {
            numbers.add(i / 2 + 1);
        }
        // The shuffle is written out, since Collections.shuffle does not promise that a seed keeps its layout.
        for (int i = 0; i < cards - 1; i++) {
            Collections.swap(numbers, i, i + random.nextInt(cards - i));
        }
        return new Concentration(List.copyOf(numbers), Board.faceDown(cards));
    }

    /**
     * Turns a card face up, and turns back a miss that is still in view.
     *
     * @param position the card, counted from 0
     * @return the game with that card up
     * @throws BlackjackException {@code INVALID} if there is no such card; {@code ILLEGAL_ACTION} if it is up already,
     *     as the cards of a miss are while they are in view
     */
    public Concentration turn(int position) {
        if (board.number(position).isPresent()) {
            throw new BlackjackException(
                    Code.ILLEGAL_ACTION,
                    board.isWon()
                            ? "Every pair is matched. Start a new game."
                            : "That card is already up. Turn a face-down card.");
        }
        return new Concentration(numbers, board.withoutMiss().withCardUp(position, numbers.get(position)));
    }

    /** {@return the game with the two cards of a miss face down again, or an equal game if no miss is in view} */
    public Concentration turnBack() {
        return new Concentration(numbers, board.withoutMiss());
    }

    /** {@return what the player may see} */
    public Board view() {
        return board;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Concentration game && numbers.equals(game.numbers) && board.equals(game.board);
    }

    @Override
    public int hashCode() {
        return Objects.hash(numbers, board);
    }

    /** {@return a description for debugging, which shows no face-down card} */
    @Override
    public String toString() {
        return board.toString();
    }
}
