package io.blackjack.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.blackjack.BlackjackException;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The three standard streams, and what may be written to them. Every line is flushed at once. */
public final class Terminal {
    private static final String PROMPT = "> ";

    private final Lines lines;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Charset charset;
    private final boolean isProcess;
    private Style style;
    private @Nullable Editor editor;

    public Terminal(InputStream in, OutputStream out, OutputStream err, Charset charset, Style style) {
        this(in, out, err, charset, style, false);
    }

    private Terminal(
            InputStream in, OutputStream out, OutputStream err, Charset charset, Style style, boolean isProcess) {
        this.charset = charset;
        this.isProcess = isProcess;
        this.lines = new Lines(in, charset);
        this.out = new PrintWriter(out, true, charset);
        this.err = new PrintWriter(err, true, charset);
        this.style = style;
    }

    /** A terminal has its own encoding. Pipes and files carry UTF-8, so that a bot need not know the locale. */
    public static Terminal ofProcess() {
        Optional<Console> console = Optional.ofNullable(System.console()).filter(Terminal::isTerminal);
        Charset charset = console.map(Console::charset).orElse(UTF_8);
        Style style = console.isPresent() ? Style.ofTerminal(System.getenv(), charset) : Style.PIPE;
        // System.out would hide a failed write.
        return new Terminal(System.in, new FileOutputStream(FileDescriptor.out), System.err, charset, style, true);
    }

    /** Talks until the user quits, the input ends, Ctrl-C is pressed or nobody reads the output. */
    public void converse(Dialogue dialogue) {
        boolean goesOn = true;
        while (goesOn && !isBroken()) {
            try {
                Optional<String> line = ask(dialogue);
                goesOn = line.isPresent() && dialogue.answer(line.get().strip());
            } catch (BlackjackException refusal) {
                dialogue.refuse(this, refusal);
            }
        }
    }

    public void say(String line) {
        out.println(line);
    }

    /** Says sentences, which a terminal gets in lines that fit it. */
    public void tell(String prose) {
        say(style.prose(prose));
    }

    public void say(List<String> text) {
        text.forEach(this::say);
    }

    public void warn(String line) {
        err.println(line);
    }

    public void warn(BlackjackException refusal) {
        warn(style.prose(String.valueOf(refusal.getMessage())));
        if (refusal.details().get("faults") instanceof List<?> faults && faults.size() > 1) {
            faults.stream().skip(1).forEach(fault -> warn(style.prose(fault.toString())));
        }
    }

    /** From now on nothing but plain lines is written, and the terminal's own line editing is all there is. */
    public void makePlain() {
        style = new Style(style.isTerminal(), false, false, false);
    }

    public boolean isErrorATerminal() {
        return isProcess ? Editor.isErrorATerminal() : style.isTerminal();
    }

    public boolean isBroken() {
        return out.checkError();
    }

    public Style style() {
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
        question.ifPresent(this::say);
        if (question.isEmpty() || !style.isTerminal()) {
            return lines.next();
        }
        if (isProcess && style.hasEditing()) {
            editor = editor == null ? new Editor(charset) : editor;
            return editor.next(PROMPT, dialogue.completions());
        }
        out.print(PROMPT);
        out.flush();
        Optional<String> line = lines.next();
        if (line.isEmpty()) {
            out.println();
        }
        return line;
    }

    /** From Java 22 there may be a console even when the streams are redirected, and a new method tells. */
    private static boolean isTerminal(Console console) {
        try {
            return Runtime.version().feature() < 22
                    || (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Java 22 and later have Console.isTerminal", e);
        }
    }
}
