package io.blackjack.cli.concentration;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.Dialogue;
import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.Words;
import io.blackjack.concentration.Board;
import io.blackjack.concentration.Concentration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Concentration in lines: each names one or two cards, and gets the grid back. */
final class ConcentrationPlay implements Dialogue {
    private static final String HELP =
            "Find the pairs. Name two cards, such as a1 b2, or one at a time. Type new to start again, or quit (q).";
    private static final Pattern BETWEEN_CARDS = Pattern.compile("[\\s\\h,]+|(?<=\\d)(?=\\p{Alpha})");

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
        terminal.say(terminal.style().prose(HELP));
        terminal.say(grid.draw(game.view(), terminal.style()));
        terminal.converse(this);
        terminal.say("Thanks for playing. " + standing(game.view()));
    }

    @Override
    public Optional<String> question() {
        if (game.view().isWon()) {
            return Optional.of("Press Enter for a new game, or quit (q).");
        }
        return Optional.of(openCards().isEmpty() ? "Which two cards?" : "Which card goes with it?");
    }

    @Override
    public boolean answer(String line) {
        if (Words.isQuit(line)) {
            return false;
        }
        if (Words.isHelp(line)) {
            terminal.say(terminal.style().prose(HELP));
        } else if (line.equalsIgnoreCase("new")
                || (line.isEmpty() && game.view().isWon())) {
            game = Concentration.deal(game.view().pairs(), random);
            show();
        } else if (line.isEmpty()) {
            show();
        } else {
            turn(BETWEEN_CARDS.splitAsStream(line).map(grid::position).toList());
        }
        return true;
    }

    private void turn(List<Integer> positions) {
        List<Integer> move = new ArrayList<>(openCards());
        move.addAll(positions);
        if (positions.isEmpty() || move.size() > 2) {
            throw new BlackjackException(
                    INVALID,
                    openCards().isEmpty() ? "A move is two cards, such as a1 b2." : "One card is up. Name one more.");
        }
        Concentration next = game;
        for (int position : positions) {
            next = next.turn(position);
        }
        game = next;
        show();
        Board board = game.view();
        List<String> cards = move.stream()
                .map(card -> grid.label(card) + " is " + board.number(card).orElseThrow())
                .toList();
        String result = move.size() == 1 ? "." : board.showsMiss() ? ": no match. " : ": a pair! ";
        terminal.say(Words.list(cards, "and") + result + (move.size() == 1 ? "" : standing(board)));
        if (board.isWon()) {
            terminal.say(terminal.style().paint(Style.Colour.GREEN, "You win! Every pair is found."));
        }
        // The miss has been shown, and the next move may want either of its cards.
        game = game.turnBack();
    }

    private void show() {
        // Earlier grids on the screen would leave nothing to remember.
        terminal.say(terminal.style().clearScreen());
        terminal.say(grid.draw(game.view(), terminal.style()));
    }

    private List<Integer> openCards() {
        Board board = game.view();
        return IntStream.range(0, board.size())
                .filter(card -> board.number(card).isPresent() && !board.isMatched(card))
                .boxed()
                .toList();
    }

    private static String standing(Board board) {
        return "Moves: " + board.moves() + ". Matches: " + board.matches() + " of " + board.pairs() + ". Score: "
                + board.score() + ".";
    }
}
