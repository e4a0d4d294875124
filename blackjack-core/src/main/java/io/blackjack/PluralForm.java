package io.blackjack;

import java.util.Locale;

/** The forms that a message with a number may have. {@link PluralRule} says which of them a language uses. */
enum PluralForm {
    ZERO,
    ONE,
    TWO,
    FEW,
    MANY,
    OTHER;

    private final String suffix = "." + name().toLowerCase(Locale.ROOT);

    /** Returns the key of the message that a key such as {@code stats.record.few} belongs to. */
    static String withoutForm(String key) {
        for (PluralForm form : values()) {
            // Every message has a group and a name, so rank.two is one, and no form of "rank".
            if (key.endsWith(form.suffix) && key.indexOf('.') < key.lastIndexOf('.')) {
                return key.substring(0, key.length() - form.suffix.length());
            }
        }
        return key;
    }

    /** Returns the key under which a message has this form. */
    String keyOf(String message) {
        return message + suffix;
    }
}
