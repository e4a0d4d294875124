package io.blackjack.strategy.reader;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.internal.English;
import io.blackjack.internal.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Gathers all that is wrong with a file, so that it can be mended in one go. The refusal has the message and details of
 * the first fault, and the messages of all of them in its detail {@code faults}.
 */
final class FaultList {
    /** Reading stops at this many faults, which is more than a chart has cells. */
    private static final int MOST_FAULTS = 1000;

    /** A cause that is found more often than this is told once, with a list of the other places. */
    private static final int MOST_TOLD_SINGLY = 3;

    /** The details of a refusal lose the middle of a long text, so the list is kept short. */
    private static final int MOST_PLACES_LISTED = 3;

    /** The template and its arguments are as for {@link Refusal#of}. */
    private record Fault(String cause, String place, String template, List<Object> arguments) {
        BlackjackException refusal(String suffix) {
            return new BlackjackException(INVALID, template + suffix, arguments.toArray());
        }

        String message() {
            return String.valueOf(refusal("").getMessage());
        }
    }

    /** A fault that is added again counts once. */
    private final Map<String, Fault> byMessage = new LinkedHashMap<>();

    /** Adds a fault that shares its cause with no other. */
    void add(String template, Object... arguments) {
        addRecurring("fault " + byMessage.size(), "", template, arguments);
    }

    /**
     * Adds a fault that one habit of the file's author may have put in many places.
     *
     * @param cause any text that is the same for all those faults
     * @param place where this one is, such as "line 8"; it must hold none of the file's text
     */
    void addRecurring(String cause, String place, String template, Object... arguments) {
        Fault fault = new Fault(cause, place, template, List.of(arguments));
        byMessage.putIfAbsent(fault.message(), fault);
        if (byMessage.size() == MOST_FAULTS) {
            refuseIfAny();
        }
    }

    void refuseIfAny() {
        if (!byMessage.isEmpty()) {
            List<Fault> told = withEachCauseOnce();
            String more = told.size() == 1 ? "" : " That is the first of " + told.size() + " faults.";
            throw told.get(0).refusal(more).with("faults", Lists.map(told, Fault::message));
        }
    }

    private List<Fault> withEachCauseOnce() {
        Map<String, List<Fault>> byCause = new HashMap<>();
        byMessage
                .values()
                .forEach(fault -> byCause.computeIfAbsent(fault.cause(), cause -> new ArrayList<>())
                        .add(fault));
        List<Fault> told = new ArrayList<>();
        for (Fault fault : byMessage.values()) {
            List<Fault> alike = byCause.getOrDefault(fault.cause(), List.of());
            if (alike.size() <= MOST_TOLD_SINGLY) {
                told.add(fault);
            } else if (alike.get(0).equals(fault)) {
                String template =
                        fault.template() + " The same goes for " + placesOf(alike.subList(1, alike.size())) + ".";
                told.add(new Fault(fault.cause(), fault.place(), template, fault.arguments()));
            }
        }
        return told;
    }

    private static String placesOf(List<Fault> faults) {
        List<String> places = Lists.map(faults, Fault::place);
        if (places.size() > MOST_PLACES_LISTED) {
            places = Lists.plus(places.subList(0, 2), (places.size() - 2) + " more");
        }
        return English.list(places, "and");
    }
}
