package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.internal.Refusal;
import java.util.LinkedHashSet;
import java.util.Set;

/** Gathers all that is wrong with a file, so that it can be mended in one go. */
final class Faults {
    /** More than a chart has cells. */
    private static final int MOST = 1000;

    private final Set<String> messages = new LinkedHashSet<>();
    private String firstTemplate = "";
    private Object[] firstDetails = {};

    /** Takes a template and its arguments, as {@link Refusal#of} does. */
    void add(String template, Object... details) {
        if (messages.isEmpty()) {
            firstTemplate = template;
            firstDetails = details;
        }
        messages.add(String.valueOf(Refusal.of(INVALID, template, details).getMessage()));
        if (messages.size() == MOST) {
            refuseIfAny();
        }
    }

    void refuseIfAny() {
        if (!messages.isEmpty()) {
            String more = messages.size() == 1 ? "" : " That is the first of " + messages.size() + " faults.";
            throw Refusal.of(INVALID, firstTemplate + more, firstDetails).with("faults", messages);
        }
    }
}
