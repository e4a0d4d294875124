package io.blackjack.cli.concentration;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.Dialogue;
import io.blackjack.cli.io.Phrases;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.TerminalStyle.Colour;
import io.blackjack.cli.io.TypedText;
import io.blackjack.concentration.Board;
import io.blackjack.concentration.Concentration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Plays Concentration. Each line of input names one or two cards to turn, and is answered with the grid. */
final class ConcentrationPlay implements Dialogue {
    private static final String HELP =
            "Find the pairs. Name two cards, such as a1 b2, or one at a time. Type new to start again, or quit (q).";

    /** Cards are separated by spaces or commas, or by nothing at all, as in "a1b2" and "1a2b". */
    private static final Pattern BETWEEN_CARDS = Pattern.compile(
            "[\\s\\h,]+|(?<=(?:^|[\\s\\h,])\\p{Alpha}\\d)(?=\\p{Alpha})|(?<=(?:^|[\\s\\h,])\\d\\p{Alpha})(?=\\d)");

    private final Terminal terminal;
    private final Random random;
    private final Grid grid;
    private Concentration game;

    ConcentrationPlay(Terminal terminal, int pairs, Random random) {
        this.terminal = terminal;
        this.random = random;
        this.game = Concentration.deal(pairs, random);
        this.grid = new Grid(game.view().size());
    }

    void play() {
        terminal.printWrapped(HELP);
        terminal.println(grid.draw(game.view(), terminal.style()));
        terminal.converse(this);
        terminal.println("Thanks for playing. " + scoreLine(game.view()));
    }

    @Override
    public Optional<String> question() {
        if (game.view().isWon()) {
            return Optional.of("Press Enter for a new game, or quit (q).");
        }
        return Optional.of(unmatchedFaceUpCards().isEmpty() ? "Which two cards?" : "Which card goes with it?");
    }

    @Override
    public boolean handle(String line) {
        if (TypedText.isQuit(line)) {
            return false;
        }
        if (TypedText.isHelp(line)) {
            terminal.printWrapped(HELP);
        } else if (line.equalsIgnoreCase("new")
                || (line.matches("(?i)|y|yes") && game.view().isWon())) {
            game = Concentration.deal(game.view().pairs(), random);
            showGrid();
        } else if (line.isEmpty()) {
            showGrid();
        } else {
            turnCards(BETWEEN_CARDS.splitAsStream(line).map(grid::position).toList());
        }
        return true;
    }

    private void turnCards(List<Integer> positions) {
        List<Integer> move = new ArrayList<>(unmatchedFaceUpCards());
        move.addAll(positions);
        if (positions.isEmpty() || move.size() > 2) {
            throw new BlackjackException(
                    INVALID,
                    unmatchedFaceUpCards().isEmpty()
                            ? "A move is two cards, such as a1 b2."
                            : "One card is up. Name one more.");
        }
        // The game changes only once every card has been accepted.
        Concentration next = game;
        for (int position : positions) {
            next = next.turn(position);
        }
        game = next;
        showGrid();
        Board board = game.view();
        terminal.println(describe(move, board));
        if (board.isWon()) {
            terminal.println(terminal.style().paint(Colour.GREEN, "You win! Every pair is found."));
        }
        // Two cards that did not match have been shown. They turn back now, so that the next move can name them.
        game = game.turnBack();
    }

    /** Returns the numbers on the cards of a move and, once it has both cards, its result. */
    private String describe(List<Integer> move, Board board) {
        List<String> cards = move.stream()
                .map(card -> grid.label(card) + " is " + board.number(card).orElseThrow())
                .toList();
        String numbers = Phrases.list(cards, "and");
        if (move.size() == 1) {
            return numbers + ".";
        }
        return numbers + (board.showsMiss() ? ": no match. " : ": a pair! ") + scoreLine(board);
    }

    private void showGrid() {
        // Earlier grids on the screen would leave nothing to remember.
        terminal.println(terminal.style().clearScreen());
        terminal.println(grid.draw(game.view(), terminal.style()));
    }

    private List<Integer> unmatchedFaceUpCards() {
        Board board = game.view();
        return IntStream.range(0, board.size())
                .filter(card -> board.number(card).isPresent() && !board.isMatched(card))
                .boxed()
                .toList();
    }

    private static String scoreLine(Board board) {
        return "Moves: " + board.moves() + ". Matches: " + board.matches() + " of " + board.pairs() + ". Score: "
                + board.score() + ".";
    }
}
