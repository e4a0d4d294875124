package io.blackjack.web;

import io.blackjack.analysis.Analysis;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import javax.naming.InitialContext;
import javax.naming.NamingException;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Serves blackjack to a browser, and as a JSON API. Map it to {@code /*} or to a prefix such as {@code /games/*}, under
 * any context path.
 *
 * <p>Every table lives in the database, so any number of servers may share one. The servlet makes its own three
 * database tables, whose names begin with {@code blackjack_}. <b>They hold every hole card and seed</b>, so keep them
 * from the players.
 *
 * <p>Register it with asynchronous support where you can: a client that stalls, or a hint that waits in the queue, then
 * holds no thread of the container.
 */
public final class BlackjackServlet extends HttpServlet {
    private static final long serialVersionUID = 1L;

    private static final int DEFAULT_EXPIRY_DAYS = 30;
    private static final int DEFAULT_MAX_TABLES = 100_000;
    private static final int MAX_WAITING_HINTS = 1000;

    private final transient HintQueue hints;
    private final transient Timeouts timeouts;
    private final transient InstantSource clock;

    /** What a constructor was given, or null if {@link #init()} looks it up. */
    private final transient @Nullable Storage given;

    private transient volatile @Nullable Routes routes;

    private record Storage(DataSource database, Limits limits) {}

    /**
     * Makes a servlet for {@code web.xml}, which looks up its database in JNDI. Its init parameters are {@code
     * dataSource}, by default {@code java:comp/env/jdbc/blackjack}; {@code expiryDays}, by default 30; and {@code
     * maxTables}, by default 100000.
     */
    public BlackjackServlet() {
        hints = new HintQueue(Analysis::advise, MAX_WAITING_HINTS);
        timeouts = Timeouts.DEFAULT;
        clock = InstantSource.system();
        given = null;
    }

    /**
     * Makes a servlet that keeps up to 100,000 tables, each for 30 days after its last move.
     *
     * @param database SQLite or PostgreSQL, preferably pooled; it stays yours to close
     */
    public BlackjackServlet(DataSource database) {
        this(database, Duration.ofDays(DEFAULT_EXPIRY_DAYS), DEFAULT_MAX_TABLES);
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
        this(
                database,
                new Limits(expiry, maxTables),
                new HintQueue(Analysis::advise, MAX_WAITING_HINTS),
                Timeouts.DEFAULT,
                InstantSource.system());
    }

    /** Lets tests hold up the hints, shorten the timeouts and set the clock. */
    BlackjackServlet(DataSource database, Limits limits, HintQueue hints, Timeouts timeouts, InstantSource clock) {
        this.hints = hints;
        this.timeouts = timeouts;
        this.clock = clock;
        given = new Storage(Objects.requireNonNull(database, "database"), limits);
    }

    /**
     * Makes the database's tables if they are missing, and migrates those of an earlier release. Calling it again does
     * no harm.
     *
     * @throws ServletException if the database cannot be found or written, or was laid out by a later release
     */
    @Override
    public void init() throws ServletException {
        Storage storage = given == null ? lookUpStorage() : given;
        Uptime uptime = new Uptime(clock);
        TableStore store = new TableStore(storage.database(), storage.limits(), timeouts, uptime);
        try {
            store.prepare();
        } catch (Sql.Failure e) {
            throw new ServletException(e.getMessage(), e.getCause());
        }
        routes = new Routes(store, uptime, hints, timeouts.body());
    }

    /** Does nothing: the servlet has no threads of its own, and the database stays yours to close. */
    @Override
    public void destroy() {}

    /** Answers a request of any method. Whatever is refused gets a JSON error. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The future fails only if the container has ended the request.
    protected void service(HttpServletRequest request, HttpServletResponse response) {
        CompletableFuture<Response> pending =
                Objects.requireNonNull(routes, "init() comes first").respondTo(request);
        AsyncContext suspended = request.isAsyncStarted() ? request.getAsyncContext() : null;
        pending.thenAccept(ready -> {
            ready.send(request, response);
            if (suspended != null) {
                suspended.complete();
            }
        });
    }

    @SuppressWarnings("BanJNDI") // Whoever deploys the servlet gives the name. No request has a say in it.
    private Storage lookUpStorage() throws ServletException {
        String name = Objects.requireNonNullElse(getInitParameter("dataSource"), "jdbc/blackjack")
                .strip();
        try {
            DataSource database = InitialContext.doLookup(name.startsWith("java:") ? name : "java:comp/env/" + name);
            int expiryDays = positiveInitParameter("expiryDays", DEFAULT_EXPIRY_DAYS);
            int maxTables = positiveInitParameter("maxTables", DEFAULT_MAX_TABLES);
            return new Storage(database, new Limits(Duration.ofDays(expiryDays), maxTables));
        } catch (NamingException | ClassCastException e) {
            throw new ServletException(
                    "JNDI has no DataSource named " + name + ". Declare it, or set the init parameter dataSource.", e);
        }
    }

    private int positiveInitParameter(String name, int defaultValue) throws ServletException {
        String value = Objects.toString(getInitParameter(name), String.valueOf(defaultValue))
                .strip();
        if (!value.matches("[1-9]\\d{0,8}")) {
            throw new ServletException("The init parameter " + name + " is a whole number from 1, not " + value + ".");
        }
        return Integer.parseInt(value);
    }
}
