package io.blackjack.lastpanther;

import io.blackjack.internal.ScreenText;
import io.blackjack.internal.Spaces;
import java.util.List;
import java.util.Optional;

/** Checks that a player's name can be shown, and differs from the other names in more than its letter case. */
enum NameCheck {
    /** A name that was just typed is judged by what can be seen of it. */
    NEW,
    /** In a saved sheet invisible characters count too, since it may hold names that differ only in those. */
    STORED;

    private static final int MAX_LENGTH = 64;

    /** Checks a name against those before it, so that of two equal names only the later has a problem. */
    Optional<String> problemAfterEarlier(List<String> names, int player) {
        return problem(names, player, player);
    }

    /** Checks a name against all the others. */
    Optional<String> problemAmongAll(List<String> names, int player) {
        return problem(names, player, names.size());
    }

    private Optional<String> problem(List<String> names, int player, int namesToCompare) {
        String name = Spaces.trim(names.get(player));
        String who = "Player " + (player + 1);
        if (comparable(name).isEmpty()) {
            return Optional.of(who + " needs a name.");
        }
        if (name.codePointCount(0, name.length()) > MAX_LENGTH) {
            return Optional.of(who + "'s name is too long. Use " + MAX_LENGTH + " characters at most.");
        }
        if (!ScreenText.isPrintable(name)) {
            return Optional.of(who + "'s name holds a control character. Use printable characters only.");
        }
        for (int other = 0; other < namesToCompare; other++) {
            if (other != player && comparable(names.get(other)).equals(comparable(name))) {
                return Optional.of("Two players are called \"" + name + "\". Give each a different name.");
            }
        }
        return Optional.empty();
    }

    /** Folds the letter case by code point, since String's own case mapping differs once compiled for a browser. */
    private String comparable(String typed) {
        String name = this == NEW ? ScreenText.visible(typed) : Spaces.trim(typed);
        StringBuilder folded = new StringBuilder();
        for (int i = 0; i < name.length(); i = name.offsetByCodePoints(i, 1)) {
            folded.appendCodePoint(Character.toLowerCase(Character.toUpperCase(name.codePointAt(i))));
        }
        return folded.toString();
    }
}
