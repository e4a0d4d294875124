package io.blackjack.cli.io;

import io.blackjack.rules.Chips;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Puts numbers and lists into English, the same in every locale. */
public final class Words {
    public static final int COLUMNS = 80;

    private static final Pattern COLOUR = Pattern.compile("\033\\[[\\d;]*m");
    private static final Pattern NO_COLUMN = Pattern.compile("[\\p{Mn}\\p{Me}\\p{Cf}]");
    private static final Pattern TWO_COLUMNS =
            Pattern.compile("[\\p{IsHan}\\p{InHiragana}\\p{InKatakana}\\p{InHangulSyllables}\\x{1F300}-\\x{1FAFF}]");

    private Words() {}

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of its own.
    public static String format(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }

    public static String count(long number, String noun) {
        return format("%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /** With its sign, unless it is 0. */
    public static String signed(Number number) {
        return (number.doubleValue() > 0 ? "+" : "") + number;
    }

    /** Such as "3 of 4 (75%)". */
    public static String score(long right, long all) {
        return format("%,d of %,d (%d%%)", right, all, 100 * right / all);
    }

    public static String chips(Chips amount) {
        return amount + (amount.equals(Chips.of(1)) ? " chip" : " chips");
    }

    public static String list(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }

    public static List<String> wrapped(String text, int width) {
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

    /** The columns that a terminal gives the text, near enough to line up names. */
    public static int width(String painted) {
        String text = COLOUR.matcher(painted).replaceAll("");
        return text.codePointCount(0, text.length())
                - (int) NO_COLUMN.matcher(text).results().count()
                + (int) TWO_COLUMNS.matcher(text).results().count();
    }

    public static String padEnd(String text, int width) {
        return text + " ".repeat(Math.max(0, width - width(text)));
    }

    public static String padStart(String text, int width) {
        return " ".repeat(Math.max(0, width - width(text))) + text;
    }

    /** Blank names are kept, for the core to refuse. */
    public static List<String> names(String withCommas) {
        return List.of(withCommas.split(",", -1));
    }

    /** A command as it is looked up: letter case, spare spaces and a closing "!" or "." do not matter. */
    public static String plain(String line) {
        return line.toLowerCase(Locale.ROOT)
                .replaceFirst("(?<![!.])[!.]++$", "")
                .replaceAll("[\\s\\h]+", " ")
                .strip();
    }

    public static boolean isQuit(String line) {
        return List.of("quit", "q", "exit").contains(plain(line));
    }

    public static boolean isHelp(String line) {
        return List.of("help", "?").contains(plain(line));
    }
}
