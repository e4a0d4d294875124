package io.blackjack.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import io.blackjack.BlackjackException;
import io.blackjack.history.RoundRecord;
import java.io.EOFException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** The file of {@code --log}: a finished round's record on each line. */
public final class RoundLog {
    private static final String START = "{\"format\":";

    private final Path file;

    private RoundLog(Path file) {
        this.file = file;
    }

    /** Makes the file if there is none, and refuses one that holds something else. */
    public static RoundLog open(Path file) {
        RoundLog log = new RoundLog(file);
        try {
            if (Files.isRegularFile(file)) {
                try (InputStream in = Files.newInputStream(file)) {
                    if (!beginsARecord(TextFile.withoutByteOrderMark(new String(in.readNBytes(64), UTF_8))
                            .trim())) {
                        throw TextFile.refusal(file, "This is not a log of rounds in UTF-8. Give --log another file.");
                    }
                }
            }
            log.write("");
        } catch (IOException e) {
            throw log.unwritable(e, "");
        }
        return log;
    }

    /** Hands over each round. A line that a crash cut short is skipped with a note, and any other fault refused. */
    public static void read(Path file, Consumer<RoundRecord> rounds, Consumer<String> notes) {
        TextFile.forEachLine(file, (text, number) -> {
            // A crash may also leave zero bytes, which this drops with the spaces.
            String line = text.trim();
            try {
                if (!line.isEmpty()) {
                    rounds.accept(RoundRecord.parse(line));
                }
            } catch (BlackjackException refusal) {
                if (!beginsARecord(line) || !isUnclosed(line)) {
                    throw TextFile.refusal(
                            file, "Line " + number + " is not a round of --log. " + refusal.getMessage());
                }
                notes.accept(file + ": Line " + number + " was cut short, and is skipped.");
            }
        });
    }

    /** The round has been played, so a failure is only told. */
    public void add(RoundRecord round, Consumer<BlackjackException> failures) {
        try {
            write(round.toJson() + "\n");
        } catch (IOException e) {
            failures.accept(unwritable(e, " Round " + round.round() + " is not logged."));
        }
    }

    /** In one write, so that consoles can share a log; and on a line of its own, whatever a crash left. */
    private void write(String text) throws IOException {
        boolean cut = false;
        if (Files.isRegularFile(file) && Files.size(file) > 0) {
            try (RandomAccessFile end = new RandomAccessFile(file.toFile(), "r")) {
                end.seek(end.length() - 1);
                cut = end.read() != '\n';
            }
        }
        // Ctrl-C would abort a channel's write, but not a stream's.
        try (OutputStream out = new FileOutputStream(file.toFile(), true)) {
            out.write(((cut ? "\n" : "") + text).getBytes(UTF_8));
        }
    }

    private BlackjackException unwritable(IOException problem, String loss) {
        return TextFile.refusal(file, "The log cannot be written: " + TextFile.reason(problem) + "." + loss);
    }

    private static boolean beginsARecord(String text) {
        return text.startsWith(START) || START.startsWith(text.split("[\r\n]", 2)[0]);
    }

    private static boolean isUnclosed(String line) {
        try {
            return new Gson().getAdapter(JsonElement.class).fromJson(line) == null;
        } catch (IOException e) {
            // The end may come anywhere, in the middle of a string or of "null" too.
            return !line.endsWith("}]}") || e instanceof EOFException;
        }
    }
}
