package io.blackjack.cli.io;

import io.blackjack.Messages;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Puts numbers and lists into words: English, whatever the locale, unless a method is given a language. */
public final class Phrases {
    private Phrases() {}

    /** Formats as {@link String#format} does, but always with a decimal point and commas between thousands. */
    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of its own.
    public static String format(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }

    /** Returns a number with its noun, such as "1 round" or "2,000 rounds". */
    public static String count(long number, String noun) {
        return format("%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /** Returns a number with its sign, such as "+2" or "-1". Zero has none. */
    public static String signed(Number number) {
        return signed(number, Messages.english());
    }

    /** Returns a number with its sign, as a language writes it. */
    public static String signed(Number number, Messages words) {
        return (number.doubleValue() > 0 ? "+" : "") + words.number(number);
    }

    /** Returns a score such as "3 of 4 (75%)". */
    public static String score(long right, long all, Messages words) {
        return words.text("console.score", Map.of("right", right, "all", all, "percent", 100 * right / all));
    }

    /** Returns a number with so many decimals, for a message to write. */
    public static BigDecimal rounded(double number, int decimals) {
        return BigDecimal.valueOf(number).setScale(decimals, RoundingMode.HALF_UP);
    }

    /** Returns a list such as "Ada, Bo and Cy". */
    public static String list(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }
}
