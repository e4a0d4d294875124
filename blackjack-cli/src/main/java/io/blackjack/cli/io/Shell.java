package io.blackjack.cli.io;

/** Writes commands for the user to paste into a shell. */
public final class Shell {
    private Shell() {}

    /** Returns an argument in the quotes of this system's shell, unless it needs none. */
    public static String quoted(String argument) {
        return System.getProperty("os.name").startsWith("Windows")
                ? quotedForWindows(argument)
                : quotedForPosix(argument);
    }

    /** Both cmd.exe and PowerShell take double quotes, which a file's name cannot hold there. */
    static String quotedForWindows(String argument) {
        return argument.matches("[\\p{L}0-9_./\\\\:+-]+") ? argument : '"' + argument + '"';
    }

    static String quotedForPosix(String argument) {
        return argument.matches("[\\p{L}0-9_./:,=+-]+") ? argument : "'" + argument.replace("'", "'\\''") + "'";
    }
}
