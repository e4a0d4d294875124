package io.blackjack.cli.text;

import io.blackjack.cli.io.Layout;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.cli.io.TerminalStyle.Colour;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Draws hands as framed cards. The dealer's hand is on top. Each player's hand is a block of lines, and the blocks are
 * set side by side in rows. Seven hands of two cards just fill a row, and hands that do not fit start another.
 */
final class CardArt {
    private static final int FACE_WIDTH = 3;
    private static final int CARD_WIDTH = FACE_WIDTH + 2;
    private static final int GAP = 1;
    private static final int CARDS_PER_LINE = (Layout.LINE_WIDTH - GAP) / CARD_WIDTH;
    private static final String CARD_BACK = "░░░";

    private static final Frame SINGLE_FRAME = new Frame("┌───┐", "│", "└───┘");

    /** The hand in play has a frame of its own, so that it stands out without colour too. */
    private static final Frame DOUBLE_FRAME = new Frame("╔═══╗", "║", "╚═══╝");

    private record Frame(String top, String side, String bottom) {}

    private CardArt() {}

    static List<String> of(ShownHand dealer, List<ShownHand> players, TerminalStyle style) {
        List<String> lines = new ArrayList<>();
        lines.add(" " + dealer.label() + ": " + dealer.total());
        drawCards(dealer, style).forEach(line -> lines.add(" " + line));
        List<String> row = List.of();
        for (ShownHand hand : players) {
            List<String> block = drawBlock(hand, style);
            if (Layout.maxWidth(row) + GAP + Layout.maxWidth(block) > Layout.LINE_WIDTH) {
                lines.addAll(row);
                row = List.of();
            }
            row = Layout.sideBySide(row, block, GAP);
        }
        lines.addAll(row);
        return lines.stream().map(String::stripTrailing).toList();
    }

    /** Returns a hand's label, its cards, and under them its total and each of its stakes. */
    private static List<String> drawBlock(ShownHand hand, TerminalStyle style) {
        List<String> cards = drawCards(hand, style);
        int width = Math.max(2 * CARD_WIDTH, Layout.maxWidth(cards));
        List<String> block = new ArrayList<>();
        block.add(hand.isInPlay() ? style.paint(Colour.BOLD_CYAN, "►" + hand.label()) : hand.label());
        block.addAll(cards);
        block.addAll(Layout.wrap(hand.total(), width));
        block.addAll(hand.stakes());
        return block;
    }

    private static List<String> drawCards(ShownHand hand, TerminalStyle style) {
        List<String> faces =
                new ArrayList<>(hand.cards().stream().map(style::card).toList());
        faces.addAll(Collections.nCopies(hand.faceDown(), CARD_BACK));
        Frame frame = hand.isInPlay() ? DOUBLE_FRAME : SINGLE_FRAME;
        UnaryOperator<String> paint = edge -> hand.isInPlay() ? style.paint(Colour.BOLD_CYAN, edge) : edge;
        String side = paint.apply(frame.side());
        List<String> lines = new ArrayList<>();
        for (int from = 0; from < faces.size(); from += CARDS_PER_LINE) {
            List<String> inLine = faces.subList(from, Math.min(faces.size(), from + CARDS_PER_LINE));
            lines.add(paint.apply(frame.top().repeat(inLine.size())));
            lines.add(inLine.stream()
                    .map(face -> side + Layout.padEnd(face, FACE_WIDTH) + side)
                    .collect(Collectors.joining()));
            lines.add(paint.apply(frame.bottom().repeat(inLine.size())));
        }
        return lines;
    }
}
