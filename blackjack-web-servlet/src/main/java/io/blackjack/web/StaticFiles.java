package io.blackjack.web;

import static jakarta.servlet.http.HttpServletResponse.SC_FOUND;
import static jakarta.servlet.http.HttpServletResponse.SC_OK;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Serves the pages, with their scripts, styles and images, from the class path folder {@code pages} beside it. */
final class StaticFiles {
    private static final String INDEX = "index.html";

    /** Allows a dot only before the extension, which it captures, so that no path can lead out of the folder. */
    private static final Pattern SAFE_PATH = Pattern.compile("(?:/[a-z0-9-]+){1,8}\\.([a-z]+)");

    private static final Map<String, String> TYPES_BY_EXTENSION = Map.of(
            "html", "text/html;charset=utf-8",
            "css", "text/css;charset=utf-8",
            "js", "text/javascript;charset=utf-8",
            "svg", "image/svg+xml",
            "png", "image/png",
            "webmanifest", "application/manifest+json");

    /** Holds only files that exist, so requests cannot make it grow without limit. */
    private final Map<String, LoadedFile> cache = new ConcurrentHashMap<>();

    private record LoadedFile(String digest, Response response) {}

    /**
     * Returns a file or a folder's index, and refuses any other path.
     *
     * @param mountPath where the servlet is mounted, without a closing slash
     * @param path the rest of the request's path
     */
    Response serve(HttpServletRequest request, String mountPath, String path) {
        LoadedFile file = find(path.endsWith("/") ? path + INDEX : path);
        if (file != null) {
            return Response.unlessCached(request, file.digest(), file::response)
                    .withHeader("Cache-Control", "no-cache");
        }
        if (find(path + "/" + INDEX) != null) {
            // A folder's relative links work only if its address ends in a slash.
            String query = request.getQueryString() == null ? "" : "?" + request.getQueryString();
            return Response.empty(SC_FOUND).withLocation(mountPath + path + "/" + query);
        }
        throw Refusal.unknownPath();
    }

    private @Nullable LoadedFile find(String path) {
        return cache.computeIfAbsent(path, StaticFiles::load);
    }

    private static @Nullable LoadedFile load(String path) {
        Matcher safePath = SAFE_PATH.matcher(path);
        String type = safePath.matches() ? TYPES_BY_EXTENSION.get(safePath.group(1)) : null;
        if (type == null) {
            return null;
        }
        try (InputStream resource = StaticFiles.class.getResourceAsStream("pages" + path)) {
            if (resource == null) {
                return null;
            }
            byte[] bytes = resource.readAllBytes();
            // Only a digest tells releases apart, since a reproducible build gives their files the same date.
            String digest = UUID.nameUUIDFromBytes(bytes).toString();
            Response file = Response.of(SC_OK, type, bytes);
            // This lets Black 7 open offline at its address without the slash too.
            return new LoadedFile(
                    digest,
                    path.equals("/black7/service-worker.js")
                            ? file.withHeader("Service-Worker-Allowed", "../black7")
                            : file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
