package io.blackjack.table.input;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.Messages;
import io.blackjack.internal.Numbers;
import io.blackjack.internal.TypedLine;
import io.blackjack.rules.Chips;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A number as people write it, such as {@code $1,000}, {@code 2.5k}, {@code 20 coins} or {@code 10%}.
 *
 * <p>Either mark may begin the decimals or group the thousands. Where the digits leave that open, as in {@code 1.000},
 * the language's own use is understood, and a use that only other languages have is refused with both readings.
 *
 * @param digits the digits with their marks, as they were typed
 * @param zeros how many a word such as {@code k} stands for
 */
record TypedFigure(TypedLine typed, Messages words, String sign, String digits, int zeros, boolean isPercent) {
    /** Its groups are the sign, the digits with their marks, and whatever follows them. */
    private static final Pattern FIGURE =
            Pattern.compile("([+-]?)(?:\\p{Sc} ?)?([0-9.,']{0,40}[0-9](?: 0[0-9][0-9]){0,4}) ?(.*)");

    /** Its groups are a number of spots and a figure. Between them is a Latin or a Cyrillic x, or a sign for times. */
    private static final Pattern SO_MANY_TIMES = Pattern.compile("([1-9][0-9]?) ?[xх×*] ?(.+)");

    /** Digits such as 1000.50. */
    private static final Pattern UNGROUPED = Pattern.compile("[0-9]*\\.?[0-9]+");

    /** Digits such as 1,000.50 and 1'000. */
    private static final Pattern GROUPED = Pattern.compile("[1-9][0-9]{0,2}([,' ][0-9]{3})+(\\.[0-9]+)?");

    /** Digits such as 12,50 and 1.000, which are plain only to those who write a decimal comma. */
    private static final Pattern ONE_CONTINENTAL_MARK =
            Pattern.compile("[0-9]+,[0-9][0-9]?|[1-9][0-9]{0,2}\\.[0-9]{3}");

    /** Digits such as 1,000, which are plain only to those who write a decimal point. */
    private static final Pattern ONE_GROUPING_COMMA = Pattern.compile("[1-9][0-9]{0,2},[0-9]{3}");

    /** Digits such as 1.000,50 and 1.000.000, in which a point can only be grouping. */
    private static final Pattern GROUPED_BY_POINTS =
            Pattern.compile("[1-9][0-9]{0,2}(\\.[0-9]{3})+,[0-9][0-9]?|[1-9][0-9]{0,2}(\\.[0-9]{3}){2,}");

    /** Returns a figure if that is what was meant, though its digits may yet be refused. */
    static Optional<TypedFigure> of(TypedLine typed, Messages words) {
        Matcher figure = FIGURE.matcher(typed.folded());
        if (!figure.matches()) {
            return Optional.empty();
        }
        String suffix = figure.group(3);
        boolean isPercent = suffix.equals("%")
                || Vocabulary.suffixes("typed.suffix.percent", words).contains(suffix);
        return (isPercent ? Optional.of(0) : zerosFor(suffix, words))
                .map(zeros -> new TypedFigure(typed, words, figure.group(1), figure.group(2), zeros, isPercent));
    }

    /** Reads the figures of a bet on several spots, such as {@code 10+25} or {@code 2x25}. */
    static Optional<List<TypedFigure>> forSpots(TypedLine typed, Messages words) {
        Matcher times = SO_MANY_TIMES.matcher(typed.asKeyword());
        List<String> parts = times.matches()
                ? Collections.nCopies(Integer.parseInt(times.group(1)), times.group(2))
                : List.of(typed.asKeyword().split("\\+", -1));
        List<TypedFigure> figures = new ArrayList<>();
        for (String part : parts) {
            of(TypedLine.of(part), words).filter(figure -> !figure.isPercent()).ifPresent(figures::add);
        }
        return figures.size() == parts.size() ? Optional.of(figures) : Optional.empty();
    }

    Chips chips() {
        return Chips.parse(number().toPlainString());
    }

    /** Returns the number in its shortest form. */
    BigDecimal number() {
        return scaled(sign + withDecimalPoint());
    }

    /** Reads what follows the digits: perhaps a word for thousand or million, and then perhaps a currency. */
    private static Optional<Integer> zerosFor(String suffix, Messages words) {
        if (isCurrencyOrNothing(suffix, words)) {
            return Optional.of(0);
        }
        if (beginsWithAnyOf("typed.suffix.thousand", suffix, words)) {
            return Optional.of(3);
        }
        return beginsWithAnyOf("typed.suffix.million", suffix, words) ? Optional.of(6) : Optional.empty();
    }

    private static boolean beginsWithAnyOf(String key, String suffix, Messages words) {
        return Vocabulary.suffixes(key, words).stream()
                .anyMatch(word -> suffix.startsWith(word)
                        && isCurrencyOrNothing(suffix.substring(word.length()).trim(), words));
    }

    private static boolean isCurrencyOrNothing(String text, Messages words) {
        return text.matches("\\p{Sc}?")
                || Vocabulary.suffixes("typed.suffix.currency", words).contains(text);
    }

    /** Returns the digits with a point before the decimals, and no other mark. */
    private String withDecimalPoint() {
        boolean continental = ONE_CONTINENTAL_MARK.matcher(digits).matches();
        if (Numbers.hasDecimalComma(words.locale())
                ? ONE_GROUPING_COMMA.matcher(digits).matches()
                : continental) {
            List<String> readings = List.of(
                    scaled(digits.replace(',', '.')).toPlainString(),
                    scaled(digits.replaceAll("[.,]", "")).toPlainString());
            throw new BlackjackException(
                    INVALID,
                    "refusal.two-readings",
                    Detail.text(typed.text()),
                    Detail.oneOf("readings", Detail.Kind.NUMBER, readings),
                    Detail.why("two-readings"));
        }
        if (continental || GROUPED_BY_POINTS.matcher(digits).matches()) {
            return digits.replace(".", "").replace(',', '.');
        }
        if (UNGROUPED.matcher(digits).matches() || GROUPED.matcher(digits).matches()) {
            return digits.replaceAll("[,' ]", "");
        }
        throw TypedAmount.unreadable(typed, words);
    }

    private BigDecimal scaled(String plainDigits) {
        BigDecimal number = new BigDecimal(plainDigits);
        return number.signum() == 0
                ? BigDecimal.ZERO
                : number.movePointRight(zeros).stripTrailingZeros();
    }
}
