package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** What a player may be called, and when two names are the same. */
final class Names {
    private static final int LONGEST = 64;

    private Names() {}

    static String checked(String typed) {
        String name = trimmed(typed);
        int length = name.codePointCount(0, name.length());
        if (length < 1 || length > LONGEST) {
            throw new BlackjackException(INVALID, "A name has 1 to " + LONGEST + " characters, not " + length + ".");
        }
        if (name.codePoints().anyMatch(c -> Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE)) {
            throw new BlackjackException(INVALID, "A name cannot hold a control character or half of a character.");
        }
        return name;
    }

    /** The index of the seat with that name, or -1. */
    static int find(List<Seat> seats, String typed) {
        return find(seats, Seat::player, typed);
    }

    static <S> int find(List<S> seats, Function<S, String> name, String typed) {
        // Programs nearly always pass the name as it was given, and folding is slow.
        for (int index = 0; index < seats.size(); index++) {
            if (name.apply(seats.get(index)).equals(typed)) {
                return index;
            }
        }
        return seats.stream().map(name).map(Names::folded).toList().indexOf(folded(trimmed(typed)));
    }

    private static String folded(String name) {
        // Through both cases, so that a sharp s of either case meets "ss", and a final sigma meets the other.
        String lower = name.toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
        return Normalizer.normalize(lower, Normalizer.Form.NFC);
    }

    private static String trimmed(String name) {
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

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }
}
