package io.blackjack.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import io.blackjack.rules.Chips;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * The JSON object that a request sent. Each getter returns empty for a field that is absent or null, and refuses a
 * field of the wrong type.
 */
final class JsonBody {
    /** Any number of up to 18 digits fits in a long. */
    private static final Pattern INTEGER = Pattern.compile("-?\\d{1,18}");

    /** The lengths are limited so that a number such as 1e999999999 is never written out in full. */
    private static final Pattern WITH_EXPONENT = Pattern.compile("[-.\\d]{1,30}[eE][+-]?\\d{1,2}");

    private static final Gson STRICT_PARSER =
            new GsonBuilder().setStrictness(Strictness.STRICT).create();

    private final JsonObject fields;
    private final Set<String> read = new LinkedHashSet<>();

    private JsonBody(JsonObject fields) {
        this.fields = fields;
    }

    /** Parses a body. An empty one counts as an object without fields. */
    static JsonBody parse(byte[] bytes) {
        return new JsonBody(bytes.length == 0 ? new JsonObject() : parseObject(bytes));
    }

    Optional<String> string(String name) {
        return field(name, "a string", JsonBody::isString).map(JsonElement::getAsString);
    }

    Optional<List<String>> strings(String name) {
        return list(name, "a list of strings", JsonBody::isString, JsonElement::getAsString);
    }

    Optional<Long> integer(String name) {
        return field(name, "a whole number of up to 18 digits", JsonBody::isInteger)
                .map(JsonElement::getAsLong);
    }

    Optional<Chips> amount(String name) {
        return field(name, "a number such as 25 or 7.50", JsonBody::isNumber).map(JsonBody::toChips);
    }

    Optional<List<Chips>> amounts(String name) {
        return list(name, "a list of numbers such as [10, 25]", JsonBody::isNumber, JsonBody::toChips);
    }

    /** Refuses any field that no getter has asked for, unless it is null. */
    void refuseUnreadFields() {
        fields.asMap().forEach((name, value) -> {
            if (!read.contains(name) && !value.isJsonNull()) {
                throw Refusal.invalid(
                        "This request does not take the field \"{field}\". It takes {fields and}.", name, read);
            }
        });
    }

    private <T> Optional<List<T>> list(
            String name, String typeInWords, Predicate<JsonElement> isItem, Function<JsonElement, T> readItem) {
        Predicate<JsonElement> isListOfItems = value ->
                value.isJsonArray() && value.getAsJsonArray().asList().stream().allMatch(isItem);
        return field(name, typeInWords, isListOfItems)
                .map(list ->
                        list.getAsJsonArray().asList().stream().map(readItem).toList());
    }

    private Optional<JsonElement> field(String name, String typeInWords, Predicate<JsonElement> hasType) {
        read.add(name);
        Optional<JsonElement> value = Optional.ofNullable(fields.get(name)).filter(given -> !given.isJsonNull());
        if (value.isPresent() && !hasType.test(value.get())) {
            throw Refusal.invalid("The field \"{field}\" must be " + typeInWords + ".", name);
        }
        return value;
    }

    private static Chips toChips(JsonElement number) {
        // Some JSON libraries write 1000 as 1E+3.
        boolean hasExponent = WITH_EXPONENT.matcher(number.getAsString()).matches();
        return Chips.parse(hasExponent ? number.getAsBigDecimal().toPlainString() : number.getAsString());
    }

    private static boolean isString(JsonElement value) {
        return value.isJsonPrimitive() && value.getAsJsonPrimitive().isString();
    }

    private static boolean isNumber(JsonElement value) {
        return value.isJsonPrimitive() && value.getAsJsonPrimitive().isNumber();
    }

    private static boolean isInteger(JsonElement value) {
        return isNumber(value) && INTEGER.matcher(value.getAsString()).matches();
    }

    private static JsonObject parseObject(byte[] bytes) {
        try {
            String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            if (STRICT_PARSER.fromJson(text, JsonElement.class) instanceof JsonObject object) {
                return object;
            }
            throw Refusal.invalid("The body must be one JSON object.");
        } catch (CharacterCodingException | JsonParseException e) {
            throw Refusal.invalid("The body is not well-formed JSON in UTF-8. Send one JSON object.");
        }
    }
}
