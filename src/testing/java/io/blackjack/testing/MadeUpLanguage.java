package io.blackjack.testing;

import io.blackjack.Messages;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A language in which every English letter is a Georgian one, so that any English that slips through stands out. */
public final class MadeUpLanguage {
    private static final Pattern PLACEHOLDER_OR_LETTER = Pattern.compile("\\{[A-Za-z]+}|[A-Za-z]");
    private static final char GEORGIAN_A = 'ა';

    private MadeUpLanguage() {}

    /** Returns the text of its message file, made from the English one as a translator would. */
    public static String file() {
        return Messages.catalogue(Locale.ENGLISH)
                .lines()
                .filter(line -> line.contains(" = ") && !line.startsWith("#") && !line.startsWith("language"))
                .map(line -> line.split(" = ", 2))
                .map(parts -> parts[0] + " = " + translate(parts[1]))
                .collect(Collectors.joining("\n", "language = ka\n", "\n"));
    }

    public static String translate(String english) {
        return PLACEHOLDER_OR_LETTER
                .matcher(english)
                .replaceAll(found -> found.group().length() > 1
                        ? found.group()
                        : String.valueOf((char) (GEORGIAN_A
                                + Character.toLowerCase(found.group().charAt(0))
                                - 'a')));
    }
}
