package io.blackjack;

import io.blackjack.internal.English;
import io.blackjack.internal.Lists;
import io.blackjack.internal.Nullable;
import io.blackjack.internal.ScreenText;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * One named fact of a {@link BlackjackException}. It knows what kind of thing it is, so that a message can quote,
 * rename or translate it. It is kept as text, so that a refusal can be serialized whatever its values were.
 */
public final class Detail implements Serializable {
    private static final long serialVersionUID = 1L;

    /** A longer value keeps this many characters at each end, and loses its middle. */
    private static final int KEPT_AT_EACH_END = 100;

    /** What a detail's value is, or each of its values if it is a list. Later releases may add members. */
    public enum Kind {
        /** The library's or the program's own text, which is shown as it is. */
        PLAIN,
        /** Text that a user typed or put into a file. */
        TYPED,
        /** The name of a player who has a seat. */
        SEATED,
        /** A number or an amount of chips. */
        NUMBER,
        /** An action, which each language has a name for. */
        ACTION,
        /** The name of a side bet, which is translated if it is built in. */
        SIDE_BET
    }

    /** What programs and placeholders call it. */
    private final String name;

    /** What its values are. */
    private final Kind kind;

    /** The texts of a list, or the one text of any other value. */
    private final String[] items;

    /** Whether the value was a collection. */
    private final boolean isList;

    /** Whether the value was one number. */
    private final boolean isNumber;

    /** The word before the last item of a list, such as "or"; empty for commas alone. */
    private final String conjunction;

    /** Words a value that is itself a phrase of the catalogue. After serialization only its English remains. */
    private final transient @Nullable Function<Messages, String> phrase;

    Detail(String name, Kind kind, Object value, String conjunction, @Nullable Function<Messages, String> phrase) {
        this.phrase = phrase;
        this.name = name;
        this.conjunction = conjunction;
        isList = value instanceof Collection;
        Object[] values = value instanceof Collection<?> all ? all.toArray() : new Object[] {value};
        items = new String[values.length];
        for (int index = 0; index < items.length; index++) {
            items[index] = ScreenText.shortened(values[index].toString(), KEPT_AT_EACH_END);
        }
        // A string stays one even if it looks like a number, as a player's name may.
        isNumber = !isList && !(value instanceof String) && items[0].matches("-?[0-9]+(\\.[0-9]+)?");
        this.kind = isNumber && kind == Kind.PLAIN ? Kind.NUMBER : kind;
    }

    /**
     * {@return a detail that is a number, or your own text}
     *
     * @param name its name
     * @param value a number, a collection, or anything else as its text
     */
    public static Detail of(String name, Object value) {
        return of(name, Kind.PLAIN, value);
    }

    /**
     * {@return a detail of any kind; a list is joined by "and"}
     *
     * @param name its name
     * @param kind what its value is
     * @param value one value, or a collection
     */
    public static Detail of(String name, Kind kind, Object value) {
        return new Detail(name, kind, value, "and", null);
    }

    /**
     * {@return a list that is joined by "or"}
     *
     * @param name its name
     * @param kind what its items are
     * @param choices the items
     */
    public static Detail oneOf(String name, Kind kind, Collection<?> choices) {
        return new Detail(name, kind, choices, "or", null);
    }

    /**
     * {@return a detail that programs find in English, and that a message shows in its own language}
     *
     * @param name its name
     * @param phrase words it in a language
     */
    public static Detail phrase(String name, Function<Messages, String> phrase) {
        return new Detail(name, Kind.PLAIN, phrase.apply(Messages.english()), "", phrase);
    }

    /**
     * {@return the detail {@code why}, which tells apart the causes of one code}
     *
     * @param cause such as {@code no-round}
     */
    public static Detail why(Object cause) {
        return of("why", cause);
    }

    /**
     * {@return the detail {@code text}}
     *
     * @param text what a user typed
     */
    public static Detail text(String text) {
        return of("text", Kind.TYPED, text);
    }

    /**
     * {@return the detail {@code player}}
     *
     * @param name somebody who has a seat
     */
    public static Detail player(String name) {
        return of("player", Kind.SEATED, name);
    }

    String name() {
        return name;
    }

    /** Returns what a program finds among the details: a string, a {@code BigDecimal} or a list of strings. */
    Object value() {
        if (isList) {
            return List.of(items);
        }
        return isNumber ? new BigDecimal(items[0]) : items[0];
    }

    /** Returns what fills its placeholder. A number stays one, since it may pick a plural form. */
    Object shown(Messages words, UnaryOperator<String> names, UnaryOperator<String> quoting) {
        if (isNumber && kind == Kind.NUMBER) {
            return value();
        }
        List<String> shown = Lists.map(List.of(items), item -> switch (kind) {
            case PLAIN -> phrase == null ? item : phrase.apply(words);
            case TYPED -> quoting.apply(ScreenText.printable(item));
            case SEATED -> names.apply(item);
            case NUMBER -> words.number(item);
            case ACTION -> words.text("action." + item);
            case SIDE_BET -> words.find("side-bet." + item).orElse(item);
        });
        return switch (conjunction) {
            case "or" -> words.oneOf(shown);
            case "and" -> words.allOf(shown);
            default -> conjunction.isEmpty() ? String.join(", ", shown) : English.list(shown, conjunction);
        };
    }
}
