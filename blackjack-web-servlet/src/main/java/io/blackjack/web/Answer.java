package io.blackjack.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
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

    private static final int NOT_MODIFIED = 304;
    private static final int BAD_REQUEST = 400;
    private static final Pattern NOT_IN_A_URI = Pattern.compile("[^-\\w/.~%!$&'()*+,;=:@?]+|%(?!\\p{XDigit}{2})");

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

    /** A 304 if the client holds what has that tag, and otherwise the whole answer. */
    static Answer tagged(HttpServletRequest request, Object identity, Supplier<Answer> whole) {
        String tag = "\"" + identity + "\"";
        boolean held = Collections.list(request.getHeaders("If-None-Match")).stream()
                .anyMatch(tags -> tags.contains(tag) || tags.strip().equals("*"));
        return (held ? empty(NOT_MODIFIED) : whole.get()).with("ETag", tag);
    }

    /** Containers give paths decoded, or encoded in part. */
    Answer withLocation(String address) {
        return with(
                "Location",
                NOT_IN_A_URI
                        .matcher(address)
                        .replaceAll(
                                part -> URLEncoder.encode(part.group(), UTF_8).replace("+", "%20")));
    }

    Answer with(String header, String value) {
        Map<String, String> changed = new HashMap<>(headers);
        changed.put(header, value);
        return new Answer(status, changed, body);
    }

    void send(HttpServletRequest request, HttpServletResponse response) {
        response.setStatus(status);
        headers.forEach(response::setHeader);
        try {
            if (status == NOT_MODIFIED) {
                // Sent now, before the container can add a Content-Length of 0.
                response.flushBuffer();
                return;
            }
            boolean head = request.getMethod().equals("HEAD");
            // With its length a refusal would go out at once, before the container can say that a body left unread
            // closes the connection.
            if (head || status < BAD_REQUEST) {
                response.setContentLength(body.length);
            }
            if (!head) {
                response.getOutputStream().write(body);
            }
        } catch (IOException e) {
            // Thrown on, this would have the container log the address, which holds a table's id.
            LOG.debug("A client left before its answer was sent");
        }
    }
}
