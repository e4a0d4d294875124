package io.blackjack.web;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.NEWER_SAVE;

import io.blackjack.BlackjackException;
import java.time.Duration;
import java.util.concurrent.CompletionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Ends a request with an error response. Every error status and code of the servlet is chosen in this class, also for
 * the exceptions of the core and of the database.
 *
 * <p>Messages are templates as in {@link BlackjackException}: each <code>{name}</code> takes the next argument, which
 * also appears under that name in the error's {@code details}.
 */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final Logger LOG = LoggerFactory.getLogger(Refusal.class);

    private final transient Response response;

    private Refusal(Response response) {
        // A refusal is an ordinary outcome, so it records no stack trace.
        super(null, null, false, false);
        this.response = response;
    }

    static Refusal invalid(String template, Object... details) {
        return new Refusal(error(400, "invalid", template, details));
    }

    static Refusal missingField(String name) {
        return invalid("The field \"{field}\" is required.", name);
    }

    /** Gives 400 whatever the core's code is. The status 422 is kept for what an existing table refuses. */
    static Refusal cannotOpenTable(BlackjackException cause) {
        return new Refusal(error(400, cause));
    }

    static Refusal notYourSeat(String template, Object... details) {
        return new Refusal(error(403, "not-your-seat", template, details));
    }

    static Refusal unknownTable() {
        return new Refusal(error(404, "unknown-table", "There is no such table or seat. It has expired, or was left."));
    }

    static Refusal unknownPath() {
        return new Refusal(error(404, "not-found", "Nothing is at this address. Tables are under api/tables."));
    }

    static Refusal wrongMethod(String allowedMethods) {
        return new Refusal(error(405, "wrong-method", "This address takes only {methods}.", allowedMethods)
                .withHeader("Allow", allowedMethods));
    }

    static Refusal staleVersion(long version) {
        return new Refusal(error(
                409, "stale-version", "The table is not at version {version}. Fetch it, and choose again.", version));
    }

    static Refusal bodyTooLarge(int maxBytes) {
        return new Refusal(error(413, "too-large", "The body is too large. The most is {most} bytes.", maxBytes));
    }

    static Refusal bodyCutShort() {
        return invalid("The body was cut short. Send it again.");
    }

    static Refusal bodyTooSlow(Duration timeout) {
        int seconds = Math.toIntExact(timeout.toSeconds());
        return new Refusal(
                error(408, "too-slow", "The body did not arrive within {seconds} seconds. Send it again.", seconds)
                        .withHeader("Connection", "close"));
    }

    static Refusal notJson() {
        return new Refusal(error(415, "not-json", "Send the body with Content-Type: application/json."));
    }

    static Refusal storeFull() {
        return new Refusal(error(503, "store-full", "The server has no room for another table. Try again later."));
    }

    static Refusal tooManyHints() {
        return new Refusal(error(503, "busy", "Too many hints are waiting. Ask again in a moment.")
                .withHeader("Retry-After", "1"));
    }

    /** Returns the error response for anything that a handler threw, and logs what the operator should know of. */
    static Response responseTo(Throwable failure) {
        if (failure instanceof CompletionException && failure.getCause() != null) {
            return responseTo(failure.getCause());
        }
        if (failure instanceof Refusal refusal) {
            return refusal.response;
        }
        if (failure instanceof BlackjackException refused) {
            return switch (refused.code()) {
                case INVALID -> error(400, refused);
                case DAMAGED_SAVE, NEWER_SAVE -> {
                    LOG.error("A stored table cannot be read: {}", refused.getMessage());
                    yield error(503, refused);
                }
                default -> error(422, refused);
            };
        }
        if (failure instanceof Sql.Failure databaseFailure) {
            LOG.error("The database failed: {}", databaseFailure.getMessage());
            return error(503, "store-down", "The database is down, full or busy. Try again in a moment.");
        }
        LOG.error("A request failed", failure);
        return error(500, "internal", "The server failed. Its log has the cause.");
    }

    private static Response error(int status, BlackjackException cause) {
        return Response.json(status, cause.toJson());
    }

    private static Response error(int status, String code, String template, Object... details) {
        return Response.json(status, new BlackjackException(INVALID, template, details).toJson(code));
    }
}
