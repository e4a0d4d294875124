package io.blackjack.strategy.reader;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.internal.Refusal;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Gathers all that is wrong with a file, so that it can be mended in one go. The refusal has the message and details of
 * the first fault, and the messages of all of them in its detail {@code faults}.
 */
final class FaultList {
    /** Reading stops at this many faults, which is more than a chart has cells. */
    private static final int MOST_FAULTS = 1000;

    private final Set<String> messages = new LinkedHashSet<>();
    private String firstTemplate = "";
    private Object[] firstArguments = {};

    /** Takes a template and its arguments, as {@link Refusal#of} does. A fault that is added again counts once. */
    void add(String template, Object... arguments) {
        if (messages.isEmpty()) {
            firstTemplate = template;
            firstArguments = arguments;
        }
        messages.add(String.valueOf(Refusal.of(INVALID, template, arguments).getMessage()));
        if (messages.size() == MOST_FAULTS) {
            refuseIfAny();
        }
    }

    void refuseIfAny() {
        if (!messages.isEmpty()) {
            String more = messages.size() == 1 ? "" : " That is the first of " + messages.size() + " faults.";
            throw Refusal.of(INVALID, firstTemplate + more, firstArguments).with("faults", messages);
        }
    }
}
