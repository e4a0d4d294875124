package io.blackjack;

import io.blackjack.internal.English;
import io.blackjack.internal.Glyphs;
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
    private static final int KEPT_OF_A_MESSAGE = 250;
    private static final int KEPT_OF_A_DETAIL = 100;

    /** One before each detail that is shown, and one after the last. */
    private final String[] words;

    /** Those that are shown come first. */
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
            words.add(template.substring(from, open));
            details.add(new Detail(template.substring(open + 1, close), value));
            from = close + 1;
        }
        words.add(template.substring(from));
        return new Message(words, details);
    }

    Message with(String name, Object value) {
        List<Detail> more = new ArrayList<>(List.of(details));
        more.add(new Detail(name, value));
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
        return Glyphs.printable(shortened(joined(name -> name, text -> text), KEPT_OF_A_MESSAGE));
    }

    private String joined(UnaryOperator<String> names, UnaryOperator<String> quoting) {
        StringBuilder text = new StringBuilder(words[0]);
        for (int index = 0; index + 1 < words.length; index++) {
            Detail detail = details[index];
            boolean typed = words[index].endsWith("\"") && !detail.name.equals("meant");
            boolean seated = !typed && (detail.name.equals("player") || detail.name.equals("players"));
            List<String> items = new ArrayList<>();
            for (String item : detail.items) {
                items.add(seated ? names.apply(item) : typed ? quoting.apply(Glyphs.printable(item)) : item);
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

    private static final class Detail implements Serializable {
        private static final long serialVersionUID = 1L;

        private final String name;
        private final String conjunction;
        private final String[] items;
        private final boolean list;
        private final boolean text;

        Detail(String label, Object value) {
            int space = label.indexOf(' ');
            name = space < 0 ? label : label.substring(0, space);
            conjunction = space < 0 ? "" : label.substring(space + 1);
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
