package io.blackjack.internal;

import java.math.BigDecimal;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Writes numbers as a language does. Digits are never grouped, so that any amount shown can be typed back. */
public final class Numbers {
    private static final Pattern PLAIN = Pattern.compile("-?[0-9]+(\\.[0-9]+)?");
    private static final Map<Locale, Boolean> DECIMAL_COMMA = new ConcurrentHashMap<>(Map.of(Locale.ENGLISH, false));

    private Numbers() {}

    /** Returns whether a value is an integer, a decimal or an amount of chips. A string is never a number. */
    public static boolean isNumber(Object value) {
        return !(value instanceof String) && PLAIN.matcher(value.toString()).matches();
    }

    public static String write(Object number, Locale language) {
        String plain = number instanceof BigDecimal decimal ? decimal.toPlainString() : number.toString();
        return plain.contains(".") && hasDecimalComma(language) ? plain.replace('.', ',') : plain;
    }

    public static boolean hasDecimalComma(Locale language) {
        return DECIMAL_COMMA.computeIfAbsent(
                language, locale -> DecimalFormatSymbols.getInstance(locale).getDecimalSeparator() == ',');
    }
}
