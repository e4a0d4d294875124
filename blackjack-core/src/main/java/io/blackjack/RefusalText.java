package io.blackjack;

import io.blackjack.internal.Detail;
import io.blackjack.internal.English;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Nullable;
import io.blackjack.internal.Refusal.Argument;
import io.blackjack.internal.ScreenText;
import io.blackjack.internal.language.PlayerRefusal;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * What a refusal says, kept in parts so that it can be worded again: with other names for the players, with users' text
 * quoted and, if a catalogue has it, in another language.
 *
 * <p>Nothing that makes or shows the plain English message may read a catalogue. The two small games are compiled for
 * browsers with all the code that they can reach, and reading resources cannot be compiled so.
 */
final class RefusalText implements Serializable {
    private static final long serialVersionUID = 1L;

    /** A longer message keeps this many characters at each end, and loses its middle. */
    private static final int KEPT_AT_EACH_END = 250;

    /** The English words that stand before each placeholder, and those that follow the last. */
    private final String[] words;

    /** The details that fill those placeholders, in order, and after them all others. */
    private final Detail[] details;

    /** The key of a refusal that a catalogue words. Its English is then one finished sentence in {@link #words}. */
    private final @Nullable String key;

    private RefusalText(List<String> words, List<Detail> details, @Nullable String key) {
        this.words = words.toArray(new String[0]);
        this.details = details.toArray(new Detail[0]);
        this.key = key;
    }

    static RefusalText plain(String message) {
        return new RefusalText(List.of(message), List.of(), null);
    }

    static RefusalText of(String template, Object... values) {
        if (values.length == 1 && values[0] instanceof PlayerRefusal refusal) {
            return new RefusalText(List.of(template), refusal.details(), refusal.key());
        }
        List<String> words = new ArrayList<>();
        List<Detail> details = new ArrayList<>();
        int from = 0;
        for (Object value : values) {
            int open = template.indexOf('{', from);
            int close = template.indexOf('}', open);
            if (open < 0 || close < 0) {
                throw new IllegalArgumentException("The template has fewer pairs of braces than there are details");
            }
            String before = template.substring(from, open);
            words.add(before);
            details.add(detail(before, template.substring(open + 1, close), value));
            from = close + 1;
        }
        words.add(template.substring(from));
        return new RefusalText(words, details, null);
    }

    /** A placeholder is a name, and for a list perhaps a conjunction after it, as in "actions or". */
    private static Detail detail(String before, String placeholder, Object value) {
        int space = placeholder.indexOf(' ');
        String name = space < 0 ? placeholder : placeholder.substring(0, space);
        String conjunction = space < 0 ? "" : placeholder.substring(space + 1);
        return value instanceof Argument marked
                ? new Detail(name, marked.kind(), marked.value(), conjunction)
                : new Detail(name, kindByThePublicRule(before, name), value, conjunction);
    }

    /**
     * The core marks its arguments, but a program that uses the public constructor cannot. There, typed text stands
     * between double quotes unless it is the suggestion called {@code meant}, and seated players go by two names.
     */
    private static Detail.Kind kindByThePublicRule(String before, String name) {
        if (before.endsWith("\"") && !name.equals("meant")) {
            return Detail.Kind.TYPED;
        }
        return name.equals("player") || name.equals("players") ? Detail.Kind.SEATED : Detail.Kind.PLAIN;
    }

    RefusalText with(String name, Object value) {
        return new RefusalText(List.of(words), ImmutableList.plus(List.of(details), Detail.of(name, value)), key);
    }

    Map<String, Object> details() {
        Map<String, Object> byName = new LinkedHashMap<>();
        for (Detail detail : details) {
            byName.put(detail.name(), detail.value());
        }
        return Collections.unmodifiableMap(byName);
    }

    /** Returns the message in that language if a catalogue has it, and otherwise in English. */
    String in(Messages language, UnaryOperator<String> names, UnaryOperator<String> quoting) {
        if (key != null) {
            return new PlayerRefusal(key, List.of(details)).in(language, names, quoting);
        }
        // Without details, nothing tells our words from a user's.
        return details.length == 0 ? quoting.apply(toString()) : joined(names, quoting);
    }

    /** Returns the message in a language, as safe to print as the English one is. */
    String printableIn(Messages language) {
        return printable(in(language, name -> name, text -> text));
    }

    @Override
    public String toString() {
        return printable(joined(name -> name, text -> text));
    }

    private static String printable(String message) {
        return ScreenText.printable(ScreenText.shortened(message, KEPT_AT_EACH_END));
    }

    private String joined(UnaryOperator<String> names, UnaryOperator<String> quoting) {
        StringBuilder text = new StringBuilder(words[0]);
        for (int index = 0; index + 1 < words.length; index++) {
            Detail detail = details[index];
            List<String> items = ImmutableList.map(detail.items(), item -> switch (detail.kind()) {
                case SEATED -> names.apply(item);
                case TYPED -> quoting.apply(ScreenText.printable(item));
                case PLAIN, NUMBER, ACTION, SIDE_BET -> item;
            });
            text.append(
                    detail.conjunction().isEmpty()
                            ? String.join(", ", items)
                            : English.list(items, detail.conjunction()));
            text.append(words[index + 1]);
        }
        return text.toString();
    }
}
