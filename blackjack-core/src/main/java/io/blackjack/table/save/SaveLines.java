package io.blackjack.table.save;

import static io.blackjack.BlackjackException.Code.UNSUPPORTED_RULE;
import static io.blackjack.BlackjackException.Code.UNSUPPORTED_SCORING;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Chips;
import io.blackjack.table.seats.SeatNames;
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

/**
 * Hands out a save's fields in turn. Each method takes the next line, which must have the given name. A refusal names
 * the field and never quotes it, since a save is secret.
 */
public final class SaveLines {
    /** This leaves a count more room to rise than any table will use. */
    private static final long HIGHEST_COUNT = Long.MAX_VALUE / 2;

    private final int format;
    private final Deque<String> lines;

    SaveLines(int format, List<String> lines) {
        this.format = format;
        this.lines = new ArrayDeque<>(lines);
    }

    public int format() {
        return format;
    }

    public boolean isEmpty() {
        return lines.isEmpty();
    }

    public boolean isNext(String name) {
        return !lines.isEmpty() && (lines.element() + " ").startsWith(name + " ");
    }

    /** Takes the next line if it is exactly this one, and returns whether it was. */
    public boolean skip(String line) {
        return line.equals(lines.peek()) && lines.remove(line);
    }

    public long count(String name) {
        return within(name, 0, HIGHEST_COUNT);
    }

    public int number(String name, int least, int most) {
        return (int) within(name, least, most);
    }

    /** Takes the name of a player. */
    public String player(String name) {
        return field(name, text -> SeatNames.storable(decoded(text)));
    }

    public Chips amount(String name) {
        return field(name, SaveLines::chips);
    }

    /** Takes amounts joined by plus signs, or a 0 for none. */
    public List<Chips> amountsOrZero(String name) {
        List<Chips> amounts = field(name, text -> Lists.map(List.of(text.split("\\+", -1)), SaveLines::chips));
        return amounts.equals(List.of(Chips.ZERO)) ? List.of() : amounts;
    }

    /** Takes a flag whose line is left out while it is false. */
    public boolean optionalFlag(String name) {
        return isNext(name) && flag(name);
    }

    /** Takes any number of lines such as {@code side 21+3 5}, and returns their amounts by name. */
    public Map<String, Chips> namedAmounts(String name) {
        Map<String, Chips> amounts = new LinkedHashMap<>();
        while (isNext(name)) {
            String[] nameAndAmount = field(name, text -> text.split("\\s+", 2));
            if (nameAndAmount.length < 2 || amounts.containsKey(nameAndAmount[0])) {
                throw unreadable(name);
            }
            amounts.put(nameAndAmount[0], blaming(name, () -> chips(nameAndAmount[1])));
        }
        return amounts;
    }

    public boolean flag(String name) {
        return field(name, text -> switch (text) {
            case "true" -> true;
            case "false" -> false;
            default -> throw unreadable(name);
        });
    }

    public <E extends Enum<E>> E member(String name, Class<E> type) {
        return field(name, text -> Enum.valueOf(type, text.toUpperCase(Locale.ROOT)));
    }

    public <T> T field(String name, Function<String, T> reader) {
        if (!isNext(name)) {
            throw unreadable(name);
        }
        return blaming(
                name, () -> reader.apply(lines.remove().substring(name.length()).trim()));
    }

    /** Reports a reader's failure as damage to the named field, unless it lacks a function of the program's own. */
    static <T> T blaming(String name, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (BlackjackException e) {
            throw e.code() == UNSUPPORTED_SCORING || e.code() == UNSUPPORTED_RULE ? e : unreadable(name);
        } catch (IllegalArgumentException e) {
            throw unreadable(name);
        }
    }

    /** Returns a player's name in ASCII. Android has only the encoder that takes the charset by its name. */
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

    /** Winnings can take a seat beyond the most that {@link Chips#parse} accepts, so that is not used. */
    static Chips chips(String text) {
        if (!text.matches("[0-9]{1,17}(\\.[0-9][0-9])?")) {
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
