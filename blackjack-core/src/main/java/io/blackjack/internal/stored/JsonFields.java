package io.blackjack.internal.stored;

import static io.blackjack.BlackjackException.Code.DAMAGED_SAVE;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.NEWER_SAVE;

import io.blackjack.BlackjackException;
import io.blackjack.internal.English;
import io.blackjack.internal.Lists;
import io.blackjack.internal.Nullable;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A JSON object that has been read. Fields may come in any order, and those that nobody asks for are ignored. */
public final class JsonFields {
    private static final int DEEPEST = 16;
    private static final int MOST_DIGITS = 40;

    private final Map<String, Object> fields = new HashMap<>();

    private JsonFields() {}

    /**
     * Reads an object that a program has stored. One whose field {@code format} is above the newest known is refused.
     *
     * @param what what a refusal calls the object, such as "record"
     * @param longest the most characters that it may have
     */
    public static <T> T readStored(
            String what, String json, int longest, int newestFormat, Function<JsonFields, T> reader) {
        long format;
        try {
            JsonScanner scanner = new JsonScanner(json, longest);
            JsonFields stored = object(scanner, 0);
            scanner.expectEnd();
            format = stored.count("format");
            if (format <= newestFormat) {
                return reader.apply(stored);
            }
        } catch (BlackjackException fault) {
            throw new BlackjackException(DAMAGED_SAVE, "The " + what + " cannot be read. " + fault.getMessage());
        }
        throw new BlackjackException(
                NEWER_SAVE, "The " + what + " is in format {format}. Open it with a newer release.", format);
    }

    public boolean has(String name) {
        return fields.containsKey(name) && !(fields.get(name) instanceof Optional);
    }

    public String text(String name) {
        return as(String.class, fields.get(name), name, "a string");
    }

    public Optional<String> optionalText(String name) {
        return has(name) ? Optional.of(text(name)) : Optional.empty();
    }

    public boolean flag(String name) {
        return as(Boolean.class, fields.get(name), name, "true or false");
    }

    public BigDecimal number(String name) {
        return as(BigDecimal.class, fields.get(name), name, "a number");
    }

    /** Reads a whole number from 0, small enough that adding another to it cannot overflow. */
    public long count(String name) {
        return whole(name, 0, Long.MAX_VALUE / 4);
    }

    public long whole(String name, long least, long most) {
        BigDecimal number = number(name);
        if (number.compareTo(BigDecimal.valueOf(least)) < 0
                || number.compareTo(BigDecimal.valueOf(most)) > 0
                || number.compareTo(BigDecimal.valueOf(number.longValue())) != 0) {
            throw wrong(name, "a whole number from " + least + " to " + most);
        }
        return number.longValue();
    }

    public JsonFields object(String name) {
        return as(JsonFields.class, fields.get(name), name, "an object");
    }

    public <T> List<T> objects(String name, Function<JsonFields, T> reader) {
        return list(name, JsonFields.class, "a list of objects", reader);
    }

    public <T> List<T> texts(String name, Function<String, T> reader) {
        return list(name, String.class, "a list of strings", reader);
    }

    /** Reads the member of an enum whose {@code toString()} the field holds. */
    public <E> E member(String name, E[] members) {
        String text = text(name);
        for (E member : members) {
            if (member.toString().equals(text)) {
                return member;
            }
        }
        throw wrong(name, "one of " + English.list(List.of(members), "and"));
    }

    public static BlackjackException wrong(String name, String wanted) {
        return new BlackjackException(INVALID, "The field \"" + name + "\" must be " + wanted + ".");
    }

    private <J, T> List<T> list(String name, Class<J> type, String wanted, Function<J, T> reader) {
        List<?> items = as(List.class, fields.get(name), name, wanted);
        return Lists.map(items, item -> reader.apply(as(type, item, name, wanted)));
    }

    private static <J> J as(Class<J> type, @Nullable Object value, String name, String wanted) {
        if (!type.isInstance(value)) {
            throw wrong(name, wanted);
        }
        return type.cast(value);
    }

    private static JsonFields object(JsonScanner scanner, int depth) {
        JsonFields object = new JsonFields();
        scanner.expect("{");
        if (!scanner.accept("}")) {
            do {
                String name = scanner.string();
                if (object.fields.containsKey(name)) {
                    throw scanner.expectedInstead("a field that has not come before");
                }
                scanner.expect(":");
                object.fields.put(name, value(scanner, depth + 1));
            } while (scanner.accept(","));
            scanner.expect("}");
        }
        return object;
    }

    /** Reads any value. JSON's null is returned as an empty Optional. */
    private static Object value(JsonScanner scanner, int depth) {
        if (depth > DEEPEST) {
            throw scanner.expected("less nesting");
        }
        if (scanner.isNext("\"")) {
            return scanner.string();
        }
        if (scanner.isNext("{")) {
            return object(scanner, depth);
        }
        if (scanner.isNext("[")) {
            return scanner.list(() -> value(scanner, depth + 1));
        }
        if (scanner.accept("null")) {
            return Optional.empty();
        }
        if (scanner.accept("true")) {
            return true;
        }
        return scanner.accept("false") ? false : number(scanner);
    }

    private static BigDecimal number(JsonScanner scanner) {
        String numeral = scanner.numeral();
        try {
            if (numeral.length() <= MOST_DIGITS) {
                BigDecimal number = new BigDecimal(numeral);
                // Arithmetic on 1E+999999999 would take minutes.
                if (Math.abs((long) number.scale()) <= MOST_DIGITS) {
                    return number;
                }
            }
        } catch (NumberFormatException e) {
            throw scanner.expectedInstead("a value");
        }
        throw scanner.expectedInstead("a number of up to " + MOST_DIGITS + " digits");
    }
}
