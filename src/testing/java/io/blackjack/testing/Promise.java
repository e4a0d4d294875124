package io.blackjack.testing;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An answer that a release gave, and that every later one must give too. Objects may gain fields, prose may be
 * reworded, the rules may be told in more sentences, a refusal may list more commands or keys, and an expected value
 * may be rounded differently.
 */
public record Promise(JsonElement recorded) {
    private static final Set<String> PROSE = Set.of("message", "description", "text", "remarks");
    private static final List<String> SENTENCES_OF_THE_RULES = List.of("house", "lines");
    private static final Set<String> KNOWN_WORDS = Set.of("choices");
    private static final Set<String> EXPECTED_VALUES = Set.of("ev", "cost");
    private static final BigDecimal ROUNDING = new BigDecimal("1e-9");

    /** Says where an answer departs from the promise, if anywhere. */
    public List<String> breaches(JsonElement answer) {
        return breaches(List.of(), recorded, answer).toList();
    }

    private static Stream<String> breaches(List<String> path, JsonElement promised, JsonElement given) {
        if (promised instanceof JsonObject fields && given instanceof JsonObject found) {
            return fields.keySet().stream()
                    .flatMap(name -> breaches(down(path, name), fields.get(name), found.get(name)));
        }
        if (path.equals(SENTENCES_OF_THE_RULES)
                && given instanceof JsonArray found
                && found.size() >= promised.getAsJsonArray().size()) {
            return found.asList().stream().flatMap(line -> breaches(down(path, "text"), new JsonPrimitive(""), line));
        }
        if (promised instanceof JsonArray items
                && given instanceof JsonArray found
                && isListOfKnownWords(path)
                && found.asList().containsAll(items.asList())) {
            return Stream.empty();
        }
        if (promised instanceof JsonArray items && given instanceof JsonArray found && items.size() == found.size()) {
            return IntStream.range(0, items.size())
                    .boxed()
                    .flatMap(index -> breaches(down(path, index.toString()), items.get(index), found.get(index)));
        }
        return agree(path, promised, given)
                ? Stream.empty()
                : Stream.of(
                        String.join(".", path) + " was " + promised + " and is " + (given == null ? "gone" : given));
    }

    private static boolean agree(List<String> path, JsonElement promised, JsonElement given) {
        if (promised instanceof JsonPrimitive value && given instanceof JsonPrimitive found) {
            if (value.isNumber() && found.isNumber()) {
                BigDecimal allowed = path.stream().anyMatch(EXPECTED_VALUES::contains) ? ROUNDING : BigDecimal.ZERO;
                BigDecimal apart = value.getAsBigDecimal().subtract(found.getAsBigDecimal());
                return apart.abs().compareTo(allowed) <= 0;
            }
            if (isProse(path)) {
                return found.isString();
            }
        }
        return promised.equals(given);
    }

    /** A refusal's details are facts, whatever they are called: its {@code text} is what the user typed. */
    private static boolean isProse(List<String> path) {
        return !path.contains("details") && path.stream().anyMatch(PROSE::contains);
    }

    private static boolean isListOfKnownWords(List<String> path) {
        return path.contains("details") && KNOWN_WORDS.contains(path.get(path.size() - 1));
    }

    private static List<String> down(List<String> path, String step) {
        return Stream.concat(path.stream(), Stream.of(step)).toList();
    }
}
