package io.blackjack.internal;

import io.blackjack.Messages;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One named fact of a refusal. It is kept as text, so that a refusal can be serialized whatever its values were, and
 * it knows what kind of thing it is, so that a message can quote, rename or translate it.
 */
public final class Detail implements Serializable {
    private static final long serialVersionUID = 1L;

    /** A longer value keeps this many characters at each end, and loses its middle. */
    private static final int KEPT_AT_EACH_END = 100;

    /** What a detail's value is, or each of its values if it is a list. */
    public enum Kind {
        /** The library's or the program's own text, which is shown as it is. */
        PLAIN,
        /** Text that a user typed or put into a file. */
        TYPED,
        /** The name of a player who has a seat. */
        SEATED,
        /** A number or an amount of chips. */
        NUMBER,
        ACTION,
        SIDE_BET
    }

    private final String name;
    private final Kind kind;
    private final String[] items;
    private final boolean isList;
    private final boolean isNumber;

    /** The word before the last item of a list, such as "or"; empty for commas alone. */
    private final String conjunction;

    /** Words a value that is itself a phrase of the catalogue. After serialization only its English remains. */
    private final transient @Nullable Function<Messages, String> phrase;

    public Detail(String name, Kind kind, Object value, String conjunction) {
        this(name, kind, value, conjunction, null);
    }

    private Detail(
            String name, Kind kind, Object value, String conjunction, @Nullable Function<Messages, String> phrase) {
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

    /** Returns a detail that is a number, or the library's own text. */
    public static Detail of(String name, Object value) {
        return new Detail(name, Kind.PLAIN, value, "");
    }

    /** Returns a detail that programs find in English, and that a message shows in its own language. */
    public static Detail phrase(String name, Function<Messages, String> phrase) {
        return new Detail(name, Kind.PLAIN, phrase.apply(Messages.english()), "", phrase);
    }

    /** Returns the detail that tells apart the causes of one code. */
    public static Detail why(Object cause) {
        return of("why", cause);
    }

    public static Detail typed(String name, Object text) {
        return new Detail(name, Kind.TYPED, text, "");
    }

    /** Returns the detail {@code text}, for what a user typed. */
    public static Detail text(String text) {
        return typed("text", text);
    }

    /** Returns the detail {@code player}, for somebody who has a seat. */
    public static Detail player(String name) {
        return new Detail("player", Kind.SEATED, name, "");
    }

    public static Detail action(Object action) {
        return new Detail("action", Kind.ACTION, action, "");
    }

    /** Returns the detail {@code name}, for a side bet that the table offers. */
    public static Detail sideBet(String name) {
        return new Detail("name", Kind.SIDE_BET, name, "");
    }

    /** Returns the detail {@code actions}, for those that the player may choose from. */
    public static Detail actions(Collection<?> legal) {
        return oneOf("actions", Kind.ACTION, legal);
    }

    public static Detail oneOf(String name, Kind kind, Collection<?> choices) {
        return new Detail(name, kind, choices, "or");
    }

    public static Detail allOf(String name, Kind kind, Collection<?> items) {
        return new Detail(name, kind, items, "and");
    }

    public String name() {
        return name;
    }

    public Kind kind() {
        return kind;
    }

    /** Returns the texts of a list, or the one text of any other value. */
    public List<String> items() {
        return List.of(items);
    }

    public String conjunction() {
        return conjunction;
    }

    /** Returns the value in a language, if it is a phrase of the catalogue. */
    public Optional<String> phraseIn(Messages words) {
        return Optional.ofNullable(phrase).map(known -> known.apply(words));
    }

    /** Returns what a program finds among the details: a string, a {@code BigDecimal} or a list of strings. */
    public Object value() {
        if (isList) {
            return items();
        }
        return isNumber ? new BigDecimal(items[0]) : items[0];
    }
}
