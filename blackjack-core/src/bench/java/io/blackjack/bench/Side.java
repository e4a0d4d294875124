package io.blackjack.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A built revision: its {@link Contestant}, and what that has measured. */
final class Side implements AutoCloseable {
    private final Process contestant;
    private final PrintStream names;
    private final Map<String, List<Sample>> samples = new HashMap<>();

    Side(Path benchmarks, Path folder) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        // The console's jar holds the core, and has the same name in every revision.
        String classPath = benchmarks + File.pathSeparator + folder.resolve("blackjack-cli/target/blackjack.jar");
        contestant = new ProcessBuilder(
                        java, "-Xms256m", "-Xmx256m", "-XX:+UseSerialGC", "-cp", classPath, Contestant.class.getName())
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        names = new PrintStream(contestant.getOutputStream(), true, UTF_8);
    }

    void takeTurn(Workload workload) throws IOException {
        names.println(workload.name());
        String answer = contestant.inputReader(UTF_8).readLine();
        if (answer == null) {
            throw new IOException(workload.name() + " failed. The cause is above.");
        }
        if (!answer.equals(Contestant.REFUSED)) {
            samples.computeIfAbsent(workload.name(), name -> new ArrayList<>()).add(Sample.parse(answer));
        }
    }

    void forget() {
        samples.clear();
    }

    /** Returns a sample for each turn, or none if this side refuses the workload's rules. */
    List<Sample> samples(String workload) {
        return samples.getOrDefault(workload, List.of());
    }

    @Override
    public void close() {
        names.close();
        contestant.onExit().join();
    }
}
