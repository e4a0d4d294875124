package io.blackjack.web;

import static java.util.concurrent.CompletableFuture.completedFuture;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.MappingMatch;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Picks the handler for a request's path, and holds those handlers. {@code docs/http.md} describes each route. */
final class Routes {
    private static final String TABLES = "/api/tables";
    private static final Pattern ONE_TABLE =
            Pattern.compile(TABLES + "/(?<key>[^/]+)(?<suffix>|/moves|/rules|/hint|/keys)");

    private static final Pattern SINCE = Pattern.compile("(?:^|&)since=([^&]*)");

    private final TableStore store;
    private final Tables tables;
    private final HintQueue hints;
    private final Duration bodyTimeout;
    private final StaticFiles files = new StaticFiles();

    Routes(TableStore store, Uptime uptime, HintQueue hints, Duration bodyTimeout) {
        this.store = store;
        this.tables = new Tables(store, uptime);
        this.hints = hints;
        this.bodyTimeout = bodyTimeout;
    }

    /**
     * Returns the response to a request. The future never fails, because every failure becomes an error response. If
     * the future is not complete yet, the request has been suspended with {@code startAsync}.
     */
    CompletableFuture<Response> respondTo(HttpServletRequest request) {
        try {
            return route(request).exceptionally(Refusal::responseTo);
        } catch (RuntimeException e) {
            return completedFuture(Refusal.responseTo(e));
        }
    }

    private CompletableFuture<Response> route(HttpServletRequest request) {
        // Under a mapping such as /games/* the servlet path is the prefix. Under the mapping / it is the whole path.
        boolean prefixed = request.getHttpServletMapping().getMappingMatch() == MappingMatch.PATH;
        String mountPath = request.getServletContext().getContextPath() + (prefixed ? request.getServletPath() : "");
        String path = (prefixed ? "" : request.getServletPath()) + Objects.toString(request.getPathInfo(), "");
        Matcher oneTable = ONE_TABLE.matcher(path);
        if (oneTable.matches()) {
            String key = oneTable.group("key");
            return switch (oneTable.group("suffix")) {
                case "/moves" -> post(request, key, body -> tables.move(key, body));
                case "/rules" -> post(request, key, body -> tables.changeRules(key, body));
                case "/hint" -> getHint(request, key);
                case "/keys" -> completedFuture(getKeys(request, key));
                default -> completedFuture(getTable(request, key));
            };
        }
        return switch (path) {
            case TABLES -> postTable(request, mountPath);
            case "/api/presets" -> completedFuture(getPresets(request));
            case "/health" -> completedFuture(getHealth(request));
            default -> completedFuture(getFile(request, mountPath, path));
        };
    }

    private CompletableFuture<Response> postTable(HttpServletRequest request, String mountPath) {
        requirePost(request);
        return BodyReader.read(request, bodyTimeout).thenApply(body -> tables.open(body, mountPath + TABLES + "/"));
    }

    /** Makes the answer only if the client lacks this version, which keeps polling cheap. */
    private Response getTable(HttpServletRequest request, String key) {
        requireGet(request);
        Optional<Long> since = since(request);
        Visit visit = tables.visit(key);
        StoredTable table = visit.table();
        return Response.unlessCached(
                request,
                Long.toString(table.version()),
                () -> since.map(version -> ApiResponses.viewSince(visit, store.historyOf(table, version)))
                        .orElseGet(() -> ApiResponses.view(visit)));
    }

    /** The query is read here, since containers differ in what they do with a malformed one. */
    private static Optional<Long> since(HttpServletRequest request) {
        Matcher since = SINCE.matcher(Objects.toString(request.getQueryString(), ""));
        if (!since.find()) {
            return Optional.empty();
        }
        if (!since.group(1).matches("[0-9]{1,18}")) {
            throw Refusal.invalid("The parameter \"{field}\" must be a version, such as 12.", "since");
        }
        return Optional.of(Long.valueOf(since.group(1)));
    }

    private Response getKeys(HttpServletRequest request, String key) {
        requireGet(request);
        Visit visit = tables.visit(key);
        visit.caller().requireHost();
        return ApiResponses.seatKeys(visit.table());
    }

    private CompletableFuture<Response> getHint(HttpServletRequest request, String key) {
        requireGet(request);
        return hints.hint(tables.visit(key).table().restore().view(), request);
    }

    private CompletableFuture<Response> post(
            HttpServletRequest request, String key, Function<JsonBody, Response> handler) {
        requirePost(request);
        if (request.getHeader("Expect") != null) {
            // The client waits for "100 Continue", so an unknown table can be refused before the body is sent.
            tables.visit(key);
        }
        return BodyReader.read(request, bodyTimeout).thenApply(handler);
    }

    private static Response getPresets(HttpServletRequest request) {
        requireGet(request);
        return ApiResponses.presets();
    }

    private Response getHealth(HttpServletRequest request) {
        requireGet(request);
        store.checkHealth();
        return ApiResponses.healthy();
    }

    /** Looks for the file first, so that an unknown path is a 404 whatever the method. */
    private Response getFile(HttpServletRequest request, String mountPath, String path) {
        Response file = files.serve(request, mountPath, path);
        requireGet(request);
        return file;
    }

    private static void requireGet(HttpServletRequest request) {
        if (!request.getMethod().equals("GET") && !request.getMethod().equals("HEAD")) {
            throw Refusal.wrongMethod("GET, HEAD");
        }
    }

    private static void requirePost(HttpServletRequest request) {
        if (!request.getMethod().equals("POST")) {
            throw Refusal.wrongMethod("POST");
        }
    }
}
