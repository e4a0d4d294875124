package io.blackjack.cli.io;

import static io.blackjack.BlackjackException.Code.INVALID;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.blackjack.BlackjackException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** Reads the files that users give. Each is in UTF-8, or in UTF-16 with a byte order mark. */
public final class TextFile {
    public static final int MAX_BYTES = 1 << 20;

    private static final int BLOCK_CHARS = 1 << 16;

    private TextFile() {}

    /** Reads a whole file of at most 1 MB. */
    public static String read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw refusal(file, "The file is too large. The most is 1 MB.");
            }
            String text = IOUtils.toString(decoded(new ByteArrayInputStream(bytes)));
            // UTF-16 without its mark passes for UTF-8 that is full of zeros.
            if (text.indexOf(0) >= 0) {
                throw new CharacterCodingException();
            }
            return text;
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /** Passes on each line of a file, with its number from 1. A line may have 1 MB, and the file any size. */
    static void forEachLine(Path file, ObjLongConsumer<String> action) {
        try (InputStream in = Files.newInputStream(file)) {
            Reader text = decoded(in);
            char[] block = new char[BLOCK_CHARS];
            String unfinishedLine = "";
            long lineNumber = 0;
            for (int length = text.read(block); length >= 0; length = text.read(block)) {
                String[] lines = (unfinishedLine + new String(block, 0, length)).split("\r\n?|\n", -1);
                for (int line = 0; line < lines.length - 1; line++) {
                    action.accept(lines[line], ++lineNumber);
                }
                unfinishedLine = lines[lines.length - 1];
                if (unfinishedLine.length() > MAX_BYTES) {
                    throw refusal(file, "Line " + (lineNumber + 1) + " is too long. The most is 1 MB.");
                }
            }
            action.accept(unfinishedLine, lineNumber + 1);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /** Returns a reader that drops a byte order mark, and fails on bytes that are not in the encoding. */
    private static Reader decoded(InputStream bytes) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new InputStreamReader(
                marked, Charsets.toCharset(marked.getBOMCharsetName(), UTF_8).newDecoder());
    }

    private static BlackjackException unreadable(Path file, IOException problem) {
        return problem instanceof CharacterCodingException
                ? refusal(file, "The file is not in UTF-8, or is damaged. Save it in that encoding.")
                : refusal(file, "The file cannot be read: " + reason(problem) + ".");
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
}
