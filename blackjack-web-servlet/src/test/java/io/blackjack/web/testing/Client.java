package io.blackjack.web.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.util.Map;
import java.util.random.RandomGenerator;

/**
 * Speaks real HTTP to one server. Single quotes in a body stand for double ones.
 *
 * @param address with its closing slash
 */
public record Client(String address) {
    private static final int READ_TIMEOUT_MILLIS = 60_000;

    static {
        // If the JDK sent a POST again by itself, that would hide a lost answer.
        System.setProperty("sun.net.http.retryPost", "false");
        System.setProperty("http.maxConnections", "2000");
    }

    public Reply get(String path) {
        return send("GET", path, Map.of(), null);
    }

    public Reply post(String path, String json) {
        byte[] body = json.replace('\'', '"').getBytes(UTF_8);
        return send("POST", path, Map.of("Content-Type", "application/json"), body);
    }

    /** Opens a table and returns its id. */
    public String open(String json) {
        return post("api/tables", json).expect(201).at("id");
    }

    public Reply getTable(String id) {
        return get("api/tables/" + id);
    }

    public Reply since(String id, long version) {
        return get("api/tables/" + id + "?since=" + version);
    }

    public Reply changeRules(String id, String rules) {
        return post(
                "api/tables/" + id + "/rules", "{'version': " + getTable(id).version() + ", 'rules': '" + rules + "'}");
    }

    public Reply hint(String id) {
        return get("api/tables/" + id + "/hint");
    }

    /** Sends fields such as {@code 'move': 'hit'} with the table's present version. */
    public Reply move(String id, String fields) {
        return move(id, getTable(id).version(), fields);
    }

    public Reply move(String id, long version, String fields) {
        return post("api/tables/" + id + "/moves", "{'version': " + version + ", " + fields + "}");
    }

    /** Makes any move that the view allows, at a table with bets and one seat that has chips enough. */
    public Reply moveAtRandom(String id, JsonObject view, RandomGenerator random) {
        JsonArray actions = view.getAsJsonArray("actions");
        JsonObject seat = view.getAsJsonArray("seats").get(0).getAsJsonObject();
        String betweenRounds = seat.get("nextBet").getAsInt() == 0 ? "'bet', 'amount': 10" : "'deal'";
        Object move = actions.isEmpty() ? betweenRounds : actions.get(random.nextInt(actions.size()));
        return move(id, view.get("version").getAsLong(), "'move': " + move);
    }

    public Reply send(String method, String path, Map<String, String> headers, byte[] body) {
        try {
            HttpURLConnection http =
                    (HttpURLConnection) URI.create(address + path).toURL().openConnection(Proxy.NO_PROXY);
            http.setRequestMethod(method);
            http.setInstanceFollowRedirects(false);
            http.setReadTimeout(READ_TIMEOUT_MILLIS);
            headers.forEach(http::setRequestProperty);
            if (body != null) {
                http.setDoOutput(true);
                http.getOutputStream().write(body);
            }
            int status = http.getResponseCode();
            try (InputStream answer = status < 400 ? http.getInputStream() : http.getErrorStream()) {
                String text = answer == null ? "" : new String(answer.readAllBytes(), UTF_8);
                return new Reply(status, http.getHeaderFields(), text);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
