package io.blackjack.cli.play;

import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws hands as cards, side by side. Seven hands of two cards fill a line, and those that do not fit go below. */
final class CardArt {
    private static final int CARD_WIDTH = 5;
    private static final int GAP = 1;
    private static final int MOST_CARDS = (Words.COLUMNS - GAP) / CARD_WIDTH;

    private CardArt() {}

    /** The dealer's hand comes first, and has its lines to itself. */
    static List<String> of(List<TableText.Row> hands, Style style) {
        TableText.Row dealer = hands.get(0);
        List<String> lines = new ArrayList<>(List.of(" " + dealer.label() + ": " + dealer.total()));
        cards(dealer, style).forEach(line -> lines.add(" " + line));
        List<String> shelf = new ArrayList<>();
        for (TableText.Row hand : hands.subList(1, hands.size())) {
            List<String> block = block(hand, style);
            if (width(shelf) + GAP + width(block) > Words.COLUMNS) {
                lines.addAll(shelf);
                shelf.clear();
            }
            shelf = beside(shelf, block);
        }
        lines.addAll(shelf);
        return lines.stream().map(String::stripTrailing).toList();
    }

    private static List<String> block(TableText.Row hand, Style style) {
        List<String> cards = cards(hand, style);
        String label = hand.inPlay() ? style.paint(Style.Colour.IN_PLAY, "►" + hand.label()) : hand.label();
        List<String> block = new ArrayList<>(List.of(label));
        block.addAll(cards);
        Stream.concat(Stream.of(hand.total()), hand.stakes().stream())
                .forEach(words -> block.addAll(Words.wrapped(words, Math.max(2 * CARD_WIDTH, width(cards)))));
        return block;
    }

    private static List<String> cards(TableText.Row hand, Style style) {
        List<String> faces =
                new ArrayList<>(hand.cards().stream().map(style::card).toList());
        faces.addAll(Collections.nCopies(hand.hidden(), "░░░"));
        // The frame tells the hand in play, for those who see no colour.
        UnaryOperator<String> frame = edge -> hand.inPlay() ? style.paint(Style.Colour.IN_PLAY, edge) : edge;
        String side = frame.apply(hand.inPlay() ? "║" : "│");
        List<String> lines = new ArrayList<>();
        for (int from = 0; from < faces.size(); from += MOST_CARDS) {
            List<String> some = faces.subList(from, Math.min(faces.size(), from + MOST_CARDS));
            lines.add(frame.apply((hand.inPlay() ? "╔═══╗" : "┌───┐").repeat(some.size())));
            lines.add(some.stream()
                    .map(face -> side + Words.padEnd(face, 3) + side)
                    .collect(Collectors.joining()));
            lines.add(frame.apply((hand.inPlay() ? "╚═══╝" : "└───┘").repeat(some.size())));
        }
        return lines;
    }

    private static List<String> beside(List<String> left, List<String> right) {
        List<String> both = new ArrayList<>();
        for (int line = 0; line < Math.max(left.size(), right.size()); line++) {
            both.add(Words.padEnd(line < left.size() ? left.get(line) : "", width(left) + GAP)
                    + (line < right.size() ? right.get(line) : ""));
        }
        return both;
    }

    private static int width(List<String> lines) {
        return lines.stream().mapToInt(Words::width).max().orElse(0);
    }
}
