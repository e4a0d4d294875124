package io.blackjack.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.blackjack.rules.Rules;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The workloads that are programs of their own, started in the folder of this side's revision. */
final class Launching {
    private Launching() {}

    /** From a cold start of the launcher to its end, through pipes. */
    static Workload.Trial console(String input, String... arguments) {
        return rules -> {
            List<String> command = new ArrayList<>(List.of("./blackjack"));
            command.addAll(List.of(arguments));
            command.addAll(List.of("--rules", rules.toString()));
            long start = System.nanoTime();
            run(input, command.toArray(String[]::new));
            return new Sample((System.nanoTime() - start) / 1e6, Sample.Unit.ELAPSED_TIME, 0);
        };
    }

    /** A bet, a hint and out. The cards are low ones against a low one, which leave much to count. */
    static Workload.Trial firstHint() {
        return console("10\nhint\nquit\n", "play", "--cards", "4S 5H 3D 9C");
    }

    /** From a cold start of a program that asks the library for one edge, to its end. */
    static Sample coldEdge(Rules rules) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        long start = System.nanoTime();
        run(
                "",
                java,
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                OwnGames.class.getName(),
                rules.toString());
        return new Sample((System.nanoTime() - start) / 1e6, Sample.Unit.ELAPSED_TIME, 0);
    }

    /** The npm simulator, which times itself. Both sides run the same, so their ratio shows the machine's noise. */
    static Sample peer() throws IOException, InterruptedException {
        String rate = run("", "node", "blackjack-core/src/bench/js/peer.cjs");
        return new Sample(Double.parseDouble(rate), Sample.Unit.ROUNDS, 0);
    }

    private static String run(String input, String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (OutputStream typed = process.getOutputStream()) {
            typed.write(input.getBytes(UTF_8));
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " ended with status " + process.exitValue() + ".");
        }
        return output;
    }
}
