package io.blackjack.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Puts lists into words, for the texts that stay in English. */
public final class English {
    private English() {}

    /** Returns a list such as "hit, stand or double". */
    public static String list(Collection<?> items, String conjunction) {
        List<String> words = new ArrayList<>();
        for (Object item : items) {
            words.add(item.toString());
        }
        int last = words.size() - 1;
        return last < 1
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + " " + conjunction + " " + words.get(last);
    }
}
