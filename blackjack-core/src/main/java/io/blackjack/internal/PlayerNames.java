package io.blackjack.internal;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/**
 * Decides when two names at a table mean the same player. Saves depend on this: two names that a release told apart may
 * sit at one saved table, so they must stay apart.
 */
public final class PlayerNames {
    private PlayerNames() {}

    /** Returns the index of the item with that name in any letter case, or -1 if there is none. */
    public static <T> int find(List<T> items, Function<T, String> name, String typed) {
        // Programs nearly always pass the name as it was given, and folding is slow.
        for (int index = 0; index < items.size(); index++) {
            if (name.apply(items.get(index)).equals(typed)) {
                return index;
            }
        }
        return Lists.map(items, item -> folded(name.apply(item))).indexOf(folded(typed));
    }

    /** Returns a form that is equal for all spellings of one name. */
    public static String folded(String name) {
        // Going through both cases turns either sharp s into "ss", and makes the two small sigmas agree.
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

    /** Takes fewer characters than {@link Spaces}, since a stored name may begin or end with one of no width. */
    public static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }
}
