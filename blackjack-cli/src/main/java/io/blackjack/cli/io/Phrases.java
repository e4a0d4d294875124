package io.blackjack.cli.io;

import io.blackjack.rules.Chips;
import java.util.List;
import java.util.Locale;

/** Puts numbers and lists into English, the same in every locale. */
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
        return (number.doubleValue() > 0 ? "+" : "") + number;
    }

    /** Returns a score such as "3 of 4 (75%)". */
    public static String score(long right, long all) {
        return format("%,d of %,d (%d%%)", right, all, 100 * right / all);
    }

    /** Returns an amount such as "1 chip" or "7.50 chips". */
    public static String chips(Chips amount) {
        return amount + (amount.equals(Chips.of(1)) ? " chip" : " chips");
    }

    /** Returns a list such as "Ada, Bo and Cy". */
    public static String list(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }
}
