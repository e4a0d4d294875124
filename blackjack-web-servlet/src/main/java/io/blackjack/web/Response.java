package io.blackjack.web;

import static jakarta.servlet.http.HttpServletResponse.SC_BAD_REQUEST;
import static jakarta.servlet.http.HttpServletResponse.SC_NOT_MODIFIED;
import static java.nio.charset.StandardCharsets.UTF_8;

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

/** An HTTP response as an immutable value, so that it can be made on one thread, kept, and sent on another. */
final class Response {
    private static final Logger LOG = LoggerFactory.getLogger(Response.class);
    private static final Map<String, String> DEFAULT_HEADERS = Map.of(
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

    /** Matches characters that a URI cannot hold, and a percent sign that does not begin an escape. */
    private static final Pattern NEEDS_ESCAPING = Pattern.compile("[^-\\w/.~%!$&'()*+,;=:@?]+|%(?!\\p{XDigit}{2})");

    private final int status;
    private final Map<String, String> headers;
    private final byte[] body;

    private Response(int status, Map<String, String> headers, byte[] body) {
        this.status = status;
        this.headers = headers;
        this.body = body;
    }

    static Response empty(int status) {
        return new Response(status, DEFAULT_HEADERS, new byte[0]);
    }

    static Response of(int status, String contentType, byte[] body) {
        return new Response(status, DEFAULT_HEADERS, body).withHeader("Content-Type", contentType);
    }

    static Response json(int status, String json) {
        return of(status, "application/json", (json + "\n").getBytes(UTF_8));
    }

    /**
     * Answers a conditional GET: with 304 if the client already has this version, and otherwise with the full response.
     *
     * @param version becomes the ETag, in quotes
     */
    static Response unlessCached(HttpServletRequest request, String version, Supplier<Response> full) {
        String etag = "\"" + version + "\"";
        boolean cached = Collections.list(request.getHeaders("If-None-Match")).stream()
                .anyMatch(etags -> etags.contains(etag) || etags.strip().equals("*"));
        return (cached ? empty(SC_NOT_MODIFIED) : full.get()).withHeader("ETag", etag);
    }

    /** Adds a Location header. It escapes what is not yet escaped, since containers differ in how much they decode. */
    Response withLocation(String address) {
        String escaped = NEEDS_ESCAPING
                .matcher(address)
                .replaceAll(match -> URLEncoder.encode(match.group(), UTF_8).replace("+", "%20"));
        return withHeader("Location", escaped);
    }

    Response withHeader(String name, String value) {
        Map<String, String> changed = new HashMap<>(headers);
        changed.put(name, value);
        return new Response(status, changed, body);
    }

    void send(HttpServletRequest request, HttpServletResponse target) {
        target.setStatus(status);
        headers.forEach(target::setHeader);
        try {
            if (status == SC_NOT_MODIFIED) {
                // Flushing sends the headers before the container can add a Content-Length of 0.
                target.flushBuffer();
                return;
            }
            boolean headersOnly = request.getMethod().equals("HEAD");
            // An error gets no length. With one it would be sent at once, before the container could add
            // "Connection: close" for a request whose body was left unread.
            if (headersOnly || status < SC_BAD_REQUEST) {
                target.setContentLength(body.length);
            }
            if (!headersOnly) {
                target.getOutputStream().write(body);
            }
        } catch (IOException e) {
            // If this were rethrown, the container would log the address, which holds a table's id.
            LOG.debug("A client left before its answer was sent");
        }
    }
}
