package io.blackjack.web.browser;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Serves one folder on loopback as any static host might: deep in a site, cacheable, and under a strict policy. */
final class StaticHost implements AutoCloseable {
    static final Path BLACK7 = Path.of("target/black7");
    static final Path CONCENTRATION = Path.of("target/classes/io/blackjack/web/pages/concentration");

    private static final String FOLDER = "/some/where/";
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
            + "connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'; "
            + "frame-ancestors 'none'";
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html",
            "css", "text/css",
            "js", "text/javascript",
            "svg", "image/svg+xml",
            "png", "image/png",
            "webmanifest", "application/manifest+json");

    private final Path files;
    private final HttpServer server;
    private final Map<String, Integer> sizesServed = new ConcurrentHashMap<>();

    StaticHost(Path files) {
        this.files = files;
        try {
            server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext(FOLDER, this::answer);
        server.start();
    }

    String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + FOLDER;
    }

    /** The uncompressed size of the files asked for so far, each counted once. */
    int bytesServed() {
        return sizesServed.values().stream().mapToInt(Integer::intValue).sum();
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String asked = exchange.getRequestURI().getPath().substring(FOLDER.length());
            String name = asked.isEmpty() ? "index.html" : asked;
            if (name.contains("/") || !Files.isRegularFile(files.resolve(name))) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            byte[] body = Files.readAllBytes(files.resolve(name));
            sizesServed.put(name, body.length);
            exchange.getResponseHeaders().set("Content-Type", TYPES.get(name.substring(name.lastIndexOf('.') + 1)));
            exchange.getResponseHeaders().set("Content-Security-Policy", POLICY);
            exchange.getResponseHeaders().set("Cache-Control", "max-age=3600");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
