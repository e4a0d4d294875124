package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.UNSUPPORTED_RULE;
import static io.blackjack.BlackjackException.Code.UNSUPPORTED_SCORING;

import io.blackjack.BlackjackException;
import io.blackjack.rules.Chips;
import java.io.UnsupportedEncodingException;
import java.math.BigDecimal;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Takes a save's lines in turn. A refusal names the field and never quotes it, since a save is secret. */
final class SaveLines {
    /** Leaves a count room to rise for ever. */
    private static final long MOST = Long.MAX_VALUE / 2;

    private final Deque<String> lines;

    SaveLines(List<String> lines) {
        this.lines = new ArrayDeque<>(lines);
    }

    boolean isEmpty() {
        return lines.isEmpty();
    }

    boolean isNext(String name) {
        return !lines.isEmpty() && (lines.element() + " ").startsWith(name + " ");
    }

    long count(String name) {
        return within(name, 0, MOST);
    }

    int number(String name, int least, int most) {
        return (int) within(name, least, most);
    }

    Chips amount(String name) {
        return field(name, SaveLines::chips);
    }

    /** Any number of lines, each with a name and an amount. */
    Map<String, Chips> amounts(String name) {
        Map<String, Chips> amounts = new LinkedHashMap<>();
        while (isNext(name)) {
            Line line = field(name, Line::of);
            if (amounts.put(
                            line.firstWord().text(),
                            reading(name, () -> chips(line.afterFirstWord().text())))
                    != null) {
                throw unreadable(name);
            }
        }
        return amounts;
    }

    boolean flag(String name) {
        return field(name, text -> switch (text) {
            case "true" -> true;
            case "false" -> false;
            default -> throw unreadable(name);
        });
    }

    <E extends Enum<E>> E member(String name, Class<E> type) {
        return field(name, text -> Enum.valueOf(type, text.toUpperCase(Locale.ROOT)));
    }

    <T> T field(String name, Function<String, T> reader) {
        if (!isNext(name)) {
            throw unreadable(name);
        }
        return reading(
                name, () -> reader.apply(lines.remove().substring(name.length()).trim()));
    }

    static <T> T reading(String name, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (BlackjackException e) {
            throw e.code() == UNSUPPORTED_SCORING || e.code() == UNSUPPORTED_RULE ? e : unreadable(name);
        } catch (IllegalArgumentException e) {
            throw unreadable(name);
        }
    }

    // Android has only the forms that take the charset by its name.
    static String encoded(String name) {
        try {
            return URLEncoder.encode(name, "UTF-8");
        } catch (UnsupportedEncodingException e) {
            throw new AssertionError(e);
        }
    }

    static String decoded(String name) {
        try {
            return URLDecoder.decode(name, "UTF-8");
        } catch (UnsupportedEncodingException e) {
            throw new AssertionError(e);
        }
    }

    /** Not Chips.parse, whose limit is on what is typed: winnings may go beyond it. */
    private static Chips chips(String text) {
        if (!text.matches("\\d{1,17}(\\.\\d\\d)?")) {
            throw new IllegalArgumentException("Not an amount");
        }
        return Chips.of(new BigDecimal(text));
    }

    private long within(String name, long least, long most) {
        long number = field(name, Long::parseLong);
        if (number < least || number > most) {
            throw unreadable(name);
        }
        return number;
    }

    private static BlackjackException unreadable(String name) {
        return Envelope.damaged("a \"" + name + "\" line is missing or unreadable");
    }
}
