package io.blackjack.web;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import java.util.concurrent.CompletionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A request that is not granted. Every status of an error is chosen here. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final Logger LOG = LoggerFactory.getLogger(Refusal.class);

    private final transient Answer answer;

    private Refusal(Answer answer) {
        super(null, null, false, false);
        this.answer = answer;
    }

    static Refusal invalid(String template, Object... details) {
        return new Refusal(error(400, "invalid", template, details));
    }

    /** A table that cannot be opened has no rules yet to refuse anything, so the request itself is at fault. */
    static Refusal cannotOpen(BlackjackException cause) {
        return new Refusal(error(400, cause));
    }

    static Refusal unknownTable() {
        return new Refusal(error(404, "unknown-table", "There is no such table, or it has expired. Open a new one."));
    }

    static Refusal unknownPath() {
        return new Refusal(error(404, "not-found", "Nothing is at this address. Tables are under api/tables."));
    }

    static Refusal wrongMethod(String allowed) {
        return new Refusal(error(405, "wrong-method", "This address takes only {methods}.", allowed)
                .with("Allow", allowed));
    }

    static Refusal stale(long version) {
        return new Refusal(error(
                409, "stale-version", "The table is not at version {version}. Fetch it, and choose again.", version));
    }

    static Refusal tooLarge(int most) {
        return new Refusal(error(413, "too-large", "The body is too large. The most is {most} bytes.", most));
    }

    static Refusal cutShort() {
        return invalid("The body was cut short. Send it again.");
    }

    static Refusal tooSlow(int seconds) {
        return new Refusal(
                error(408, "too-slow", "The body did not arrive within {seconds} seconds. Send it again.", seconds)
                        .with("Connection", "close"));
    }

    static Refusal notJson() {
        return new Refusal(error(415, "not-json", "Send the body with Content-Type: application/json."));
    }

    static Refusal full() {
        return new Refusal(error(503, "store-full", "The server has no room for another table. Try again later."));
    }

    static Refusal busy() {
        return new Refusal(error(503, "busy", "Too many hints are waiting. Ask again in a moment.")
                .with("Retry-After", "1"));
    }

    static Answer answerTo(Throwable failure) {
        if (failure instanceof CompletionException && failure.getCause() != null) {
            return answerTo(failure.getCause());
        }
        if (failure instanceof Refusal refusal) {
            return refusal.answer;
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
        if (failure instanceof Sql.Failure down) {
            LOG.error("The database failed: {}", down.getMessage());
            return error(503, "store-down", "The database is down, full or busy. Try again in a moment.");
        }
        LOG.error("A request failed", failure);
        return error(500, "internal", "The server failed. Its log has the cause.");
    }

    private static Answer error(int status, BlackjackException cause) {
        return Answer.json(status, cause.toJson());
    }

    private static Answer error(int status, String code, String template, Object... details) {
        return Answer.json(status, new BlackjackException(INVALID, template, details).toJson(code));
    }
}
