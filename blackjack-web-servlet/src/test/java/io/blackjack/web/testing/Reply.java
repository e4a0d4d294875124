package io.blackjack.web.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.Map;

/** What a server answered. */
public record Reply(int status, Map<String, List<String>> headers, String text) {
    public JsonObject json() {
        return JsonParser.parseString(text).getAsJsonObject();
    }

    /** Follows a path such as {@code seats.0.chips}, and gives a string bare and anything else as JSON. */
    public String at(String path) {
        JsonElement value = json();
        for (String step : path.split("\\.")) {
            value = value.isJsonArray()
                    ? value.getAsJsonArray().get(Integer.parseInt(step))
                    : value.getAsJsonObject().get(step);
            assertThat(value).as("%s in %s", path, text).isNotNull();
        }
        return value.isJsonPrimitive() ? value.getAsString() : value.toString();
    }

    public long version() {
        return Long.parseLong(at("version"));
    }

    public String header(String name) {
        return headers.entrySet().stream()
                .filter(header -> name.equalsIgnoreCase(header.getKey()))
                .map(header -> header.getValue().get(0))
                .findFirst()
                .orElse("");
    }

    /** Returns the view alone, as a later GET gives it. */
    public JsonObject view() {
        JsonObject view = json();
        view.remove("id");
        view.remove("events");
        view.remove("results");
        view.remove("key");
        return view;
    }

    public Reply expect(int expected) {
        assertThat(status).as(text).isEqualTo(expected);
        return this;
    }

    public Reply expect(int expected, String code) {
        assertThat(expect(expected).header("Content-Type")).isEqualTo("application/json");
        assertThat(at("error.code")).as(text).isEqualTo(code);
        assertThat(at("error.message")).matches(".+[.?]").doesNotContain("Exception");
        return this;
    }
}
