package io.blackjack.cli.io;

import static io.blackjack.BlackjackException.Code.INVALID;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.blackjack.BlackjackException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;

/** Reads the files that users give: saves, score sheets, charts and logs. */
public final class TextFile {
    public static final int MAX_BYTES = 1 << 20;

    private static final int BLOCK_CHARS = 1 << 16;
    private static final String BYTE_ORDER_MARK = Character.toString(0xFEFF);
    private static final int REPLACEMENT_CHARACTER = 0xFFFD;

    private TextFile() {}

    /** Reads a whole file of at most 1 MB. It is taken as UTF-8, unless a byte order mark says UTF-16. */
    public static String read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw refusal(file, "The file is too large. The most is 1 MB.");
            }

            return withoutByteOrderMark(new String(bytes, charset(bytes)));
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /** Passes on each line of a file, with its number from 1. A line may have 1 MB, and the file any size. */
    static void forEachLine(Path file, ObjLongConsumer<String> action) {
        try (PushbackInputStream in = new PushbackInputStream(Files.newInputStream(file), 2)) {
            byte[] start = in.readNBytes(2);
            in.unread(start);
            Reader text = new InputStreamReader(in, charset(start));
            char[] block = new char[BLOCK_CHARS];
            String unfinishedLine = "";
            long lineNumber = 0;
            for (int length = text.read(block); length >= 0; length = text.read(block)) {
                String[] lines = (unfinishedLine + new String(block, 0, length)).split("\n", -1);
                for (int line = 0; line < lines.length - 1; line++) {
                    action.accept(withoutByteOrderMark(lines[line]), ++lineNumber);
                }
                unfinishedLine = lines[lines.length - 1];
                if (unfinishedLine.length() > MAX_BYTES) {
                    throw refusal(file, "Line " + (lineNumber + 1) + " is too long. The most is 1 MB.");
                }
            }
            action.accept(withoutByteOrderMark(unfinishedLine), lineNumber + 1);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    private static Charset charset(byte[] start) {
        int mark = start.length < 2 ? 0 : (start[0] & 0xFF) << 8 | (start[1] & 0xFF);
        return mark == 0xFEFF || mark == 0xFFFE ? UTF_16 : UTF_8;
    }

    private static BlackjackException unreadable(Path file, IOException problem) {
        return refusal(file, "The file cannot be read: " + reason(problem) + ".");
    }

    /** Parses a file's text. If the parser refuses it, the file's name is put before the message. */
    public static <T> T parse(Path file, String text, Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (BlackjackException refusal) {
            BlackjackException withFileName =
                    new BlackjackException(refusal.code(), file + ": " + refusal.getMessage());
            Object faults = refusal.details().get("faults");
            throw faults == null ? withFileName : withFileName.with("faults", faults);
        }
    }

    /** Returns a refusal whose message begins with the file's name. */
    public static BlackjackException refusal(Path file, String sentence) {
        return new BlackjackException(INVALID, file + ": " + sentence).with("why", "file");
    }

    /** Returns why a file operation failed, in a few words that do not repeat the path. */
    static String reason(IOException problem) {
        if (problem instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (problem instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = problem instanceof FileSystemException system ? system.getReason() : problem.getMessage();
        return Objects.requireNonNullElse(reason, problem.toString());
    }

    static String withoutByteOrderMark(String text) {
        return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    /** Says whether the text has the character that a decoder puts for bytes that are not in its encoding. */
    public static boolean isGarbled(String text) {
        return text.indexOf(REPLACEMENT_CHARACTER) >= 0;
    }
}
