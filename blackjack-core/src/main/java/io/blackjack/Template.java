package io.blackjack;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds and fills the placeholders of a message. A placeholder is whatever stands between a pair of braces. */
final class Template {
    static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}]*)\\}");
    private static final String TYPED_WORD = "Word";

    private Template() {}

    /** Replaces each placeholder by its value, in one pass, so that a value is never read for placeholders itself. */
    static String fill(String template, UnaryOperator<String> valueOfName) {
        StringBuilder text = new StringBuilder();
        Matcher placeholder = PLACEHOLDER.matcher(template);
        int from = 0;
        while (placeholder.find()) {
            text.append(template, from, placeholder.start()).append(valueOfName.apply(placeholder.group(1)));
            from = placeholder.end();
        }
        return text.append(template, from, template.length()).toString();
    }

    /**
     * Returns the key whose first word fills a placeholder by itself: {@code typed.quit} for {@code quitWord}. A
     * message that offers a word in this way cannot offer one that is not understood.
     */
    static Optional<String> typedKeyOf(String name) {
        return name.endsWith(TYPED_WORD)
                ? Optional.of(Lexicon.PREFIX + name.substring(0, name.length() - TYPED_WORD.length()))
                : Optional.empty();
    }

    /** Returns the names of the placeholders, in their order. */
    static List<String> placeholders(String template) {
        List<String> names = new ArrayList<>();
        Matcher placeholder = PLACEHOLDER.matcher(template);
        while (placeholder.find()) {
            names.add(placeholder.group(1));
        }
        return names;
    }
}
