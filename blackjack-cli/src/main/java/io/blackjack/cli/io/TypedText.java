package io.blackjack.cli.io;

import io.blackjack.Messages;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Reads the few things that users type the same way in every command. The core reads moves. */
public final class TypedText {
    private TypedText() {}

    /** Splits names at their commas. Blank names are kept, so that the core can refuse them. */
    public static List<String> splitNames(String withCommas) {
        return List.of(withCommas.split(",", -1));
    }

    /** Returns the line in lower case, with single spaces, and without any "!" or "." at its end. */
    public static String normalize(String line) {
        return line.toLowerCase(Locale.ROOT)
                .replaceFirst("(?<![!.])[!.]++$", "")
                .replaceAll("[\\s\\h]+", " ")
                .strip();
    }

    /** Returns an amount of money without its currency sign and its grouping commas, as in "$10,000". */
    public static String plainAmount(String typed) {
        return typed.strip().replaceFirst("^\\p{Sc}", "").replaceAll("(?<=[0-9]),(?=[0-9]{3}(?![0-9]))", "");
    }

    /** Returns a file's name with a question mark for each character that could command a terminal. */
    public static String printable(Path file) {
        return file.toString().replaceAll("[\\p{Cc}\\p{Cf}]", "?");
    }

    /** Says whether a line or an argument has the character that a decoder puts for bytes that it cannot read. */
    public static boolean isGarbled(String typed) {
        return typed.indexOf(0xFFFD) >= 0;
    }

    /** A file that is piped in begins with such a mark, and so may each line of files that were joined. */
    static String withoutByteOrderMark(String line) {
        return line.startsWith("\uFEFF") ? line.substring(1) : line;
    }

    /** Returns whether a line is one of the words that a key of the catalogue lists, with nothing after it. */
    public static boolean isOnly(String typedKey, String line, Messages words) {
        return words.keywordAt(line)
                .filter(keyword ->
                        keyword.key().equals(typedKey) && keyword.rest().isEmpty())
                .isPresent();
    }

    public static boolean isQuit(String line) {
        return isOnly("typed.quit", line, Messages.english());
    }

    public static boolean isHelp(String line) {
        return isOnly("typed.help", line, Messages.english());
    }
}
