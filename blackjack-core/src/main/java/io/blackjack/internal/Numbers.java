package io.blackjack.internal;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Pattern;

/** Writes numbers as a language does. Digits are never grouped, so that any amount shown can be typed back. */
public final class Numbers {
    private static final Pattern PLAIN = Pattern.compile("-?[0-9]+(\\.[0-9]+)?");

    /**
     * The languages that write a decimal comma, by Unicode's CLDR. The JDK knows them only if it has the module {@code
     * jdk.localedata}, which a small runtime lacks.
     */
    private static final String WITH_COMMA = """
            af agq ast az bas be bg blo br bs ca cs cv da de dsb dua dyo el eo es et eu ewo ff fi fo fr fur fy gl hr
            hsb ht hu hy ia id ie in is it jgo jv ka kab kea kgp kk kkj kl km ksf ksh ku ky lb lij lmo ln lo lt lu
            lv mgh mk mua nb nds nl nmg nn nnh no oc os pl pt rn ro ru rw sah sc se seh sg shi sk sl smn sq sr su sv
            szl tg tk tok tr tt tzm uk uz vec vi vmw wae wo yav yrl zgh
            """;

    /** The regions and scripts that write the other mark than their language does. */
    private static final String EXCEPTIONS = """
            ar-DZ ar-LY ar-MA ar-TN de-CH de-LI en-AT en-BE en-CZ en-DE en-DK en-ES en-FI en-FR en-HU en-ID en-IT
            en-NL en-NO en-PL en-PT en-RO en-SE en-SI en-SK en-ZA es-419 es-BR es-BZ es-CU es-DO es-GT es-HN es-MX
            es-NI es-PA es-PE es-PR es-SV es-US ff-Adlm it-CH ms-BN ms-ID qu-BO sw-CD uz-Arab
            """;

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
        String code = language.getLanguage();
        boolean isException = lists(EXCEPTIONS, code + "-" + language.getCountry())
                || lists(EXCEPTIONS, code + "-" + language.getScript());
        return lists(WITH_COMMA, code) != isException;
    }

    private static boolean lists(String codes, String code) {
        return (" " + codes.replace('\n', ' ')).contains(" " + code + " ");
    }
}
