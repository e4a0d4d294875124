package io.blackjack.cli.concentration;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.Layout;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.cli.io.TerminalStyle.Colour;
import io.blackjack.concentration.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lays Concentration's cards in rows, and names each by its column's letter and its row's number. */
final class Grid {
    private static final int MAX_COLUMNS = 8;
    private static final int CELL_WIDTH = 5;

    private final int cards;
    private final int columns;

    Grid(int cards) {
        this.cards = cards;
        // The grid is as near to a square as it can be with full rows. If no width gives those, the last row is short.
        int squareSide = (int) Math.ceil(Math.sqrt(cards));
        columns = IntStream.rangeClosed(squareSide, MAX_COLUMNS)
                .filter(width -> cards % width == 0)
                .findFirst()
                .orElse(squareSide);
    }

    /** Returns the name of the card at a position, such as "a1" for position 0. */
    String label(int position) {
        return letter(position % columns) + (position / columns + 1);
    }

    /** Finds a card by its name, in which the row may also come first. */
    int position(String label) {
        String letterFirst = label.replaceFirst("^([0-9]+)(\\p{Alpha})$", "$2$1");
        return IntStream.range(0, cards)
                .filter(position -> label(position).equalsIgnoreCase(letterFirst))
                .findFirst()
                .orElseThrow(() -> new BlackjackException(
                        INVALID,
                        "There is no card \"" + label + "\". Write a column's letter and a row's number, from a1 to "
                                + label(cards - 1) + "."));
    }

    List<String> draw(Board board, TerminalStyle style) {
        List<String> lines = new ArrayList<>();
        lines.add(style.bold(row(" ", 0, columns, column -> Layout.padStart(letter(column) + " ", CELL_WIDTH))));
        for (int first = 0; first < cards; first += columns) {
            String number = style.bold(String.valueOf(first / columns + 1));
            lines.add(row(number, first, Math.min(first + columns, cards), position -> cell(board, position, style)));
        }
        return lines;
    }

    private static String row(String label, int from, int to, IntFunction<String> cell) {
        return (label + IntStream.range(from, to).mapToObj(cell).collect(Collectors.joining())).stripTrailing();
    }

    /** A card is "?" while it is face down, and has its number in brackets while it is up but not matched. */
    private static String cell(Board board, int position, TerminalStyle style) {
        OptionalInt number = board.number(position);
        if (number.isEmpty()) {
            return Layout.padStart("? ", CELL_WIDTH);
        }
        return board.isMatched(position)
                ? style.paint(Colour.GREEN, Layout.padStart(number.getAsInt() + " ", CELL_WIDTH))
                : style.paint(Colour.YELLOW, Layout.padStart("[" + number.getAsInt() + "]", CELL_WIDTH));
    }

    private static String letter(int column) {
        return Character.toString('a' + column);
    }
}
