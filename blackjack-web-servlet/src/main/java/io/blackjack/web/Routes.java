package io.blackjack.web;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.blackjack.table.Move;
import io.blackjack.table.Table;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.MappingMatch;
import java.sql.SQLException;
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

    /** Never fails, since a failure too has an answer. Only a hint is not ready at once. */
    CompletableFuture<Answer> answer(HttpServletRequest request) {
        try {
            return route(request).exceptionally(Refusal::answerTo);
        } catch (SQLException | RuntimeException e) {
            return completedFuture(Refusal.answerTo(e));
        }
    }

    private CompletableFuture<Answer> route(HttpServletRequest request) throws SQLException {
        boolean prefixed = request.getHttpServletMapping().getMappingMatch() == MappingMatch.PATH;
        String root = request.getServletContext().getContextPath() + (prefixed ? request.getServletPath() : "");
        String path = (prefixed ? "" : request.getServletPath()) + Objects.toString(request.getPathInfo(), "");
        Matcher table = TABLE.matcher(path);
        if (!table.matches()) {
            return completedFuture(
                    switch (path) {
                        case TABLES -> open(request, root);
                        case "/api/presets" -> presets(request);
                        case "/health" -> health(request);
                        default -> page(request, root, path);
                    });
        }
        String id = table.group(1);
        return switch (table.group(2)) {
            case "/moves" -> completedFuture(move(request, id));
            case "/hint" -> hints.about(look(request, id).view(), !request.isAsyncSupported());
            default -> completedFuture(Answer.json(200, look(request, id).view().toJson()));
        };
    }

    private Answer open(HttpServletRequest request, String root) throws SQLException {
        requirePost(request);
        Table table = Moves.open(Body.of(request));
        String id = store.add(table);
        return Replies.opened(id, table.view()).with("Location", root + TABLES + "/" + id);
    }

    private Table look(HttpServletRequest request, String id) throws SQLException {
        requireGet(request);
        return store.find(id);
    }

    private Answer move(HttpServletRequest request, String id) throws SQLException {
        requirePost(request);
        Body body = Body.of(request);
        long version = body.integer("version").orElseThrow(() -> Body.missing("version"));
        Move move = Moves.read(body);
        Table before = store.find(id);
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

    private Answer health(HttpServletRequest request) throws SQLException {
        requireGet(request);
        store.ping();
        return Replies.healthy();
    }

    private Answer page(HttpServletRequest request, String root, String path) {
        Answer page = pages.find(root, path, Objects.toString(request.getHeader("If-None-Match"), ""));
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
