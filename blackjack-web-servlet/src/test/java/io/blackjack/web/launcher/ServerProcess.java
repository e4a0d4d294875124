package io.blackjack.web.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.web.testing.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The executable jar, copied to a folder and run there with a heap of 128 MB. */
final class ServerProcess implements AutoCloseable {
    private final Path errors;
    private final Process process;

    ServerProcess(Path folder, String... arguments) throws IOException {
        this(folder, folder, arguments);
    }

    ServerProcess(Path folder, Path temporary, String... arguments) throws IOException {
        Path jar = folder.resolve("a copy.jar");
        if (!Files.exists(jar)) {
            Files.copy(Path.of("target/blackjack-web.jar"), jar);
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        // A killed server leaves its copy of SQLite's library in the temporary folder.
        List<String> command =
                new ArrayList<>(List.of(java, "-Xmx128m", "-Djava.io.tmpdir=" + temporary, "-jar", jar.toString()));
        command.addAll(List.of(arguments));
        errors = Files.createTempFile(folder, "errors", ".txt");
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectError(errors.toFile());
        // The JVM would announce it among the errors.
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        process = builder.start();
    }

    /** Waits until the server has printed its address. */
    Client client() throws IOException {
        String line = process.inputReader(UTF_8).readLine();
        assertThat(line).as("after %s", errors()).matches("Blackjack is at http://127\\.0\\.0\\.1:\\d+/");
        return new Client(line.substring(line.indexOf("http")));
    }

    int exitStatus() {
        return process.onExit().join().exitValue();
    }

    List<String> errors() throws IOException {
        return Files.readAllLines(errors);
    }

    /** Sends SIGTERM, and does not wait. */
    void terminate() {
        process.toHandle().destroy();
    }

    /** As {@code kill -9}. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
