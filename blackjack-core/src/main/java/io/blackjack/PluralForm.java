package io.blackjack;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Set;

/** The forms that a message with a number may have, and which of them a language uses, by Unicode's CLDR. */
enum PluralForm {
    ONE,
    FEW,
    MANY,
    OTHER;

    private static final BigInteger MILLION = BigInteger.valueOf(1_000_000);

    private static final Set<String> LIKE_ENGLISH =
            Set.of("en de nl sv fi et gl fy ast ia io lij sc sw ur yi".split(" "));

    /** These differ from English only in that 1.0 is singular too. */
    private static final Set<String> LIKE_TURKISH =
            Set.of("tr af az bg el eo eu fo hu ka kk ky lb ml mn mr nb ne nn no sq ta te tk uz".split(" "));

    private final String suffix = "." + name().toLowerCase(Locale.ROOT);

    /** A number counts as it is written: 1.00 has decimals, and is not the same as 1. */
    static PluralForm of(BigDecimal written, Locale language) {
        BigDecimal number = written.abs();
        boolean whole = number.scale() <= 0;
        boolean equalsOne = number.compareTo(BigDecimal.ONE) == 0;
        boolean belowTwo = number.compareTo(BigDecimal.valueOf(2)) < 0;
        boolean inPortugal = language.getCountry().equals("PT");
        if (LIKE_ENGLISH.contains(language.getLanguage())) {
            return oneIf(whole && equalsOne);
        }
        if (LIKE_TURKISH.contains(language.getLanguage())) {
            return oneIf(equalsOne);
        }
        return switch (language.getLanguage()) {
            case "da" -> oneIf(belowTwo && number.signum() > 0);
            case "hy", "ff", "kab" -> oneIf(belowTwo);
            case "fr" -> withMillions(number, belowTwo);
            case "pt" -> withMillions(number, inPortugal ? whole && equalsOne : belowTwo);
            case "es" -> withMillions(number, equalsOne);
            case "it", "ca" -> withMillions(number, whole && equalsOne);
            case "ru", "uk", "be" -> whole ? russian(lastTwoDigits(number)) : OTHER;
            case "pl" -> whole ? polish(number) : OTHER;
            case "cs", "sk" -> whole ? czech(number) : MANY;
            default -> OTHER;
        };
    }

    /** Returns the key of the message that a key such as {@code stats.record.few} belongs to. */
    static String withoutForm(String key) {
        for (PluralForm form : values()) {
            if (key.endsWith(form.suffix)) {
                return key.substring(0, key.length() - form.suffix.length());
            }
        }
        return key;
    }

    /** Returns the key under which a message has this form. */
    String keyOf(String message) {
        return message + suffix;
    }

    private static PluralForm oneIf(boolean isOne) {
        return isOne ? ONE : OTHER;
    }

    /** The Romance languages have a form for whole millions, as in "1000000 de jetons". */
    private static PluralForm withMillions(BigDecimal number, boolean isOne) {
        boolean millions = number.scale() <= 0
                && number.signum() > 0
                && number.toBigInteger().mod(MILLION).signum() == 0;
        return millions ? MANY : oneIf(isOne);
    }

    private static PluralForm russian(int lastTwoDigits) {
        int last = lastTwoDigits % 10;
        if (lastTwoDigits / 10 == 1 || last == 0 || last >= 5) {
            return MANY;
        }
        return last == 1 ? ONE : FEW;
    }

    /** Polish differs from Russian in that 21, 31 and so on are not singular. */
    private static PluralForm polish(BigDecimal number) {
        PluralForm form = russian(lastTwoDigits(number));
        return form == ONE && number.compareTo(BigDecimal.ONE) != 0 ? MANY : form;
    }

    private static PluralForm czech(BigDecimal number) {
        if (number.compareTo(BigDecimal.valueOf(2)) >= 0 && number.compareTo(BigDecimal.valueOf(4)) <= 0) {
            return FEW;
        }
        return oneIf(number.compareTo(BigDecimal.ONE) == 0);
    }

    private static int lastTwoDigits(BigDecimal number) {
        return number.toBigInteger().mod(BigInteger.valueOf(100)).intValue();
    }
}
