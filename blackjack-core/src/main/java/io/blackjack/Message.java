package io.blackjack;

import io.blackjack.internal.English;
import io.blackjack.internal.Refusal.Argument;
import io.blackjack.internal.Refusal.Source;
import io.blackjack.internal.ScreenText;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A refusal's message, kept as its own words and the details between them so that it can be worded again. */
final class Message implements Serializable {
    private static final long serialVersionUID = 1L;

    // A long message or detail keeps this many characters at each end, and loses its middle.
    private static final int KEPT_OF_A_MESSAGE = 250;
    private static final int KEPT_OF_A_DETAIL = 100;

    /** The template's own words: what stands before each placeholder, and what follows the last. */
    private final String[] words;

    /** The details that fill the placeholders, in order, and after them any that the message does not show. */
    private final Detail[] details;

    private Message(List<String> words, List<Detail> details) {
        this.words = words.toArray(new String[0]);
        this.details = details.toArray(new Detail[0]);
    }

    static Message plain(String message) {
        return new Message(List.of(message), List.of());
    }

    static Message of(String template, Object... values) {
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
            String placeholder = template.substring(open + 1, close);
            words.add(before);
            details.add(
                    value instanceof Argument marked
                            ? new Detail(placeholder, marked.value(), marked.source())
                            : new Detail(placeholder, value, sourceByThePublicRule(before, placeholder)));
            from = close + 1;
        }
        words.add(template.substring(from));
        return new Message(words, details);
    }

    /**
     * The core marks its arguments, but a program that uses the public constructor cannot. There, typed text stands
     * between double quotes unless it is the suggestion called {@code meant}, and seated players go by two names.
     */
    private static Source sourceByThePublicRule(String before, String placeholder) {
        String name = nameIn(placeholder);
        if (before.endsWith("\"") && !name.equals("meant")) {
            return Source.TYPED;
        }
        return name.equals("player") || name.equals("players") ? Source.SEATED : Source.PROGRAM;
    }

    /** A placeholder is a name, and for a list perhaps a conjunction after it, as in "actions or". */
    private static String nameIn(String placeholder) {
        int space = placeholder.indexOf(' ');
        return space < 0 ? placeholder : placeholder.substring(0, space);
    }

    Message with(String name, Object value) {
        List<Detail> more = new ArrayList<>(List.of(details));
        more.add(new Detail(name, value, Source.PROGRAM));
        return new Message(List.of(words), more);
    }

    Map<String, Object> details() {
        Map<String, Object> byName = new LinkedHashMap<>();
        for (Detail detail : details) {
            byName.put(detail.name, detail.value());
        }
        return Collections.unmodifiableMap(byName);
    }

    String inWords(UnaryOperator<String> names, UnaryOperator<String> quoting) {
        // Without details, nothing tells our words from a user's.
        return details.length == 0 ? quoting.apply(toString()) : joined(names, quoting);
    }

    @Override
    public String toString() {
        return ScreenText.printable(shortened(joined(name -> name, text -> text), KEPT_OF_A_MESSAGE));
    }

    private String joined(UnaryOperator<String> names, UnaryOperator<String> quoting) {
        StringBuilder text = new StringBuilder(words[0]);
        for (int index = 0; index + 1 < words.length; index++) {
            Detail detail = details[index];
            List<String> items = new ArrayList<>();
            for (String item : detail.items) {
                items.add(
                        switch (detail.source) {
                            case SEATED -> names.apply(item);
                            case TYPED -> quoting.apply(ScreenText.printable(item));
                            case PROGRAM -> item;
                        });
            }
            text.append(
                    detail.conjunction.isEmpty() ? String.join(", ", items) : English.list(items, detail.conjunction));
            text.append(words[index + 1]);
        }
        return text.toString();
    }

    private static String shortened(String text, int keptAtEachEnd) {
        int tail = text.length() - keptAtEachEnd;
        return tail <= keptAtEachEnd ? text : text.substring(0, keptAtEachEnd) + "..." + text.substring(tail);
    }

    /** One detail, kept as text so that a refusal can be serialized whatever its values were. */
    private static final class Detail implements Serializable {
        private static final long serialVersionUID = 1L;

        private final String name;
        private final String conjunction;
        private final String[] items;
        private final boolean list;
        private final Source source;

        /** Whether the value was a string, which stays one even if it looks like a number. */
        private final boolean text;

        Detail(String placeholder, Object value, Source source) {
            this.source = source;
            name = nameIn(placeholder);
            conjunction = placeholder.substring(Math.min(name.length() + 1, placeholder.length()));
            list = value instanceof Collection;
            text = value instanceof String;
            Object[] values = value instanceof Collection<?> all ? all.toArray() : new Object[] {value};
            items = new String[values.length];
            for (int index = 0; index < items.length; index++) {
                items[index] = shortened(values[index].toString(), KEPT_OF_A_DETAIL);
            }
        }

        Object value() {
            if (list) {
                return List.of(items);
            }
            return !text && items[0].matches("-?\\d+(\\.\\d+)?") ? new BigDecimal(items[0]) : items[0];
        }
    }
}
