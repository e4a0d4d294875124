package io.blackjack.cli.io;

import java.io.IOError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jline.utils.Signals;

/**
 * Reads lines from a terminal, with editing, history and completion. This is the only class that opens JLine's
 * terminal, so a game that is played through pipes does not pay for that.
 */
final class LineEditor {
    private static final int MILLIS_TO_FINISH = 3000;

    /** JLine logs a stack trace for a terminal that it does not know, and then works with it all the same. */
    private static final Logger JLINE_LOG = Logger.getLogger("org.jline");

    private final LineReader reader;
    private List<String> completions = List.of();

    LineEditor(Charset charset) {
        JLINE_LOG.setLevel(Level.OFF);
        // JLine takes over Ctrl-C. While no line is being read, it must still reach the command as an interrupt.
        Thread commandThread = Thread.currentThread();
        try {
            reader = LineReaderBuilder.builder()
                    .terminal(TerminalBuilder.builder()
                            .system(true)
                            .dumb(true)
                            .encoding(charset)
                            // From Java 25, JLine would otherwise take these from the locale.
                            .stdinEncoding(charset)
                            .stdoutEncoding(charset)
                            .nativeSignals(false)
                            .graphemeCluster(false)
                            .build())
                    .parser(new DefaultParser().quoteChars(new char[0]).escapeChars(null))
                    .completer((unused, line, candidates) -> complete(line, candidates))
                    .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                    .option(LineReader.Option.CASE_INSENSITIVE, true)
                    .option(LineReader.Option.BRACKETED_PASTE, false)
                    .option(LineReader.Option.INSERT_TAB, false)
                    .build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        reader.getTerminal().handle(org.jline.terminal.Terminal.Signal.INT, signal -> commandThread.interrupt());
        List.of("TERM", "HUP").forEach(name -> Signals.register(name, () -> endBeforeShutdown(commandThread)));
    }

    /**
     * If the JVM began to shut down at once, JLine would close the terminal while a line is being read, and could leave
     * its echo off. So the command is first given time to end by itself.
     */
    private static void endBeforeShutdown(Thread commandThread) {
        commandThread.interrupt();
        try {
            commandThread.join(MILLIS_TO_FINISH);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        System.exit(1);
    }

    static boolean isStandardErrorATerminal() {
        try {
            return TerminalProvider.load("jni").isSystemStream(SystemStream.Error);
        } catch (IOException | LinkageError e) {
            // JLine has no library for this platform.
            return false;
        }
    }

    /** Reads a line, in which Tab completes words from {@code wholeLines}. Returns nothing on Ctrl-C and Ctrl-D. */
    Optional<String> readLine(String prompt, List<String> wholeLines) {
        completions = wholeLines;
        try {
            return Thread.interrupted() ? Optional.empty() : Optional.of(reader.readLine(prompt));
        } catch (UserInterruptException | EndOfFileException | IOError e) {
            return Optional.empty();
        }
    }

    /** Offers the next word of each line that begins with the words typed. */
    private void complete(ParsedLine typed, List<Candidate> candidates) {
        String earlierWords = String.join(" ", typed.words().subList(0, typed.wordIndex()));
        for (String line : completions) {
            List<String> words = List.of(line.split(" ", -1));
            if (words.size() > typed.wordIndex()
                    && String.join(" ", words.subList(0, typed.wordIndex())).equalsIgnoreCase(earlierWords)) {
                candidates.add(new Candidate(words.get(typed.wordIndex())));
            }
        }
    }
}
