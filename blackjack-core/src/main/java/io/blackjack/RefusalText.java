package io.blackjack;

import io.blackjack.internal.Lists;
import io.blackjack.internal.ScreenText;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/**
 * What a refusal says, kept in parts so that it can be worded again: with other names for the players, with users' text
 * quoted and, if a catalogue has it, in another language.
 */
final class RefusalText implements Serializable {
    private static final long serialVersionUID = 1L;

    /** A longer message keeps this many characters at each end, and loses its middle. */
    private static final int KEPT_AT_EACH_END = 250;

    /** A key of the catalogue, or English. */
    private final String message;

    /** The details that the message was given, in their order. */
    private final Detail[] shown;

    /** The details that were added for programs alone. */
    private final Detail[] added;

    private RefusalText(String message, List<Detail> shown, List<Detail> added) {
        this.message = message;
        this.shown = shown.toArray(new Detail[0]);
        this.added = added.toArray(new Detail[0]);
    }

    static RefusalText plain(String message) {
        return new RefusalText(message, List.of(), List.of());
    }

    /** A value that is no {@link Detail} takes its name from the placeholder in its place. */
    static RefusalText of(String message, Object... values) {
        List<Detail> details = new ArrayList<>();
        Matcher placeholder = Template.PLACEHOLDER.matcher(message);
        for (Object value : values) {
            boolean hasPlaceholder = placeholder.find();
            if (value instanceof Detail detail) {
                details.add(detail);
            } else if (hasPlaceholder) {
                details.add(detail(placeholder.group(1), message.startsWith("\"", placeholder.start() - 1), value));
            } else {
                throw new IllegalArgumentException("The message has fewer pairs of braces than there are values");
            }
        }
        return new RefusalText(message, details, List.of());
    }

    /** A placeholder is a name, and for a list perhaps a conjunction after it, as in "actions or". */
    private static Detail detail(String placeholder, boolean isQuoted, Object value) {
        String[] nameAndConjunction = (placeholder + " ").split(" ", 3);
        String name = nameAndConjunction[0];
        Detail.Kind kind = name.equals("player") || name.equals("players") ? Detail.Kind.SEATED : Detail.Kind.PLAIN;
        return new Detail(
                name, isQuoted && !name.equals("meant") ? Detail.Kind.TYPED : kind, value, nameAndConjunction[1], null);
    }

    RefusalText with(String name, Object value) {
        return new RefusalText(message, List.of(shown), Lists.plus(List.of(added), Detail.of(name, value)));
    }

    Map<String, Object> details() {
        Map<String, Object> byName = new LinkedHashMap<>();
        Stream.concat(Stream.of(shown), Stream.of(added)).forEach(detail -> byName.put(detail.name(), detail.value()));
        return Collections.unmodifiableMap(byName);
    }

    /** Returns the message in that language if a catalogue has it, and otherwise in English. */
    String in(Messages language, UnaryOperator<String> names, UnaryOperator<String> quoting) {
        if (shown.length == 0) {
            // Without details, nothing tells our words from a user's.
            return quoting.apply(printable(message));
        }
        if (Catalogue.english().has(message)) {
            Map<String, Object> values = new HashMap<>();
            Stream.of(shown).forEach(detail -> values.put(detail.name(), detail.shown(language, names, quoting)));
            return language.text(message, values);
        }
        Iterator<Detail> next = List.of(shown).iterator();
        return Template.fill(
                message,
                name -> next.hasNext()
                        ? next.next().shown(Messages.english(), names, quoting).toString()
                        : "{" + name + "}");
    }

    /** Returns the message in a language, with nothing in it that could command a terminal. */
    String printableIn(Messages language) {
        return printable(in(language, name -> name, text -> text));
    }

    static String printable(String message) {
        return ScreenText.printable(ScreenText.shortened(message, KEPT_AT_EACH_END));
    }
}
