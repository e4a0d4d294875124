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
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The JSON object of a request. A field that is null counts as absent, and one of the wrong type is refused. */
final class Body {

    private static final Pattern INTEGER = Pattern.compile("-?\\d{1,18}");
    private static final Pattern WITH_EXPONENT = Pattern.compile("[-.\\d]{1,30}[eE][+-]?\\d{1,2}");
    private static final Gson STRICT =
            new GsonBuilder().setStrictness(Strictness.STRICT).create();

    private final JsonObject fields;

    private Body(JsonObject fields) {
        this.fields = fields;
    }

    static Body parse(byte[] bytes) {
        return new Body(bytes.length == 0 ? new JsonObject() : object(bytes));
    }

    static Refusal missing(String name) {
        return Refusal.invalid("The field \"{field}\" is required.", name);
    }

    Optional<String> text(String name) {
        return field(name, "a string", Body::isText).map(JsonElement::getAsString);
    }

    Optional<List<String>> texts(String name) {
        return field(name, "a list of strings", Body::isTexts)
                .map(list -> list.getAsJsonArray().asList().stream()
                        .map(JsonElement::getAsString)
                        .toList());
    }

    Optional<Long> integer(String name) {
        return field(name, "a whole number of up to 18 digits", Body::isInteger).map(JsonElement::getAsLong);
    }

    Optional<Chips> amount(String name) {
        return field(name, "a number such as 25 or 7.50", Body::isNumber).map(number -> {
            // Some JSON libraries write 1000 as 1E+3.
            boolean exponent = WITH_EXPONENT.matcher(number.getAsString()).matches();
            return Chips.parse(exponent ? number.getAsBigDecimal().toPlainString() : number.getAsString());
        });
    }

    private Optional<JsonElement> field(String name, String type, Predicate<JsonElement> fits) {
        Optional<JsonElement> value = Optional.ofNullable(fields.get(name)).filter(given -> !given.isJsonNull());
        if (value.isPresent() && !fits.test(value.get())) {
            throw Refusal.invalid("The field \"{field}\" must be " + type + ".", name);
        }
        return value;
    }

    private static boolean isText(JsonElement value) {
        return value.isJsonPrimitive() && value.getAsJsonPrimitive().isString();
    }

    private static boolean isTexts(JsonElement value) {
        return value.isJsonArray() && value.getAsJsonArray().asList().stream().allMatch(Body::isText);
    }

    private static boolean isNumber(JsonElement value) {
        return value.isJsonPrimitive() && value.getAsJsonPrimitive().isNumber();
    }

    private static boolean isInteger(JsonElement value) {
        return isNumber(value) && INTEGER.matcher(value.getAsString()).matches();
    }

    private static JsonObject object(byte[] bytes) {
        try {
            String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            if (STRICT.fromJson(text, JsonElement.class) instanceof JsonObject object) {
                return object;
            }
            throw Refusal.invalid("The body must be one JSON object.");
        } catch (CharacterCodingException | JsonParseException e) {
            throw Refusal.invalid("The body is not well-formed JSON in UTF-8. Send one JSON object.");
        }
    }
}
