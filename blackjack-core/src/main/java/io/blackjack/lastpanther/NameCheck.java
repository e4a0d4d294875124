package io.blackjack.lastpanther;

import io.blackjack.internal.ScreenText;
import io.blackjack.internal.Spaces;
import java.util.List;
import java.util.Optional;

/** Checks players' names, by code point, since String's own case mapping differs once compiled for a browser. */
enum NameCheck {
    /** Goes by what can be seen of a name. */
    NEW,
    /** Takes invisible characters too, which a saved sheet may hold. */
    STORED;

    private static final int MAX_LENGTH = 64;

    Optional<String> problem(List<String> names, int player) {
        return problem(names, player, player);
    }

    /** Compares the name with the others among the first so many. */
    Optional<String> problem(List<String> names, int player, int compared) {
        String name = Spaces.trim(names.get(player));
        String who = "Player " + (player + 1);
        if (folded(name).isEmpty()) {
            return Optional.of(who + " needs a name.");
        }
        if (name.codePointCount(0, name.length()) > MAX_LENGTH) {
            return Optional.of(who + "'s name is too long. Use " + MAX_LENGTH + " characters at most.");
        }
        if (!ScreenText.isPrintable(name)) {
            return Optional.of(who + "'s name holds a control character. Use printable characters only.");
        }
        for (int other = 0; other < compared; other++) {
            if (other != player && folded(names.get(other)).equals(folded(name))) {
                return Optional.of("Two players are called \"" + name + "\". Give each a different name.");
            }
        }
        return Optional.empty();
    }

    private String folded(String typed) {
        String name = this == NEW ? ScreenText.visible(typed) : Spaces.trim(typed);
        StringBuilder folded = new StringBuilder();
        for (int i = 0; i < name.length(); i = name.offsetByCodePoints(i, 1)) {
            folded.appendCodePoint(Character.toLowerCase(Character.toUpperCase(name.codePointAt(i))));
        }
        return folded.toString();
    }
}
