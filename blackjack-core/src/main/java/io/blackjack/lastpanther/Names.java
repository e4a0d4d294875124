package io.blackjack.lastpanther;

import java.util.List;
import java.util.Optional;

/** Checks players' names, by code point, since String's own case mapping differs once compiled for a browser. */
final class Names {
    private static final int MAX_LENGTH = 64;

    private Names() {}

    static Optional<String> problem(List<String> names, int player) {
        String name = Spaces.trim(names.get(player));
        String who = "Player " + (player + 1);
        if (name.isEmpty()) {
            return Optional.of(who + " needs a name.");
        }
        if (name.codePointCount(0, name.length()) > MAX_LENGTH) {
            return Optional.of(who + "'s name is too long. Use " + MAX_LENGTH + " characters at most.");
        }
        if (!isPrintable(name)) {
            return Optional.of(who + "'s name holds a control character. Use printable characters only.");
        }
        for (int earlier = 0; earlier < player; earlier++) {
            if (folded(Spaces.trim(names.get(earlier))).equals(folded(name))) {
                return Optional.of("Two players are called \"" + name + "\". Give each a different name.");
            }
        }
        return Optional.empty();
    }

    private static boolean isPrintable(String name) {
        for (int i = 0; i < name.length(); i = name.offsetByCodePoints(i, 1)) {
            int c = name.codePointAt(i);
            boolean breaksOrReordersTheLine = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
            boolean halfACharacter = c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE;
            if (Character.isISOControl(c) || breaksOrReordersTheLine || halfACharacter) {
                return false;
            }
        }
        return true;
    }

    private static String folded(String name) {
        StringBuilder folded = new StringBuilder();
        for (int i = 0; i < name.length(); i = name.offsetByCodePoints(i, 1)) {
            folded.appendCodePoint(Character.toLowerCase(Character.toUpperCase(name.codePointAt(i))));
        }
        return folded.toString();
    }
}
