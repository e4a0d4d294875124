package io.blackjack.web;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.blackjack.table.Move;
import io.blackjack.table.Table;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.MappingMatch;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds what a request asks for, and does it. */
final class Routes {
    private static final String TABLES = "/api/tables";
    private static final Pattern TABLE = Pattern.compile(TABLES + "/([^/]+)(|/moves|/hint)");

    private final TableStore store;
    private final Hints hints;
    private final Pages pages = new Pages();

    Routes(TableStore store, Hints hints) {
        this.store = store;
        this.hints = hints;
    }

    /** Never fails, since a failure too has an answer. What is not ready at once has suspended the request. */
    CompletableFuture<Answer> answer(HttpServletRequest request) {
        try {
            return route(request).exceptionally(Refusal::answerTo);
        } catch (RuntimeException e) {
            return completedFuture(Refusal.answerTo(e));
        }
    }

    private CompletableFuture<Answer> route(HttpServletRequest request) {
        boolean prefixed = request.getHttpServletMapping().getMappingMatch() == MappingMatch.PATH;
        String root = request.getServletContext().getContextPath() + (prefixed ? request.getServletPath() : "");
        String path = (prefixed ? "" : request.getServletPath()) + Objects.toString(request.getPathInfo(), "");
        Matcher table = TABLE.matcher(path);
        if (table.matches()) {
            String id = table.group(1);
            return switch (table.group(2)) {
                case "/moves" -> move(request, id);
                case "/hint" -> hints.about(find(request, id).table().view(), request);
                default -> completedFuture(look(request, id));
            };
        }
        return switch (path) {
            case TABLES -> open(request, root);
            case "/api/presets" -> completedFuture(presets(request));
            case "/health" -> completedFuture(health(request));
            default -> completedFuture(page(request, root, path));
        };
    }

    private CompletableFuture<Answer> open(HttpServletRequest request, String root) {
        requirePost(request);
        return Upload.of(request).thenApply(Moves::open).thenApply(table -> {
            String id = store.add(table);
            return Replies.opened(id, table.view()).withLocation(root + TABLES + "/" + id);
        });
    }

    /** A table that the client holds already is not even restored. */
    private Answer look(HttpServletRequest request, String id) {
        TableStore.Row row = find(request, id);
        return Answer.tagged(
                request,
                row.version(),
                () -> Answer.json(200, row.table().view().toJson()));
    }

    private TableStore.Row find(HttpServletRequest request, String id) {
        requireGet(request);
        return store.find(id);
    }

    private CompletableFuture<Answer> move(HttpServletRequest request, String id) {
        requirePost(request);
        if (request.getHeader("Expect") != null) {
            // A body for no table is not invited.
            store.find(id);
        }
        return Upload.of(request).thenApply(body -> move(id, body));
    }

    private Answer move(String id, Body body) {
        long version = body.integer("version").orElseThrow(() -> Body.missing("version"));
        Move move = Moves.read(body);
        Table before = store.find(id).table();
        if (before.version() != version) {
            throw Refusal.stale(version);
        }
        Table after = before.apply(move);
        if (!store.replace(id, version, after)) {
            throw Refusal.stale(version);
        }
        return Answer.json(200, after.toJson());
    }

    private static Answer presets(HttpServletRequest request) {
        requireGet(request);
        return Replies.presets();
    }

    private Answer health(HttpServletRequest request) {
        requireGet(request);
        store.ping();
        return Replies.healthy();
    }

    private Answer page(HttpServletRequest request, String root, String path) {
        Answer page = pages.find(request, root, path);
        requireGet(request);
        return page;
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
