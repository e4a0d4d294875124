package io.blackjack.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.TerminalStyle;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** One whole run of the console: its exit status, and what it wrote to standard output and standard error. */
public record Run(int status, String out, String err) {
    /** A terminal that has colour and symbols. */
    public static final TerminalStyle FULL_TERMINAL = new TerminalStyle(true, true, true, true);

    /** A run through pipes keeps nothing, so this folder is never made. */
    static final Path NO_STATE_FOLDER = Path.of("target", "no-state");

    /** The command that starts a JVM. Its options make one that lives for a second or two cheaper. */
    static final List<String> JAVA = List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC");

    /** Runs the console in this JVM, as if through pipes. */
    public static Run of(String input, String... args) {
        return keepingIn(NO_STATE_FOLDER, TerminalStyle.PIPE, new ByteArrayInputStream(input.getBytes(UTF_8)), args);
    }

    /** Runs the console with no input. The arguments are separated by spaces, so none can hold a space. */
    public static Run command(String arguments) {
        return of("", arguments.split(" "));
    }

    public static Run on(TerminalStyle style, InputStream input, String... args) {
        try {
            return keepingIn(
                    style.isTerminal() ? Files.createTempDirectory(Path.of("target"), "state") : NO_STATE_FOLDER,
                    style,
                    input,
                    args);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Run keepingIn(Path stateFolder, TerminalStyle style, InputStream input, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = RootCommand.run(new Terminal(input, out, err, UTF_8, style), stateFolder, args);
        return new Run(status, text(out), text(err));
    }

    /** Waits for a process to end, and takes the output that has not been read yet. */
    static Run of(Process process) throws InterruptedException {
        String out = process.inputReader(UTF_8).lines().map(line -> line + "\n").collect(Collectors.joining());
        String err = process.errorReader(UTF_8).lines().collect(Collectors.joining("\n"));
        return new Run(process.waitFor(), out, err);
    }

    /** Returns a view in JSON as it is printed after resuming, which is with no events. */
    public static String withoutEvents(String line) {
        return line.substring(0, line.indexOf("\"events\":")) + "\"events\":[]}";
    }

    public List<String> lines() {
        return out.lines().toList();
    }

    /** Parses the line of output that has this index. */
    public JsonObject json(int line) {
        return JsonParser.parseString(lines().get(line)).getAsJsonObject();
    }

    /** Asserts that the run ended with status 2 and no output, and that its message has all of these words. */
    public void assertRefused(String... words) {
        assertThat(status).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).contains(words).doesNotContain("Exception", "\tat ");
    }

    private static String text(ByteArrayOutputStream bytes) {
        return bytes.toString(UTF_8).replace(System.lineSeparator(), "\n");
    }
}
