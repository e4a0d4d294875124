package io.blackjack.cli.io;

/** Writes commands for the user to paste into a shell. */
public final class Shell {
    private Shell() {}

    /** Returns an argument in single quotes, unless it needs none. */
    public static String quoted(String argument) {
        return argument.matches("[\\p{L}0-9_./:,=+-]+") ? argument : "'" + argument.replace("'", "'\\''") + "'";
    }
}
