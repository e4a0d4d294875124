package io.blackjack.web;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.blackjack.table.Move;
import io.blackjack.table.Table;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.MappingMatch;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Picks the handler for a request's path, and holds those handlers. {@code docs/http.md} describes each route. */
final class Routes {
    private static final String TABLES = "/api/tables";
    private static final Pattern ONE_TABLE = Pattern.compile(TABLES + "/(?<id>[^/]+)(?<suffix>|/moves|/hint)");

    private final TableStore store;
    private final HintQueue hints;
    private final Duration bodyTimeout;
    private final StaticFiles files = new StaticFiles();

    Routes(TableStore store, HintQueue hints, Duration bodyTimeout) {
        this.store = store;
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
            String id = oneTable.group("id");
            return switch (oneTable.group("suffix")) {
                case "/moves" -> postMove(request, id);
                case "/hint" -> getHint(request, id);
                default -> completedFuture(getTable(request, id));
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
        return BodyReader.read(request, bodyTimeout).thenApply(body -> {
            Table table = ApiRequests.newTable(body);
            String id = store.add(table);
            return ApiResponses.tableOpened(id, table.view()).withLocation(mountPath + TABLES + "/" + id);
        });
    }

    /** Restores the table only if the client lacks this version, which keeps polling cheap. */
    private Response getTable(HttpServletRequest request, String id) {
        requireGet(request);
        TableStore.Row row = store.find(id);
        return Response.unlessCached(
                request,
                Long.toString(row.version()),
                () -> ApiResponses.view(row.restore().view()));
    }

    private CompletableFuture<Response> getHint(HttpServletRequest request, String id) {
        requireGet(request);
        return hints.hint(store.find(id).restore().view(), request);
    }

    private CompletableFuture<Response> postMove(HttpServletRequest request, String id) {
        requirePost(request);
        if (request.getHeader("Expect") != null) {
            // The client waits for "100 Continue", so an unknown table can be refused before the body is sent.
            store.find(id);
        }
        return BodyReader.read(request, bodyTimeout).thenApply(body -> makeMove(id, body));
    }

    private Response makeMove(String id, JsonBody body) {
        long version = body.integer("version").orElseThrow(() -> Refusal.missingField("version"));
        Move move = ApiRequests.move(body);
        Table before = store.find(id).restore();
        if (before.version() != version) {
            throw Refusal.staleVersion(version);
        }
        Table after = before.apply(move);
        // Another request may have changed the table since it was read.
        if (!store.replaceIfAtVersion(id, version, after)) {
            throw Refusal.staleVersion(version);
        }
        return ApiResponses.moveMade(after);
    }

    private static Response getPresets(HttpServletRequest request) {
        requireGet(request);
        return ApiResponses.presets();
    }

    private Response getHealth(HttpServletRequest request) {
        requireGet(request);
        store.ping();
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
