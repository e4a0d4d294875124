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

/** The built jar, as a process in the C locale. */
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
    void itRunsWhenCopiedElsewhereAndIsSilentUnlessVerbose() throws Exception {
        assertThat(finish(start("--version")).out()).matches("blackjack \\d+\\.\\d+\\.\\d+\\s+");
        Run quiet = finish(start("--cards", "AS 9H KD 7C"));
        assertThat(quiet.out()).contains("AS KD").matches("[ -~\\r\\n]*");
        assertThat(quiet.err()).isEmpty();
        assertThat(quiet.status()).isZero();
        Run verbose = finish(start("--verbose", "--cards", "AS 9H KD 7C"));
        assertThat(verbose.out()).isEqualTo(quiet.out());
        assertThat(verbose.err()).contains("DEBUG Playing simple");
    }

    @Test
    void aWrongCallEndsWithStatus2() throws Exception {
        finish(start("--rules", "deks=2")).isRefused("decks");
    }

    @Test
    void aKillInMidHandLosesNothing() throws Exception {
        Process first = start("--json", "--rules", "casino", "--cards", "2 3 9 4 5 9 6", "--save", "game");
        first.inputReader(UTF_8).readLine();
        assertThat(ask(first, "join Zoë")).contains("Zo\\u00");
        ask(first, "bet 5");
        ask(first, "deal");
        String shown = ask(first, "hit");
        first.destroyForcibly().waitFor();

        assertThat(shown).contains("playing");
        assertThat(finish(start("--json", "--save", "game")).lines()).containsExactly(Run.withoutEvents(shown));
    }

    @Test
    void aSecondConsoleCannotTakeTheSameFile() throws Exception {
        Process first = start("--json", "--save", "game");
        first.inputReader(UTF_8).readLine();
        finish(start("--json", "--save", "game")).isRefused("Another console");
        String shown = ask(first, "deal");
        finish(first);
        assertThat(finish(start("--json", "--save", "game")).lines()).containsExactly(Run.withoutEvents(shown));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSignalEndsTheGameWithItsSummary() throws Exception {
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
        Process process = start("simulate", "--rounds", "1e15", "--json", "--verbose");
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
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-jar", jar.toString()));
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

    private static Run finish(Process process) throws Exception {
        process.getOutputStream().close();
        return Run.of(process);
    }

    /** SIGTERM takes Ctrl-C's path through the JVM, and unlike SIGINT it is not ignored by a background job. */
    private static Run stop(Process process) throws InterruptedException {
        process.toHandle().destroy();
        return Run.of(process);
    }
}
