package io.blackjack.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.blackjack.testing.Promise;
import io.blackjack.web.testing.Reply;
import io.blackjack.web.testing.ServletHost;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;

/**
 * Sends recorded requests again, and holds the server to the recorded answers.
 *
 * <p>A step has a {@code method}, a {@code path} and perhaps {@code requestHeaders}. It may have a {@code request},
 * which is JSON or a string of raw text, with its content {@code type} and a number of spaces as {@code padding}. It
 * expects a {@code status}, {@code headers} and an {@code answer}. Anywhere in it, <code>{id}</code> stands for the
 * table opened last. A step with {@code sql} changes the database instead.
 */
final class Replay {
    private static final String ID = "{id}";

    private final ServletHost host;
    private String opened = ID;

    Replay(ServletHost host) {
        this.host = host;
    }

    void play(JsonObject step) {
        if (step.has("sql")) {
            host.sql(step.get("sql").getAsString());
            return;
        }
        String method = step.get("method").getAsString();
        String path = step.get("path").getAsString().replace(ID, opened);
        String call = method + " " + path + (step.has("request") ? " " + step.get("request") : "");

        Reply reply = send(method, path, step);

        assertThat(reply.status())
                .as("%s: %s", call, reply.text())
                .isEqualTo(step.get("status").getAsInt());
        if (reply.status() == 201) {
            opened = reply.at("id");
            assertThat(opened).matches("[0-9a-f]{32}");
        }
        // The recorded server was mounted at the root.
        String mount = URI.create(host.client().address()).getPath();
        step.getAsJsonObject("headers")
                .asMap()
                .forEach((name, value) -> assertThat(reply.header(name))
                        .as("%s: %s", call, name)
                        .isEqualTo(value.getAsString().replace(ID, opened).replaceFirst("^/", mount)));
        if (step.has("answer")) {
            JsonElement answer =
                    JsonParser.parseString(step.get("answer").toString().replace(ID, opened));
            assertThat(new Promise(answer).breaches(reply.json())).as(call).isEmpty();
        }
    }

    private Reply send(String method, String path, JsonObject step) {
        Map<String, String> headers = new HashMap<>();
        if (step.has("requestHeaders")) {
            step.getAsJsonObject("requestHeaders")
                    .asMap()
                    .forEach((name, value) -> headers.put(name, value.getAsString()));
        }
        if (!step.has("request")) {
            return host.client().send(method, path, headers, null);
        }
        JsonElement request = step.get("request");
        headers.put("Content-Type", step.has("type") ? step.get("type").getAsString() : "application/json");
        String body = (request.isJsonPrimitive() ? request.getAsString() : request.toString())
                + " ".repeat(step.has("padding") ? step.get("padding").getAsInt() : 0);
        return host.client().send(method, path, headers, body.getBytes(UTF_8));
    }
}
