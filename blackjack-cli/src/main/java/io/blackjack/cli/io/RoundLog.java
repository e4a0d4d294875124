package io.blackjack.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import io.blackjack.BlackjackException;
import io.blackjack.history.RoundRecord;
import io.blackjack.rules.Action;
import java.io.EOFException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The file of {@code --log}, which has a {@link LoggedRound} on each line. It is only ever appended to,
 * so a crash can damage no more than the line that was being written.
 */
public final class RoundLog {
    private static final String RECORD_START = "{\"format\":";
    private static final String RECORD_END = "}]}";

    private static final Pattern UNFINISHED_WORD =
            Pattern.compile("(?<=[:,\\[])(?:n|nul?|t|tru?|f|fal?|fals|-|-?[0-9]++\\.)$|\\\\(?:u[0-9a-f]{0,3})?$");

    /** How much of an existing file is read to tell whether it is a log. */
    private static final int BYTES_TO_CHECK = 64;

    private final Path file;
    private final boolean existedBefore;
    private final String run = Long.toHexString(ThreadLocalRandom.current().nextLong());
    private long roundsOfRun;

    private RoundLog(Path file) {
        this.file = file;
        existedBefore = Files.isRegularFile(file);
    }

    /** Opens a log for appending. It makes the file if there is none, and refuses one that holds something else. */
    public static RoundLog open(Path file) {
        RoundLog log = new RoundLog(file);
        try {
            if (Files.isRegularFile(file) && !startsLikeARecord(readStart(file))) {
                throw TextFile.refusal(file, "This is not a log of rounds in UTF-8. Give --log another file.");
            }
            // Appending nothing finds out before play whether the file can be written.
            log.append("");
        } catch (IOException e) {
            throw log.unwritable(e, "");
        }
        return log;
    }

    /**
     * Passes each round of a log to {@code rounds}. A line that a crash cut short is skipped with a warning. Any other
     * line that cannot be read is refused.
     */
    public static void read(Path file, Consumer<LoggedRound> rounds, Consumer<String> warnings) {
        TextFile.forEachLine(file, (text, number) -> {
            // A crash may also leave zero bytes, which trim drops with the spaces and strip would not.
            String line = TypedText.withoutByteOrderMark(text).trim();
            try {
                if (!line.isEmpty()) {
                    rounds.accept(LoggedRound.parse(line));
                }
            } catch (BlackjackException refusal) {
                if (!startsLikeARecord(line) || !isCutShort(line)) {
                    throw TextFile.refusal(
                            file, "Line " + number + " is not a round of --log. " + refusal.getMessage());
                }
                warnings.accept(TypedText.printable(file) + ": Line " + number + " was cut short, and is skipped.");
            }
        });
    }

    /**
     * Appends a round unless the log has it. A round is saved before it is logged, so a game that was killed between
     * the two makes up for that when it is resumed.
     */
    public void addIfMissing(
            RoundRecord round, Supplier<List<List<Action>>> expected, Consumer<BlackjackException> failures) {
        if (existedBefore && !has(round)) {
            write(new LoggedRound(round, new LoggedRound.Recovered(), expected.get()), failures);
        }
    }

    /** Appends a round. It has been played and cannot be refused, so a failure is passed on and not thrown. */
    public void add(RoundRecord round, List<List<Action>> expected, Consumer<BlackjackException> failures) {
        write(new LoggedRound(round, new LoggedRound.Played(run, ++roundsOfRun), expected), failures);
    }

    private void write(LoggedRound line, Consumer<BlackjackException> failures) {
        try {
            append(line.toJson() + "\n");
        } catch (IOException e) {
            failures.accept(unwritable(e, " Round " + line.round().round() + " is not logged."));
        }
    }

    private boolean has(RoundRecord round) {
        long wanted = new LoggedRound(round, new LoggedRound.Recovered(), List.of()).fingerprints()[0];
        String number = "\"round\":" + round.round() + ",";
        AtomicBoolean isLogged = new AtomicBoolean();
        TextFile.forEachLine(file, (line, lineNumber) -> {
            if (line.contains(number) && fingerprintsOf(line).anyMatch(found -> found == wanted)) {
                isLogged.set(true);
            }
        });
        return isLogged.get();
    }

    /** A line that cannot be read holds no round. It is for {@link #read} to say so. */
    private static LongStream fingerprintsOf(String line) {
        try {
            return LongStream.of(LoggedRound.parse(line.trim()).fingerprints());
        } catch (BlackjackException unreadable) {
            return LongStream.empty();
        }
    }

    /** Appends text on a line of its own. It uses a single write, so that several consoles can share a log. */
    private void append(String text) throws IOException {
        String onItsOwnLine = endsInMidLine() ? "\n" + text : text;
        // Ctrl-C would abort a channel's write, but not a stream's.
        try (OutputStream out = new FileOutputStream(file.toFile(), true)) {
            out.write(onItsOwnLine.getBytes(UTF_8));
        }
    }

    private boolean endsInMidLine() throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) == 0) {
            return false;
        }
        try (RandomAccessFile log = new RandomAccessFile(file.toFile(), "r")) {
            log.seek(log.length() - 1);
            return log.read() != '\n';
        }
    }

    private BlackjackException unwritable(IOException problem, String consequence) {
        return TextFile.refusal(file, "The log cannot be written: " + TextFile.reason(problem) + "." + consequence);
    }

    private static String readStart(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(BYTES_TO_CHECK), UTF_8);
            return TypedText.withoutByteOrderMark(start).trim();
        }
    }

    /** Says whether the text begins as a record does, or its first line stops partway through that beginning. */
    private static boolean startsLikeARecord(String text) {
        String firstLine = text.split("[\r\n]", 2)[0];
        return firstLine.startsWith(RECORD_START) || RECORD_START.startsWith(firstLine);
    }

    /** Says whether a line is sound JSON as far as it goes, and stops before its end. */
    private static boolean isCutShort(String line) {
        // Gson reports a cut inside a string or a word such as "null" as malformed JSON, and not as an early end.
        String wholeWords = UNFINISHED_WORD.matcher(line).replaceFirst("");
        return !line.endsWith(RECORD_END)
                && Stream.of(line, wholeWords, line + '"', wholeWords + '"').anyMatch(RoundLog::endsEarly);
    }

    private static boolean endsEarly(String json) {
        try {
            return new Gson().getAdapter(JsonElement.class).fromJson(json) == null;
        } catch (IOException e) {
            return e instanceof EOFException;
        }
    }
}
