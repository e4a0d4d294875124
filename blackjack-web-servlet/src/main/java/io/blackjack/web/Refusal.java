package io.blackjack.web;

import io.blackjack.BlackjackException;
import java.sql.SQLException;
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

    static Refusal invalid(String message) {
        return new Refusal(error(400, "invalid", message));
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
        return new Refusal(error(405, "wrong-method", "This address takes only " + allowed + ".")
                .with("Allow", allowed));
    }

    static Refusal stale(long version) {
        return new Refusal(error(
                409, "stale-version", "The table is not at version " + version + ". Fetch it, and choose again."));
    }

    static Refusal tooLarge(int most) {
        return new Refusal(error(413, "too-large", "The body is too large. The most is " + most + " bytes."));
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
        if (failure instanceof SQLException down) {
            LOG.error("The database failed: {}", TableStore.cause(down));
            return error(503, "store-down", "The database is down or full. Try again in a moment.");
        }
        LOG.error("A request failed", failure);
        return error(500, "internal", "The server failed. Its log has the cause.");
    }

    private static Answer error(int status, BlackjackException cause) {
        return error(status, cause.code().toString(), String.valueOf(cause.getMessage()));
    }

    private static Answer error(int status, String code, String message) {
        return Answer.json(status, Replies.error(code, message));
    }
}
