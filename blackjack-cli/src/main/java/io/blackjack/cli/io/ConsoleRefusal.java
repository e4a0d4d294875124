package io.blackjack.cli.io;

import io.blackjack.BlackjackException;
import io.blackjack.BlackjackException.Code;
import io.blackjack.Messages;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;

/** Makes the console's own refusals of what a player typed, in the player's language. */
public final class ConsoleRefusal {
    private ConsoleRefusal() {}

    /**
     * Returns a refusal with a message of the catalogue.
     *
     * @param why the detail that tells this cause from others of the same code
     * @param details the values for the placeholders, which programs also find among the refusal's details
     */
    public static BlackjackException of(Messages words, Code code, String key, String why, Map<String, ?> details) {
        Map<String, Object> shown = new HashMap<>(details);
        shown.replaceAll((name, value) -> value instanceof List<?> items
                ? words.oneOf(items.stream().map(String::valueOf).toList())
                : value);
        BlackjackException refusal = new BlackjackException(code, words.text(key, shown));
        for (String name : new TreeSet<>(details.keySet())) {
            refusal = refusal.with(name, Objects.requireNonNull(details.get(name)));
        }
        return refusal.with("why", why);
    }
}
