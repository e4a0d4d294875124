package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import java.util.LinkedHashSet;
import java.util.Set;

/** Gathers all that is wrong with a file, so that it can be mended in one go. */
final class Faults {
    /** More than a chart has cells. */
    private static final int MOST = 1000;

    private final Set<String> messages = new LinkedHashSet<>();
    private String firstTemplate = "";
    private Object[] firstDetails = {};

    /** Takes what a {@link BlackjackException} does. */
    void add(String template, Object... details) {
        if (messages.isEmpty()) {
            firstTemplate = template;
            firstDetails = details;
        }
        messages.add(String.valueOf(new BlackjackException(INVALID, template, details).getMessage()));
        if (messages.size() == MOST) {
            refuseIfAny();
        }
    }

    void refuseIfAny() {
        if (!messages.isEmpty()) {
            String more = messages.size() == 1 ? "" : " That is the first of " + messages.size() + " faults.";
            throw new BlackjackException(INVALID, firstTemplate + more, firstDetails).with("faults", messages);
        }
    }
}
