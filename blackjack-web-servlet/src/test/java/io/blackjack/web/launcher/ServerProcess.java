package io.blackjack.web.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.web.testing.Client;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.postgresql.Driver;

/** Runs the executable jar in a JVM of its own, with a heap of 128 MB, from a copy in a given folder. */
final class ServerProcess implements AutoCloseable {
    /** The name has a space, as a user's path may. */
    static final String JAR_NAME = "a copy.jar";

    /** These options cut the work of starting a JVM, and suit one that lives for seconds. */
    private static final List<String> QUICK_START = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    private final Path errors;
    private final Process process;

    ServerProcess(Path folder, String... arguments) throws IOException {
        this(folder, QUICK_START, arguments);
    }

    ServerProcess(Path folder, List<String> jvmOptions, String... arguments) throws IOException {
        this(folder, jvmOptions, List.of("-jar", JAR_NAME), arguments);
    }

    /** Starts the server as the manual says to for PostgreSQL, with the driver beside the jar on the class path. */
    static ServerProcess withPostgresDriver(Path folder, String... arguments) throws IOException, URISyntaxException {
        Path driver = Path.of(
                Driver.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        List<String> program = List.of("-cp", JAR_NAME + File.pathSeparator + driver, Launcher.class.getName());
        return new ServerProcess(folder, QUICK_START, program, arguments);
    }

    private ServerProcess(Path folder, List<String> jvmOptions, List<String> program, String... arguments)
            throws IOException {
        Path jar = folder.resolve(JAR_NAME);
        if (!Files.exists(jar)) {
            Files.copy(Path.of("target/blackjack-web.jar"), jar);
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        // A killed server leaves its copy of SQLite's library in the temporary folder.
        List<String> command = new ArrayList<>(List.of(java, "-Xmx128m", "-Djava.io.tmpdir=" + folder));
        command.addAll(jvmOptions);
        command.addAll(program);
        command.addAll(List.of(arguments));
        errors = Files.createTempFile(folder, "errors", ".txt");
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectError(errors.toFile());
        // The JVM would announce this variable on standard error.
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

    /** Ends the process as {@code kill -9} does. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
