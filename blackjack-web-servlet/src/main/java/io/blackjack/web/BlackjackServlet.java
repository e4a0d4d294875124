package io.blackjack.web;

import io.blackjack.analysis.Analysis;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import javax.sql.DataSource;

/**
 * Blackjack in a browser, and its JSON API. Map it to {@code /*} or to a prefix such as {@code /games/*}, under any
 * context path.
 *
 * <p>Every table lives in the database, so any number of servers may share one. The servlet makes its own two database
 * tables, whose names begin with {@code blackjack_}. <b>They hold every hole card and seed</b>, so keep them from the
 * players.
 *
 * <p>Register it with asynchronous support where you can: a hint that waits its turn then holds no thread of the
 * container, so many more are allowed to wait.
 */
public final class BlackjackServlet extends HttpServlet {
    private static final long serialVersionUID = 1L;

    private final transient TableStore store;
    private final transient Hints hints;
    private final transient Routes routes;

    /**
     * Makes a servlet that keeps up to 100,000 tables, each for 30 days after its last move.
     *
     * @param database SQLite or PostgreSQL, preferably pooled; it stays yours to close
     */
    public BlackjackServlet(DataSource database) {
        this(database, Duration.ofDays(30), 100_000);
    }

    /**
     * Makes a servlet with limits of your own.
     *
     * @param database SQLite or PostgreSQL, preferably pooled; it stays yours to close
     * @param expiry how long a table is kept after its last move
     * @param maxTables how many tables are kept; a request for one more is refused
     * @throws IllegalArgumentException if a limit is not above zero
     */
    public BlackjackServlet(DataSource database, Duration expiry, int maxTables) {
        this(database, expiry, maxTables, new Hints(Analysis::advise, 1000));
    }

    BlackjackServlet(DataSource database, Duration expiry, int maxTables, Hints hints) {
        if (expiry.isNegative() || expiry.isZero() || maxTables < 1) {
            throw new IllegalArgumentException(
                    "expiry and maxTables must be above zero, not " + expiry + " and " + maxTables + ".");
        }
        store = new TableStore(Objects.requireNonNull(database, "database"), expiry, maxTables);
        this.hints = hints;
        routes = new Routes(store, hints);
    }

    /**
     * Makes the database's tables if they are missing. Calling it again does no harm.
     *
     * @throws ServletException if the database cannot be written, or was laid out by a later release
     */
    @Override
    public void init() throws ServletException {
        try {
            store.prepare();
        } catch (SQLException e) {
            throw new ServletException(TableStore.cause(e), e);
        }
    }

    /** Stops the threads that work out hints. */
    @Override
    public void destroy() {
        hints.close();
    }

    /** Answers a request of any method. Whatever is refused gets a JSON error. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // It fails only if the container has ended the request.
    protected void service(HttpServletRequest request, HttpServletResponse response) {
        CompletableFuture<Answer> answer = routes.answer(request);
        if (answer.isDone() || !request.isAsyncSupported()) {
            answer.join().send(request, response);
            return;
        }
        AsyncContext waiting = request.startAsync();
        // Hints keep a time limit of their own, which answers in JSON.
        waiting.setTimeout(0);
        answer.thenAccept(ready -> waiting.start(() -> {
            ready.send(request, response);
            waiting.complete();
        }));
    }
}
