package io.blackjack.internal;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Writes one JSON object, in ASCII so that it survives any encoding. */
public final class Json {
    private final StringJoiner members = new StringJoiner(",", "{", "}");

    /**
     * Adds a field. An empty Optional is written as null and a collection as an array. Whatever is neither a number, a
     * boolean nor another Json is written as a string.
     */
    public Json with(String name, Object value) {
        return withWritten(name, write(value));
    }

    /** Adds an array of values whose {@code toString()} is JSON already. */
    public Json withEachWritten(String name, Collection<?> values) {
        return withWritten(name, values.stream().map(Object::toString).collect(Collectors.joining(",", "[", "]")));
    }

    /** Adds a field whose value is JSON already. */
    public Json withWritten(String name, String json) {
        members.add(quoted(name) + ":" + json);
        return this;
    }

    @Override
    public String toString() {
        return members.toString();
    }

    private static String write(Object value) {
        if (value instanceof Optional<?> optional) {
            return optional.map(Json::write).orElse("null");
        }
        if (value instanceof Collection<?> items) {
            return items.stream().map(Json::write).collect(Collectors.joining(",", "[", "]"));
        }
        if (value instanceof Double number) {
            return write(BigDecimal.valueOf(number));
        }
        if (value instanceof BigDecimal number) {
            return number.signum() == 0 ? "0" : number.stripTrailingZeros().toPlainString();
        }
        boolean bare = value instanceof Json || value instanceof Number || value instanceof Boolean;
        return bare ? value.toString() : quoted(value.toString());
    }

    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\\') {
                quoted.append('\\').append(c);
            } else if (c < ' ' || c > '~') {
                quoted.append("\\u").append(Hex.of(c, 4));
            } else {
                quoted.append(c);
            }
        }
        return quoted.append('"').toString();
    }
}
