package io.blackjack.internal;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Writes one JSON object, in ASCII so that it survives any encoding. */
public final class Json {
    private final StringJoiner members = new StringJoiner(",", "{", "}");

    /** An empty Optional is null, a collection is an array, and whatever has no form of its own is its text. */
    public Json with(String name, Object value) {
        return withWritten(name, write(value));
    }

    /** Takes values that print as JSON. */
    public Json withEachWritten(String name, Collection<?> values) {
        return withWritten(name, values.stream().map(Object::toString).collect(Collectors.joining(",", "[", "]")));
    }

    /** Takes a value that is JSON already. */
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
