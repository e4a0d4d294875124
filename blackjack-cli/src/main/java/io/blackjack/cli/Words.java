package io.blackjack.cli;

import io.blackjack.rules.Chips;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Puts numbers and lists into English, the same in every locale. */
final class Words {
    static final int COLUMNS = 80;

    private static final Pattern NO_COLUMN = Pattern.compile("[\\p{Mn}\\p{Me}\\p{Cf}]");
    private static final Pattern TWO_COLUMNS =
            Pattern.compile("[\\p{IsHan}\\p{InHiragana}\\p{InKatakana}\\p{InHangulSyllables}\\x{1F300}-\\x{1FAFF}]");

    private Words() {}

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of its own.
    static String format(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }

    static String count(long number, String noun) {
        return format("%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    static String chips(Chips amount) {
        return amount + (amount.equals(Chips.of(1)) ? " chip" : " chips");
    }

    static String list(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }

    static List<String> wrapped(String text, int width) {
        return Pattern.compile("\\S.{0," + (width - 1) + "}(?= |$)|\\S+")
                .matcher(text)
                .results()
                .map(line -> line.group().strip())
                .toList();
    }

    /** The columns that a terminal gives the text, near enough to line up names. */
    static int width(String text) {
        return text.codePointCount(0, text.length())
                - (int) NO_COLUMN.matcher(text).results().count()
                + (int) TWO_COLUMNS.matcher(text).results().count();
    }

    static String padEnd(String text, int width) {
        return text + " ".repeat(Math.max(0, width - width(text)));
    }

    static String padStart(String text, int width) {
        return " ".repeat(Math.max(0, width - width(text))) + text;
    }

    /** Blank names are kept, for the core to refuse. */
    static List<String> names(String withCommas) {
        return List.of(withCommas.split(",", -1));
    }

    static boolean isQuit(String word) {
        return List.of("quit", "q", "exit").contains(word.toLowerCase(Locale.ROOT));
    }

    static boolean isHelp(String word) {
        return word.equalsIgnoreCase("help") || word.equals("?");
    }
}
