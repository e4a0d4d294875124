package io.blackjack.cli.io;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.blackjack.BlackjackException;
import io.blackjack.Messages;
import io.blackjack.cli.io.TerminalStyle.Colour;
import io.blackjack.rules.Rules;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The three standard streams, and the style in which they may be written. Commands do all their talking through this
 * class, so tests can run them on streams in memory. Every line is flushed at once.
 */
public final class Terminal {
    private static final String PROMPT = "> ";

    private final LineInput input;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Charset charset;

    /** Whether the streams are those of the process. JLine can work with no others. */
    private final boolean hasSystemStreams;

    private TerminalStyle style;
    private @Nullable LineEditor editor;

    public Terminal(InputStream in, OutputStream out, OutputStream err, Charset charset, TerminalStyle style) {
        this(in, out, err, charset, style, false);
    }

    private Terminal(
            InputStream in,
            OutputStream out,
            OutputStream err,
            Charset charset,
            TerminalStyle style,
            boolean hasSystemStreams) {
        this.charset = charset;
        this.hasSystemStreams = hasSystemStreams;
        this.input = new LineInput(in, charset);
        this.out = new PrintWriter(out, true, charset);
        this.err = new PrintWriter(err, true, charset);
        this.style = style;
    }

    /**
     * Wraps the streams of this process. A terminal is written in its own encoding. Pipes and files carry UTF-8, so
     * that a bot need not know the locale. So does a terminal in the C locale, which says that it has only ASCII
     * because nobody has told it otherwise.
     */
    public static Terminal ofProcess() {
        Optional<Console> console = Optional.ofNullable(System.console()).filter(Terminal::isTerminal);
        Charset charset = console.map(Console::charset)
                .filter(own -> !own.equals(US_ASCII))
                .orElse(UTF_8);
        TerminalStyle style =
                console.isPresent() ? TerminalStyle.ofTerminal(System.getenv(), charset) : TerminalStyle.PIPE;
        // System.out would hide a failed write.
        return new Terminal(System.in, new FileOutputStream(FileDescriptor.out), System.err, charset, style, true);
    }

    /** Runs a dialogue until it ends itself, the input ends, Ctrl-C is pressed or nobody reads the output. */
    public void converse(Dialogue dialogue) {
        boolean goesOn = true;
        while (goesOn && !isOutputBroken()) {
            try {
                Optional<String> line = ask(dialogue);
                goesOn = line.isPresent() && dialogue.handle(line.get().strip());
            } catch (BlackjackException refusal) {
                dialogue.showRefusal(this, refusal);
            } catch (Computation.Stopped e) {
                goesOn = false;
            }
        }
    }

    /** Does work that may take seconds, as {@link Computation} describes. It must change nothing that is kept. */
    public <T> T compute(Supplier<T> work) {
        return Computation.run(this, work);
    }

    public void println(String line) {
        out.println(line);
    }

    public void println(List<String> lines) {
        lines.forEach(this::println);
    }

    /** Prints sentences, wrapped to fit if the output is a terminal. */
    public void printWrapped(String sentences) {
        println(style.wrap(sentences));
    }

    /** Prints sentences as {@link #printWrapped(String)} does, in a colour. */
    public void printWrapped(Colour colour, String sentences) {
        println(style.paint(colour, style.wrap(sentences)));
    }

    /** Prints a line to standard error. */
    public void warn(String line) {
        err.println(line);
    }

    /** Prints a refusal to standard error. If it lists a file's faults, its message has only the first of them. */
    public void warn(BlackjackException refusal) {
        warn(style.wrap(refusal.getMessage(style.words())));
        if (refusal.details().get("faults") instanceof List<?> faults) {
            faults.stream().skip(1).forEach(fault -> warn(style.wrap(fault.toString())));
        }
    }

    /** Turns off colour, symbols and JLine's editing from now on, as {@code --plain} asks. */
    public void makePlain() {
        style = new TerminalStyle(style.isTerminal(), false, false, false, style.words());
    }

    /** Speaks another language from now on, as {@code --lang} and {@code --messages} ask. */
    public void speak(Messages words) {
        style = new TerminalStyle(style.isTerminal(), style.hasEditing(), style.hasColour(), style.hasSymbols(), words);
        if (!charset.equals(UTF_8) && !charset.newEncoder().canEncode(sampleOf(words))) {
            warn(style.wrap(
                    "This terminal's encoding, " + charset + ", cannot show all letters of this language. Set it to"
                            + " UTF-8, as with LANG=C.UTF-8 or, on Windows, chcp 65001."));
        }
    }

    /** Says whether standard error is a terminal, which it can be while standard output goes to a pipe. */
    public boolean isStandardErrorATerminal() {
        return hasSystemStreams ? LineEditor.isStandardErrorATerminal() : style.isTerminal();
    }

    /** Says whether a write to standard output has failed, as it does once the reader of a pipe has gone. */
    public boolean isOutputBroken() {
        return out.checkError();
    }

    public TerminalStyle style() {
        return style;
    }

    public PrintWriter out() {
        return out;
    }

    public PrintWriter err() {
        return err;
    }

    private Optional<String> ask(Dialogue dialogue) {
        Optional<String> question = dialogue.question();
        question.filter(text -> !text.isEmpty()).ifPresent(this::println);
        if (question.isEmpty() || !style.isTerminal()) {
            return input.readLine();
        }
        if (hasSystemStreams && style.hasEditing()) {
            if (editor == null) {
                editor = new LineEditor(charset);
            }
            return editor.readLine(PROMPT, dialogue.completions());
        }
        out.print(PROMPT);
        out.flush();
        Optional<String> line = input.readLine();
        if (line.isEmpty()) {
            // The user pressed no Enter, so the cursor is still on the prompt's line.
            out.println();
        }
        return line;
    }

    /** Returns the letters of enough sentences to stand for a language. */
    private static String sampleOf(Messages words) {
        return (Rules.parse("spanish-21").describe(words) + words.text("console.help.aim")).replaceAll("\\P{L}", "");
    }

    /** From Java 22 there may be a console even when the streams are redirected, so a new method must be asked. */
    private static boolean isTerminal(Console console) {
        try {
            return Runtime.version().feature() < 22
                    || (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Java 22 and later have Console.isTerminal", e);
        }
    }
}
