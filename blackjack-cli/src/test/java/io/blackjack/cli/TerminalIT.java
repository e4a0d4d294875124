package io.blackjack.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The built jar in a real pseudo-terminal, which util-linux's {@code script} provides. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@EnabledOnOs(OS.LINUX)
class TerminalIT {
    private static final String UP = "\033OA";
    private static final String LEFT = "\033OD";
    private static final String BACKSPACE = "\177";
    private static final String CTRL_C = "\003";
    private static final String CTRL_D = "\004";

    /** A background job, as a build may be, starts out ignoring Ctrl-C, so env restores the signal. */
    private static final String CONSOLE =
            "env --default-signal=INT '" + String.join("' '", Run.JAVA) + "' -jar target/blackjack.jar ";

    private final StringBuilder screen = new StringBuilder();
    private Process process;

    @TempDir
    Path state;

    @AfterEach
    void stopWhatIsLeft() throws InterruptedException {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().waitFor();
    }

    @Test
    void linesAreEditedRecalledAndCompletedAndCtrlCEndsCleanly() throws Exception {
        start("TERM=xterm", "--rules casino --cards '2 T 3 9 4 5 2'");

        type("$25 " + LEFT + BACKSPACE + "0\r", "bet 20");
        type("hit\r", "you have 9");
        type(UP + "\r", "you have 14");
        type("stan\t\r", "Player stands");
        await("> ");
        send(CTRL_C);

        assertThat(readToEnd())
                .contains("╔═══╗", "1 round finished", "status 0", " echo ")
                .doesNotContain("^[", "Unknown");
    }

    @Test
    void aGameThatIsKilledGoesOnInTheSameHand() throws Exception {
        start("TERM=xterm", "--rules casino --cards '2 T 3 9'");
        type("20\r", "you have 5");
        stopWhatIsLeft();

        start("TERM=xterm", "--resume");

        await("you have 5");
        assertThat(state.resolve("blackjack/games")).isDirectoryContaining("glob:**.save");
    }

    @Test
    void theCLocaleGetsUtf8() throws Exception {
        start("TERM=xterm LC_ALL=C", "--lang ru --cards 'T 9 8 7'");

        type("хватит\r", "Гость останавливается");
        await("> ");
        send(CTRL_D);

        assertThat(readToEnd()).doesNotContain("???", "cannot show");
    }

    @ParameterizedTest
    @CsvSource({"TERM=xterm, --plain", "TERM=xterm NO_COLOR=1, ''"})
    void plainLinesHaveNoColourAndNoArt(String environment, String option) throws Exception {
        start(environment, "--cards 'AS 9H 6D 7C' " + option);

        await("> ");
        send(CTRL_D);

        assertThat(readToEnd())
                .contains("  Player: AS 6D  (soft 17)", "status 0")
                .doesNotContain("┌")
                .doesNotContainPattern("\033\\[[\\d;]*m");
    }

    @Test
    void ctrlCWhileCardsAreDealtEndsADrillWithItsScore() throws Exception {
        start("TERM=xterm", "drill count --pace 0.1 --seed 1");

        type("99\r", "Question 2");
        send(CTRL_C);

        assertThat(readToEnd()).contains("Score: 0 of 1", "status 0", " echo ");
    }

    @Test
    void theProgressBarIsShownOnlyIfStandardErrorIsATerminal() throws Exception {
        start(
                "TERM=xterm",
                "simulate simple --rounds 1e5 --json </dev/null | cat; " + CONSOLE
                        + "simulate simple --rounds 1e5 2>&1 | sed 's/^/piped /'");

        assertThat(readToEnd().split("\"rounds\"", 2))
                .satisfiesExactly(
                        first -> assertThat(first).contains("] 100%"),
                        second -> assertThat(second).contains("piped").doesNotContain("] 100%"));
    }

    @Test
    void sigtermAtThePromptOfAnUnknownTerminalEndsCleanly() throws Exception {
        start("TERM=no-such-terminal", "--rules casino");

        await("> ");
        process.descendants()
                .filter(child -> child.info().command().orElse("").endsWith("java"))
                .forEach(ProcessHandle::destroy);

        assertThat(readToEnd())
                .contains("Thanks for playing", "status 0", " echo ")
                .doesNotContain("Exception", "closed");
    }

    @Test
    void longWorkSaysSoAndCtrlCStopsIt() throws Exception {
        start("TERM=xterm", "indices spanish-21 --spread 1-16");

        await("Working it out");
        send(CTRL_C);

        assertThat(readToEnd()).contains("Stopped.", "status 130").doesNotContain("Gain");
    }

    /** Starts the console. When it ends, the shell prints its status and the terminal's settings, such as "echo". */
    private void start(String environment, String call) throws IOException {
        String shell = "trap : INT; stty cols 80 rows 24; unset NO_COLOR; export LC_ALL=C.UTF-8 " + environment + "; "
                + CONSOLE + call + "; echo status $?; stty -a";
        ProcessBuilder builder =
                new ProcessBuilder("script", "--quiet", "--command", shell, "/dev/null").redirectErrorStream(true);
        builder.environment().put("SHELL", "/bin/sh");
        builder.environment().put("XDG_STATE_HOME", state.toString());
        process = builder.start();
    }

    /** Waits for the prompt, sends the keys, and waits for the answer. */
    private void type(String keys, String answer) throws IOException {
        await("> ");
        send(keys);
        await(answer);
    }

    private void send(String keys) throws IOException {
        process.outputWriter(UTF_8).append(keys).flush();
    }

    private void await(String text) throws IOException {
        for (int from = screen.length(); screen.indexOf(text, from) < 0; ) {
            int next = process.inputReader(UTF_8).read();
            assertThat(next).as("waiting for %s after %s", text, screen).isNotNegative();
            screen.append((char) next);
        }
    }

    private String readToEnd() {
        process.inputReader(UTF_8).lines().forEach(line -> screen.append(line).append('\n'));
        return screen.toString();
    }
}
