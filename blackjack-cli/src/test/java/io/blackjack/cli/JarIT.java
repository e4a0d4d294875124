package io.blackjack.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs a copy of the built jar in another folder, as a process in the C locale. Starting a JVM is slow, so this class
 * has only what needs a process: the packaging, exit statuses, signals and the lock between two consoles.
 */
@Timeout(120)
class JarIT {
    private final List<Process> started = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void stopWhatIsLeft() throws InterruptedException {
        for (Process process : started) {
            process.destroyForcibly().waitFor();
        }
    }

    @Test
    void verboseLogsTheVersionToStandardErrorAndLeavesTheOutputAlone() throws Exception {
        Run verbose = closeInput(start("--verbose", "--cards", "AS 9H KD 7C"));

        assertThat(verbose.out().lines())
                .containsExactlyElementsOf(Run.of("", "--cards", "AS 9H KD 7C").lines());
        assertThat(verbose.out()).contains("AS KD").matches("[ -~\\r\\n]*");
        assertThat(verbose.err()).contains("DEBUG Playing simple").containsPattern("blackjack \\d+\\.\\d+\\.\\d+ on");
        assertThat(verbose.status()).isZero();
    }

    @Test
    void aSavedGameKeepsASecondConsoleOutAndSurvivesAKillInMidHand() throws Exception {
        Process first = start("--json", "--rules", "casino", "--cards", "2 3 9 4 5 9 6", "--save", "game");
        first.inputReader(UTF_8).readLine();

        closeInput(start("--json", "--save", "game")).assertRefused("Another console");

        assertThat(ask(first, "join Zoë")).contains("Zo\\u00");
        ask(first, "bet 5");
        ask(first, "deal");
        String shown = ask(first, "hit");
        first.destroyForcibly().waitFor();

        assertThat(shown).contains("playing");
        assertThat(Run.of("", "--json", "--save", folder.resolve("game").toString())
                        .lines())
                .containsExactly(Run.withoutEvents(shown));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSignalEndsTheGameWithItsSummaryAndNothingIsLogged() throws Exception {
        Process process = start("--cards", "A 9 K 7");
        process.inputReader(UTF_8)
                .lines()
                .filter(line -> line.contains("Press Enter"))
                .findFirst()
                .orElseThrow();
        Run run = stop(process);
        assertThat(run.out()).contains("1 round finished");
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSignalEndsASimulationWithTheResultSoFar() throws Exception {
        Process process = start("simulate", "simple", "--rounds", "1e15", "--json", "--verbose");
        process.errorReader(UTF_8)
                .lines()
                .filter(line -> line.matches(".* [1-9]\\d* rounds done"))
                .findFirst()
                .orElseThrow();
        Run run = stop(process);
        assertThat(run.json(0).get("rounds").getAsLong()).isBetween(1L, 100_000_000_000L);
        assertThat(run.err()).contains("Stopped after");
    }

    private Process start(String... args) throws IOException {
        Path jar = folder.resolve("copy.jar");
        if (!Files.exists(jar)) {
            Files.copy(Path.of("target", "blackjack.jar"), jar);
        }
        List<String> command = new ArrayList<>(Run.JAVA);
        command.addAll(List.of("-jar", jar.toString()));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("LC_ALL", "C");
        // The JVM announces these on standard error.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        Process process = builder.start();
        started.add(process);
        return process;
    }

    private static String ask(Process process, String line) throws IOException {
        process.outputWriter(UTF_8).append(line).append('\n').flush();
        return process.inputReader(UTF_8).readLine();
    }

    private static Run closeInput(Process process) throws Exception {
        process.getOutputStream().close();
        return Run.of(process);
    }

    /** SIGTERM takes Ctrl-C's path through the JVM, and unlike SIGINT it is not ignored by a background job. */
    private static Run stop(Process process) throws InterruptedException {
        process.toHandle().destroy();
        return Run.of(process);
    }
}
