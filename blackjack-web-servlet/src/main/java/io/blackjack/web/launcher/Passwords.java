package io.blackjack.web.launcher;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps passwords out of messages that quote the command line. */
final class Passwords {
    /**
     * Matches from the start of a URL, of a password before an {@code @} or of a password's setting to the end of an
     * argument. All of that is taken for secret, as there is no telling where the password is in a mistyped URL.
     */
    private static final Pattern SECRET =
            Pattern.compile("(?is)(?<start>jdbc:(?!sqlite:)(?:\\w+:)?|\\w\\w://|\\w:(?=[^/\\\\]*@)|password\\s*=).+");

    private Passwords() {}

    static boolean mayBeIn(String argument) {
        return SECRET.matcher(argument).find();
    }

    /** Returns the message with no more than the start of each argument that may hold a password. */
    static String hide(String message, String... arguments) {
        String hidden = message;
        for (String argument : arguments) {
            Matcher secret = SECRET.matcher(argument);
            if (secret.find()) {
                hidden = hidden.replace(secret.group(), secret.group("start") + "...");
            }
        }
        return hidden;
    }
}
