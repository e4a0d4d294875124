package io.blackjack.internal.language;

import io.blackjack.Messages;

/** Names the things of the game in a language, from the names that the notation and JSON have for them. */
public final class Labels {
    private Labels() {}

    public static String action(Messages words, Object action) {
        return words.text("action." + action);
    }

    /** A program's own side bet has no message, and is shown by the name that the program gave it. */
    public static String sideBet(Messages words, String name) {
        return isBuiltInSideBet(name) ? words.text("side-bet." + name) : name;
    }

    public static boolean isBuiltInSideBet(String name) {
        return Catalogue.english().has("side-bet." + name);
    }
}
