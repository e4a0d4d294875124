package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.internal.Refusal.typed;

import io.blackjack.BlackjackException;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/**
 * One key of the rules' notation. {@link Keys} defines them all.
 *
 * @param index its place among the keys
 * @param usual its value in {@code casino}, and so wherever it is not named
 * @param meaning what it is about, for a list of the keys
 * @param phrase what a player must be told of it under some rules; empty if nothing
 */
record Key<T>(
        int index,
        String name,
        String usual,
        Values<T> values,
        String meaning,
        Function<Rules, String> phrase,
        List<Shorthand> shorthand) {
    /** A value with its one spelling. */
    record Setting(String text, Object value) {}

    Setting read(String typed) {
        String lower = spelling(typed.toLowerCase(Locale.ROOT)).orElseThrow(() -> refusal(typed, ""));
        try {
            T value = values.reader().apply(lower);
            return new Setting(values.writer().apply(value), value);
        } catch (BlackjackException e) {
            throw refusal(typed, " " + e.getMessage());
        }
    }

    /** The meaning, and any shorthand. */
    String explanation() {
        return shorthand.isEmpty()
                ? meaning
                : meaning + " (" + String.join(", ", ImmutableList.map(shorthand, Shorthand::shown)) + ")";
    }

    /** A value may also be true or false, and a ratio 3/2. */
    private Optional<String> spelling(String typed) {
        if (typed.equals(usual) || typed.matches(values.form())) {
            return Optional.of(typed);
        }
        List<String> meant = switch (typed) {
            case "true", "yes" -> List.of("yes", "peek");
            case "false", "no", "none" -> List.of("no", Values.NONE);
            default -> List.of(typed.replace('/', ':'));
        };
        return meant.stream().filter(word -> word.matches(values.form())).findFirst();
    }

    BlackjackException refusal(String typed, String advice) {
        return Refusal.of(
                INVALID,
                "The rule {key} cannot be \"{text}\". It takes {allowed}." + advice,
                name,
                typed(typed),
                values.allowed());
    }

    @Override
    public String toString() {
        return name;
    }
}
