package io.blackjack.cli.io;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;

/** Measures, pads and wraps text by the columns that it takes on a terminal. */
public final class Layout {
    /** The width, in columns, that output for a terminal is made to fit. */
    public static final int LINE_WIDTH = 80;

    private static final String INDENT = "  ";

    private Layout() {}

    /** Breaks text at its spaces into lines of at most this width. A wider word gets a line to itself. */
    public static List<String> wrap(String text, int width) {
        List<String> lines = new ArrayList<>();
        for (String word : text.split(" ", -1)) {
            int last = lines.size() - 1;
            if (last >= 0 && width(lines.get(last)) + 1 + width(word) <= width) {
                lines.set(last, lines.get(last) + " " + word);
            } else if (!word.isEmpty()) {
                lines.add(word);
            }
        }
        return lines;
    }

    /** Wraps text to the line's width after a prefix, with its further lines indented to match. */
    public static List<String> hanging(String prefix, String text) {
        List<String> lines = new ArrayList<>();
        for (String line : wrap(text, LINE_WIDTH - width(prefix))) {
            lines.add((lines.isEmpty() ? prefix : " ".repeat(width(prefix))) + line);
        }
        return lines;
    }

    /** Sets an indented term on the left, and its text in a column. A term that is too wide gets a line to itself. */
    public static List<String> entry(String term, String text, int termWidth) {
        if (width(term) < termWidth) {
            return hanging(INDENT + padEnd(term, termWidth), text);
        }
        List<String> lines = new ArrayList<>(List.of(INDENT + term));
        lines.addAll(hanging(INDENT + " ".repeat(termWidth), text));
        return lines;
    }

    /** Returns how many columns the text takes. Colour codes and accents take none, and East Asian characters two. */
    public static int width(String text) {
        return AttributedString.fromAnsi(text).columnLength();
    }

    /** Returns the width of the widest text, or 0 if there is none. */
    public static int maxWidth(List<String> texts) {
        return texts.stream().mapToInt(Layout::width).max().orElse(0);
    }

    /** Sets one block of lines to the right of another, with so many columns between them. */
    public static List<String> sideBySide(List<String> left, List<String> right, int gap) {
        int leftWidth = maxWidth(left) + gap;
        List<String> joined = new ArrayList<>();
        for (int line = 0; line < Math.max(left.size(), right.size()); line++) {
            joined.add(padEnd(line < left.size() ? left.get(line) : "", leftWidth)
                    + (line < right.size() ? right.get(line) : ""));
        }
        return joined;
    }

    public static String padEnd(String text, int width) {
        return text + " ".repeat(Math.max(0, width - width(text)));
    }

    public static String padStart(String text, int width) {
        return " ".repeat(Math.max(0, width - width(text))) + text;
    }
}
