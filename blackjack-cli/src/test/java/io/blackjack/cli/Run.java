package io.blackjack.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.TerminalStyle;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Collectors;

/** One whole run of the console, with what it wrote. */
public record Run(int status, String out, String err) {
    public static Run of(String input, String... args) {
        return on(TerminalStyle.PIPE, new ByteArrayInputStream(input.getBytes(UTF_8)), args);
    }

    public static Run on(TerminalStyle style, InputStream input, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = RootCommand.run(new Terminal(input, out, err, UTF_8, style), args);
        return new Run(status, text(out), text(err));
    }

    /** Waits for a process, and takes what it has still to say. */
    static Run of(Process process) throws InterruptedException {
        String out = process.inputReader(UTF_8).lines().map(line -> line + "\n").collect(Collectors.joining());
        String err = process.errorReader(UTF_8).lines().collect(Collectors.joining("\n"));
        return new Run(process.waitFor(), out, err);
    }

    /** A line of JSON as it is after resuming. */
    public static String withoutEvents(String line) {
        return line.substring(0, line.indexOf("\"events\":")) + "\"events\":[]}";
    }

    public List<String> lines() {
        return out.lines().toList();
    }

    public JsonObject json(int line) {
        return JsonParser.parseString(lines().get(line)).getAsJsonObject();
    }

    public void isRefused(String... words) {
        assertThat(status).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).contains(words).doesNotContain("Exception", "\tat ");
    }

    private static String text(ByteArrayOutputStream bytes) {
        return bytes.toString(UTF_8).replace(System.lineSeparator(), "\n");
    }
}
