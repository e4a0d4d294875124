package io.blackjack.internal;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** When two names at a table are the same. Saves depend on this: names that it tells apart must stay apart. */
public final class Names {
    private Names() {}

    /** The index of the item with that name, or -1. */
    public static <T> int find(List<T> items, Function<T, String> name, String typed) {
        // Programs nearly always pass the name as it was given, and folding is slow.
        for (int index = 0; index < items.size(); index++) {
            if (name.apply(items.get(index)).equals(typed)) {
                return index;
            }
        }
        return Frozen.map(items, item -> folded(name.apply(item))).indexOf(folded(typed));
    }

    public static String folded(String name) {
        // Through both cases, so that a sharp s of either case meets "ss", and a final sigma meets the other.
        String lower =
                trimmed(name).toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
        return Normalizer.normalize(lower, Normalizer.Form.NFC);
    }

    public static String trimmed(String name) {
        int start = 0;
        int end = name.length();
        while (start < end && isSpace(name.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(name.charAt(end - 1))) {
            end--;
        }
        return name.substring(start, end);
    }

    /** Narrower than {@link Spaces}, since a stored name may begin or end with a character that has no width. */
    public static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }
}
