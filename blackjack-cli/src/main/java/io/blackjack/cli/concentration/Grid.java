package io.blackjack.cli.concentration;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Words;
import io.blackjack.concentration.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lays Concentration's cards in rows, and names each by its column's letter and its row's number. */
final class Grid {
    private static final int WIDEST = 8;
    private static final int CELL = 5;

    private final int cards;
    private final int columns;

    Grid(int cards) {
        this.cards = cards;
        int square = (int) Math.ceil(Math.sqrt(cards));
        columns = IntStream.rangeClosed(square, WIDEST)
                .filter(width -> cards % width == 0)
                .findFirst()
                .orElse(square);
    }

    String label(int position) {
        return letter(position % columns) + (position / columns + 1);
    }

    int position(String label) {
        return IntStream.range(0, cards)
                .filter(position -> label(position).equalsIgnoreCase(label))
                .findFirst()
                .orElseThrow(() -> new BlackjackException(
                        INVALID,
                        "There is no card \"" + label + "\". Write a column's letter and a row's number, from a1 to "
                                + label(cards - 1) + "."));
    }

    List<String> draw(Board board, Style style) {
        List<String> lines = new ArrayList<>();
        lines.add(style.bold(row(" ", 0, columns, column -> Words.padStart(letter(column) + " ", CELL))));
        for (int first = 0; first < cards; first += columns) {
            String number = style.bold(String.valueOf(first / columns + 1));
            lines.add(row(number, first, Math.min(first + columns, cards), position -> cell(board, position, style)));
        }
        return lines;
    }

    private static String row(String label, int from, int to, IntFunction<String> cell) {
        return (label + IntStream.range(from, to).mapToObj(cell).collect(Collectors.joining())).stripTrailing();
    }

    private static String cell(Board board, int position, Style style) {
        OptionalInt number = board.number(position);
        if (number.isEmpty()) {
            return Words.padStart("? ", CELL);
        }
        return board.isMatched(position)
                ? style.paint(Style.Colour.GREEN, Words.padStart(number.getAsInt() + " ", CELL))
                : style.paint(Style.Colour.YELLOW, Words.padStart("[" + number.getAsInt() + "]", CELL));
    }

    private static String letter(int column) {
        return Character.toString('a' + column);
    }
}
