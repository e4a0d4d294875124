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

            return withoutByteOrderMark(new String(bytes, charset(bytes)));
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /** Hands over the lines of a file of any size, each with its number. A line may be as long as a small file. */
    public static void forEachLine(Path file, ObjLongConsumer<String> reader) {
        try (PushbackInputStream in = new PushbackInputStream(Files.newInputStream(file), 2)) {
            byte[] start = in.readNBytes(2);
            in.unread(start);
            Reader text = new InputStreamReader(in, charset(start));
            char[] block = new char[1 << 16];
            String rest = "";
            long number = 0;
            for (int length = text.read(block); length >= 0; length = text.read(block)) {
                String[] lines = (rest + new String(block, 0, length)).split("\n", -1);
                for (int line = 0; line < lines.length - 1; line++) {
                    reader.accept(withoutByteOrderMark(lines[line]), ++number);
                }
                rest = lines[lines.length - 1];
                if (rest.length() > LARGEST) {
                    throw refusal(file, "Line " + (number + 1) + " is too long. The most is 1 MB.");
                }
            }
            reader.accept(withoutByteOrderMark(rest), number + 1);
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

    /** Names the file in whatever the parser refuses. */
    public static <T> T parse(Path file, String text, Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (BlackjackException refusal) {
            BlackjackException named = new BlackjackException(refusal.code(), file + ": " + refusal.getMessage());
            Object faults = refusal.details().get("faults");
            throw faults == null ? named : named.with("faults", faults);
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
