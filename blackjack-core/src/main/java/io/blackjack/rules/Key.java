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
 * One key of the rules' notation, such as {@code decks}. {@link Keys} defines them all.
 *
 * @param index the key's position in {@link Keys#ALL}
 * @param defaultText the key's value in {@code casino}, and so in any rules that do not set it
 * @param meaning what the key is about, for a list of the keys
 * @param phrase gives the key's part of the description of some rules, which is empty if there is nothing to tell
 */
record Key<T>(
        int index,
        String name,
        String defaultText,
        ValueType<T> type,
        String meaning,
        Function<Rules, String> phrase,
        List<Shorthand> shorthands) {
    /** A key's value, with the one way in which it is written. */
    record Setting<V>(V value, String text) {}

    /** Reads a value as it was typed, or refuses it and says what the key takes. */
    Setting<T> read(String typed) {
        String text = acceptedSpelling(typed.toLowerCase(Locale.ROOT)).orElseThrow(() -> refusal(typed, ""));
        try {
            T value = type.reader().apply(text);
            return new Setting<>(value, type.writer().apply(value));
        } catch (BlackjackException e) {
            throw refusal(typed, " " + e.getMessage());
        }
    }

    /** Returns the meaning, with any shorthand after it in brackets. */
    String meaningWithShorthand() {
        return shorthands.isEmpty()
                ? meaning
                : meaning + " (" + String.join(", ", ImmutableList.map(shorthands, Shorthand::shown)) + ")";
    }

    /** Makes the refusal of a value. The advice is empty, or a space and a further sentence. */
    BlackjackException refusal(String typed, String advice) {
        return Refusal.of(
                INVALID,
                "The rule {key} cannot be \"{text}\". It takes {allowed}." + advice,
                name,
                typed(typed),
                type.allowed());
    }

    @Override
    public String toString() {
        return name;
    }

    /** Finds a spelling that the key's type accepts. People also write true and false, and a ratio as 3/2. */
    private Optional<String> acceptedSpelling(String typed) {
        if (typed.equals(defaultText) || type.accepts(typed)) {
            return Optional.of(typed);
        }
        List<String> synonyms = switch (typed) {
            case "true", "yes" -> List.of("yes", "peek");
            case "false", "no", "none" -> List.of("no", ValueType.NONE);
            default -> List.of(typed.replace('/', ':'));
        };
        return synonyms.stream().filter(type::accepts).findFirst();
    }
}
