package io.blackjack.web;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The static files, from the class path folder {@code pages} beside this class. */
final class Pages {
    private static final String INDEX = "index.html";
    private static final Pattern FILE = Pattern.compile("(?:/[a-z0-9-]+){1,8}\\.([a-z]+)");
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html;charset=utf-8",
            "css", "text/css;charset=utf-8",
            "js", "text/javascript;charset=utf-8",
            "svg", "image/svg+xml",
            "png", "image/png",
            "webmanifest", "application/manifest+json");

    /** Holds only files that exist, so requests cannot make it grow. */
    private final Map<String, Page> loaded = new ConcurrentHashMap<>();

    private record Page(UUID tag, Answer whole) {}

    Answer find(HttpServletRequest request, String root, String path) {
        String query = request.getQueryString() == null ? "" : "?" + request.getQueryString();
        return file(path.endsWith("/") ? path + INDEX : path)
                .map(page -> Answer.tagged(request, page.tag(), page::whole).with("Cache-Control", "no-cache"))
                // Without its slash, a folder's relative links would miss.
                .or(() ->
                        file(path + "/" + INDEX).map(page -> Answer.empty(302).withLocation(root + path + "/" + query)))
                .orElseThrow(Refusal::unknownPath);
    }

    private Optional<Page> file(String path) {
        return Optional.ofNullable(loaded.computeIfAbsent(path, Pages::load));
    }

    private static @Nullable Page load(String path) {
        Matcher name = FILE.matcher(path);
        String type = name.matches() ? TYPES.get(name.group(1)) : null;
        if (type == null) {
            return null;
        }
        try (InputStream file = Pages.class.getResourceAsStream("pages" + path)) {
            if (file == null) {
                return null;
            }
            byte[] bytes = file.readAllBytes();
            // A digest, since a reproducible build gives the files of every release the same date.
            return new Page(UUID.nameUUIDFromBytes(bytes), Answer.of(200, type, bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
