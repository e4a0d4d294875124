package io.blackjack.table.input;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.internal.Refusal.typed;

import io.blackjack.internal.Refusal;
import io.blackjack.rules.Chips;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a number of chips as people write it, such as {@code $1,000}, {@code 2.5k} or {@code 20 coins}. */
final class TypedFigure {
    private static final String CURRENCY = "\\p{Sc}|chips?|coins?|dollars?|euros?|pounds?|bucks";

    /** Its groups are the sign, the digits with their marks, and a k or an m. */
    private static final Pattern FIGURE = Pattern.compile(
            "([+-]?)(?:\\p{Sc} ?)?([\\d.,']{0,40}\\d(?: 0\\d\\d){0,4}) ?([km]?) ?(?:" + CURRENCY + ")?");

    /** Digits such as 1000.50. */
    private static final Pattern UNGROUPED = Pattern.compile("\\d*\\.?\\d+");

    /** Digits such as 1,000.50 and 1'000. */
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}([,' ]\\d{3})+(\\.\\d+)?");

    /** Digits such as 1.000,50 and 1.000.000, in which a point can only be grouping. */
    private static final Pattern GROUPED_BY_POINTS =
            Pattern.compile("[1-9]\\d{0,2}(\\.\\d{3})+,\\d\\d?|[1-9]\\d{0,2}(\\.\\d{3}){2,}");

    /** Digits such as 12,50 and 1.000, whose one mark may or may not begin the decimals. */
    private static final Pattern AMBIGUOUS = Pattern.compile("\\d+,\\d\\d?|[1-9]\\d{0,2}\\.\\d{3}");

    private TypedFigure() {}

    static boolean looksLikeOne(TypedLine typed) {
        return FIGURE.matcher(typed.asKeyword()).matches();
    }

    static Chips read(TypedLine typed) {
        Matcher figure = FIGURE.matcher(typed.asKeyword());
        if (!figure.matches()) {
            throw TypedAmount.unreadable(typed);
        }
        int zeros = switch (figure.group(3)) {
            case "k" -> 3;
            case "m" -> 6;
            default -> 0;
        };
        return Chips.parse(scaled(figure.group(1) + withoutGrouping(figure.group(2), zeros, typed), zeros));
    }

    /** Returns the digits with a point before the decimals, and no other mark. */
    private static String withoutGrouping(String digits, int zeros, TypedLine typed) {
        if (AMBIGUOUS.matcher(digits).matches()) {
            throw Refusal.of(
                    INVALID,
                    "\"{text}\" could mean {readings or}. Write the one that you mean.",
                    typed(typed.text()),
                    List.of(scaled(digits.replace(',', '.'), zeros), scaled(digits.replaceAll("[.,]", ""), zeros)));
        }
        if (UNGROUPED.matcher(digits).matches() || GROUPED.matcher(digits).matches()) {
            return digits.replaceAll("[,' ]", "");
        }
        if (GROUPED_BY_POINTS.matcher(digits).matches()) {
            return digits.replace(".", "").replace(',', '.');
        }
        throw TypedAmount.unreadable(typed);
    }

    /** Returns a number times a power of ten, in its shortest form. */
    private static String scaled(String digits, int zeros) {
        BigDecimal number = new BigDecimal(digits);
        return number.signum() == 0
                ? "0"
                : number.movePointRight(zeros).stripTrailingZeros().toPlainString();
    }
}
