package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import java.util.Locale;
import java.util.function.Function;

/**
 * One key of the rules' notation. {@link Keys} defines them all.
 *
 * @param index its place among the keys
 * @param usual its value in {@code casino}, and so wherever it is not named
 * @param meaning what it is about, for a list of the keys
 * @param phrase what a player must be told of it under some rules; empty if nothing
 */
record Key<T>(int index, String name, String usual, Values<T> values, String meaning, Function<Rules, String> phrase) {
    /** A value with its one spelling. */
    record Setting(String text, Object value) {}

    Setting read(String typed) {
        String lower = typed.toLowerCase(Locale.ROOT);
        if (!lower.equals(usual) && !lower.matches(values.form())) {
            throw refusal(typed, "");
        }
        try {
            T value = values.reader().apply(lower);
            return new Setting(values.writer().apply(value), value);
        } catch (BlackjackException e) {
            throw refusal(typed, " " + e.getMessage());
        }
    }

    BlackjackException refusal(String typed, String advice) {
        return new BlackjackException(
                INVALID,
                "The rule {key} cannot be \"{text}\". It takes {allowed}." + advice,
                name,
                typed,
                values.allowed());
    }

    @Override
    public String toString() {
        return name;
    }
}
