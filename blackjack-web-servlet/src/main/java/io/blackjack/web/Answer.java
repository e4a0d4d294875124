package io.blackjack.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An immutable HTTP answer. */
final class Answer {
    private static final Logger LOG = LoggerFactory.getLogger(Answer.class);
    private static final Map<String, String> ALWAYS = Map.of(
            "Content-Security-Policy",
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
                    + " manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none';"
                    + " frame-ancestors 'none'",
            "X-Content-Type-Options",
            "nosniff",
            "Referrer-Policy",
            "no-referrer",
            "Cache-Control",
            "no-store");

    private final int status;
    private final Map<String, String> headers;
    private final byte[] body;

    private Answer(int status, Map<String, String> headers, byte[] body) {
        this.status = status;
        this.headers = headers;
        this.body = body;
    }

    static Answer empty(int status) {
        return new Answer(status, ALWAYS, new byte[0]);
    }

    static Answer of(int status, String type, byte[] body) {
        return new Answer(status, ALWAYS, body).with("Content-Type", type);
    }

    /** The core's object, and after its fields those that only the servlet has. */
    static Answer json(int status, String json, JsonObject more) {
        return json(
                status,
                json.substring(0, json.length() - 1) + "," + more.toString().substring(1));
    }

    static Answer json(int status, String json) {
        return of(status, "application/json", (json + "\n").getBytes(UTF_8));
    }

    Answer with(String header, String value) {
        Map<String, String> changed = new HashMap<>(headers);
        changed.put(header, value);
        return new Answer(status, changed, body);
    }

    void send(HttpServletRequest request, HttpServletResponse response) {
        response.setStatus(status);
        headers.forEach(response::setHeader);
        if (body.length == 0) {
            return;
        }
        response.setContentLength(body.length);
        try {
            if (!request.getMethod().equals("HEAD")) {
                response.getOutputStream().write(body);
            }
        } catch (IOException e) {
            // Thrown on, this would have the container log the address, which holds a table's id.
            LOG.debug("A client left before its answer was sent");
        }
    }
}
