package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * One key of the rules' notation, such as {@code decks}. {@link Keys} defines them all.
 *
 * @param index the key's position in {@link Keys#ALL}
 * @param defaultText the key's value in {@code casino}, and so in any rules that do not set it
 * @param meaning what the key is about, for a list of the keys
 */
record Key<T>(
        int index, String name, String defaultText, ValueType<T> type, String meaning, List<Shorthand> shorthands) {

    /** A key's value, with the one way in which it is written. */
    record Setting<V>(V value, String text) {}

    /** Reads a value as it was typed, or refuses it and says what the key takes. */
    Setting<T> read(String typed) {
        String text = acceptedSpelling(typed.toLowerCase(Locale.ROOT)).orElseThrow(() -> refusal(typed));
        try {
            T value = type.reader().apply(text);
            return new Setting<>(value, type.writer().apply(value));
        } catch (BlackjackException e) {
            throw refusal("refusal.rules.value-with-advice", typed, Detail.phrase("advice", e::getMessage));
        }
    }

    /** Returns the meaning, with any shorthand after it in brackets. */
    String meaningWithShorthand() {
        return shorthands.isEmpty()
                ? meaning
                : meaning + " (" + String.join(", ", Lists.map(shorthands, Shorthand::shown)) + ")";
    }

    /** Returns the refusal of a value that the key does not take. */
    BlackjackException refusal(String typed) {
        return refusal("refusal.rules.value", typed);
    }

    private BlackjackException refusal(String message, String typed, Detail... more) {
        List<Detail> details = new ArrayList<>(List.of(
                Detail.of("key", name),
                Detail.text(typed),
                Detail.phrase("allowed", type.allowed()),
                Detail.why("rule-value")));
        details.addAll(List.of(more));
        return new BlackjackException(INVALID, message, details.toArray());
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
