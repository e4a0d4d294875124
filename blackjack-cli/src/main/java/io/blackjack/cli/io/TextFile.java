package io.blackjack.cli.io;

import static io.blackjack.BlackjackException.Code.INVALID;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.blackjack.BlackjackException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;

/** Reads the small files that users give: saves, score sheets and charts. */
public final class TextFile {
    public static final int LARGEST = 1 << 20;

    private static final String BYTE_ORDER_MARK = Character.toString(0xFEFF);
    private static final int REPLACEMENT_CHARACTER = 0xFFFD;

    private TextFile() {}

    /** UTF-8, unless a byte order mark says UTF-16. */
    public static String read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(LARGEST + 1);
            if (bytes.length > LARGEST) {
                throw refusal(file, "The file is too large. The most is 1 MB.");
            }
            int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
            return withoutByteOrderMark(new String(bytes, mark == 0xFEFF || mark == 0xFFFE ? UTF_16 : UTF_8));
        } catch (IOException e) {
            throw refusal(file, "The file cannot be read: " + reason(e) + ".");
        }
    }

    /** Names the file in whatever the parser refuses. */
    public static <T> T parse(Path file, String text, Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (BlackjackException refusal) {
            throw new BlackjackException(refusal.code(), file + ": " + refusal.getMessage());
        }
    }

    public static BlackjackException refusal(Path file, String sentence) {
        return new BlackjackException(INVALID, file + ": " + sentence);
    }

    public static String reason(IOException problem) {
        if (problem instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (problem instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = problem instanceof FileSystemException system ? system.getReason() : problem.getMessage();
        return Objects.requireNonNullElse(reason, problem.toString());
    }

    public static String withoutByteOrderMark(String text) {
        return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    /** Whether the text was decoded from bytes in another encoding. */
    public static boolean isGarbled(String text) {
        return text.indexOf(REPLACEMENT_CHARACTER) >= 0;
    }
}
